"""The standings that this process has last worked out, and the closest public game by them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.utils import timezone

from games.models import Status
from games.rooms.listings import fair_share, public_rooms
from games.rules.ruleset import Json

#: Only so many compete, those that moved last.
_MOST_CONTENDERS = 36
#: A game that has stood still for longer is offered only if all have.
_LULL = timedelta(minutes=5)


class _Judgement(NamedTuple):
    seq: int
    unit: str
    standing: list[float]
    time: datetime


class Contender(NamedTuple):
    room_id: str
    seq: int
    asked_at: datetime
    judged: _Judgement | None


def note_standing(room_id: str, found: Json) -> None:
    cache.set(f"standing:{room_id}", _Judgement(**found, time=timezone.now()), timeout=None)


def contenders() -> list[Contender]:
    """A room that hides its odds is left out: being chosen would tell them."""
    rooms = public_rooms().filter(
        status=Status.PLAYING, paused_at=None, options__odds=True, seats__index=1
    )
    chosen = fair_share(rooms.order_by("-asked_at"))[:_MOST_CONTENDERS]
    rows = rooms.filter(id__in=chosen).order_by("-asked_at").values_list("id", "seq", "asked_at")
    return [Contender(*row, cache.get(f"standing:{row[0]}")) for row in rows]


def closest_of(rooms: list[Contender]) -> tuple[str, list[float]] | None:
    """The room whose leader is least ahead, and its seats' chances."""
    lull = timezone.now() - _LULL
    ranked = [
        (room.asked_at < lull, _lead(room.judged.standing), room.room_id, room.judged.standing)
        for room in rooms
        if room.judged and room.judged.unit == "chance"
    ]
    return min(ranked)[2:] if ranked else None


def _lead(chances: list[float]) -> float:
    *_, second, first = sorted(chances)
    return first - second
