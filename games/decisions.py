"""Which seats a room waits for, since when, and when a bot or the clock acts for each."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings

from games.models import Room, Seat

CLOCKS = {"quick": timedelta(seconds=20), "live": timedelta(minutes=1), "daily": timedelta(days=1)}


class Decision(NamedTuple):
    seat: int
    #: The move that brought it.
    seq: int
    #: Seconds after the room's `asked_at`, so that a pause or downtime shifts them all at once.
    after: float


def decisions_in(room: Room) -> list[Decision]:
    return [Decision(*each) for each in room.decisions]


def asked_at(room: Room, decision: Decision) -> datetime:
    return room.asked_at + timedelta(seconds=decision.after)


def due_at(room: Room, seat: Seat, decision: Decision) -> datetime | None:
    if room.paused_at:
        return None
    if seat.bot or seat.stand_in:
        return asked_at(room, decision) + timedelta(seconds=float(settings.KORCHMA_BOT_DELAY))
    clock = CLOCKS.get(room.options["clock"])
    return asked_at(room, decision) + clock if clock else None


def first_due(room: Room, seats: Sequence[Seat]) -> tuple[datetime, int] | None:
    """When a bot or the clock acts next, and for which seat."""
    times = ((due_at(room, seats[each.seat], each), each.seat) for each in decisions_in(room))
    return min(((time, seat) for time, seat in times if time), default=None)


def ask(room: Room, waiting: list[int], *, anew: Collection[int | None], now: datetime) -> None:
    """Wait for these seats from the room's last move on.

    One that was awaited already keeps its decision and its time, unless it is asked `anew`.
    """
    kept = {each.seat: each for each in decisions_in(room) if each.seat not in anew}
    fresh = (room.seq, room.paused_at or now)
    since = {
        seat: (kept[seat].seq, asked_at(room, kept[seat])) if seat in kept else fresh
        for seat in waiting
    }
    room.asked_at = min((time for _seq, time in since.values()), default=now)
    room.decisions = [
        [seat, seq, (time - room.asked_at).total_seconds()] for seat, (seq, time) in since.items()
    ]
    room.to_act = waiting[0] if waiting else None
