"""Which seats a room waits for, since when, and when a bot, orders or the clock act for each."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings

from games.models import Room, Seat

CLOCKS = {"quick": timedelta(seconds=20), "live": timedelta(minutes=1), "daily": timedelta(days=1)}
#: Standing orders always take this long, whatever they are and whatever they do.
_ORDERS_DELAY = timedelta(seconds=1)


class Decision(NamedTuple):
    seat: int
    #: The move that brought it.
    seq: int
    #: Seconds after the room's `asked_at`, so that a pause or downtime shifts them all at once.
    after: float
    #: Its seat's standing orders will answer it. No viewer is shown this.
    by_orders: bool = False


def decisions_in(room: Room) -> list[Decision]:
    return [Decision(*each) for each in room.decisions]


def awaited_seats(room: Room) -> list[int]:
    return [each[0] for each in room.decisions]


def first_to_act(own: list[int], waiting: list[int]) -> int | None:
    """A viewer's own first waiting seat, or else the first of all."""
    for seat in waiting:
        if seat in own:
            return seat
    return waiting[0] if waiting else None


def asked_at(room: Room, decision: Decision) -> datetime:
    return room.asked_at + timedelta(seconds=decision.after)


def due_at(room: Room, seat: Seat, decision: Decision) -> datetime | None:
    """When a bot or the clock acts. A person's is shown as their deadline, so it ignores orders."""
    if room.paused_at:
        return None
    if seat.bot or seat.stand_in:
        return asked_at(room, decision) + timedelta(seconds=float(settings.KORCHMA_BOT_DELAY))
    clock = CLOCKS.get(room.options["clock"])
    return asked_at(room, decision) + clock if clock else None


def _orders_due_at(room: Room, seat: Seat, decision: Decision) -> datetime | None:
    if room.paused_at or seat.stand_in or not decision.by_orders:
        return None
    return asked_at(room, decision) + _ORDERS_DELAY


def first_due(room: Room, seats: Sequence[Seat]) -> tuple[datetime, int] | None:
    """When a bot, orders or the clock act next, and for which seat."""
    times = [
        (time, each.seat)
        for each in decisions_in(room)
        for due in (_orders_due_at, due_at)
        if (time := due(room, seats[each.seat], each))
    ]
    return min(times, default=None)


def due_by_orders(room: Room, seats: Sequence[Seat], now: datetime) -> Decision | None:
    """A decision that standing orders must answer by now."""
    for each in decisions_in(room):
        if (time := _orders_due_at(room, seats[each.seat], each)) and time <= now:
            return each
    return None


def leave_to_orders(room: Room, seats: Collection[int]) -> None:
    """Of the present decisions, standing orders answer just these seats'."""
    room.decisions = [
        [*each[:3], True] if each.seat in seats else [*each[:3]] for each in decisions_in(room)
    ]


def ask(room: Room, waiting: list[int], *, anew: Collection[int | None], now: datetime) -> None:
    """Wait for these seats from the room's last move on.

    One that was awaited already keeps its decision and its time, unless it is asked `anew`.
    """
    kept = {each.seat: each for each in decisions_in(room) if each.seat not in anew}
    fresh = (room.seq, room.paused_at or now)
    since = {
        seat: (kept[seat].seq, min(now, asked_at(room, kept[seat]))) if seat in kept else fresh
        for seat in waiting
    }
    room.asked_at = min((time for _seq, time in since.values()), default=now)
    room.decisions = [
        [seat, seq, (time - room.asked_at).total_seconds()] for seat, (seq, time) in since.items()
    ]
    room.to_act = waiting[0] if waiting else None


def ask_again(room: Room, seat: int, *, now: datetime) -> None:
    """If that seat has a decision, its time starts afresh."""
    ask(room, awaited_seats(room), anew={seat}, now=now)
