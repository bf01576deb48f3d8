"""The closest public game, among those whose standings this process has worked out for a page."""

from datetime import timedelta

from django.utils import timezone

from games.models import Status
from games.rooms.listings import public_rooms
from games.rules.ruleset import Json

#: A game that has stood still for longer is offered only if all have.
_LULL = timedelta(minutes=5)

#: Each seat's chance to win, by room.
_chances: dict[str, list[float]] = {}


def note_standing(room_id: str, found: Json) -> bool:
    """Whether it is the first of that room."""
    if found["unit"] != "chance":
        return False
    first = room_id not in _chances
    _chances[room_id] = found["standing"]
    return first


def forget_standing(room_id: str) -> None:
    """Nobody here has it open, so it would go out of date."""
    _chances.pop(room_id, None)


def closest_room() -> tuple[str, list[float]] | None:
    """The room whose leader is least ahead, and its seats' chances."""
    known, lull = dict(_chances), timezone.now() - _LULL
    # A room that hides its odds is left out: being chosen would tell them.
    rooms = public_rooms().filter(status=Status.PLAYING, paused_at=None, options__odds=True)
    ranked = [
        (asked_at < lull, _lead(known[room_id]), room_id, known[room_id])
        for room_id, asked_at in rooms.values_list("id", "asked_at")
        if room_id in known
    ]
    return min(ranked)[2:] if ranked else None


def _lead(chances: list[float]) -> float:
    *_, second, first = sorted(chances)
    return first - second
