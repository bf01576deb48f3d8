"""The lobby as text: each shelf is encoded once, and messages are put together from those."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache

from pydantic_core import to_json

from games.rooms import shapes
from games.rooms.lobby import closest_game, read_shelf, those_with_games


@dataclass(frozen=True)
class ShelfText:
    whole: str
    #: Without the rooms' setups.
    lean: str
    #: Those, by their ids.
    setups: dict[str, str] = field(compare=False)
    rooms: int


Shelves = tuple[ShelfText, ShelfText, ShelfText]
NO_GAMES = ShelfText("[]", "[]", {}, 0)


def read_public_shelves() -> tuple[ShelfText, ShelfText, str]:
    """With the closest game."""
    closest = to_json(closest_game()).decode()
    return _encode(read_shelf("open", None)), _encode(read_shelf("live", None)), closest


def read_own_shelves(players: Collection[int]) -> dict[int, ShelfText]:
    busy = those_with_games(players)
    return {
        each: _encode(read_shelf("mine", each)) if each in busy else NO_GAMES for each in players
    }


@lru_cache(maxsize=8)
def lobby_text(shelves: Shelves, closest: str, new_setups: tuple[str, ...] | None) -> str:
    """The lean form, if there is a list of the setups that its reader lacks.

    All who have no games of their own get the very same text.
    """
    named = dict(zip(("open", "live", "mine"), shelves, strict=True))
    parts = {name: each.whole if new_setups is None else each.lean for name, each in named.items()}
    if new_setups is not None:
        parts["counts"] = _object({name: str(each.rooms) for name, each in named.items()})
        setups = {key: text for each in shelves for key, text in each.setups.items()}
        parts["setups"] = _object({key: setups[key] for key in new_setups})
    return _object({"type": '"lobby"', **parts, "closest": closest})


def _encode(shelf: shapes.Shelf) -> ShelfText:
    rooms = shelf["rooms"]
    setups = {room["setup_id"]: room["setup"] for room in rooms}
    return ShelfText(
        whole=to_json(rooms).decode(),
        lean=to_json(rooms, exclude={"__all__": {"setup"}}).decode(),
        setups={key: to_json(setup).decode() for key, setup in setups.items()},
        rooms=shelf["count"],
    )


def _object(texts: dict[str, str]) -> str:
    return "{" + ",".join(f'"{key}":{text}' for key, text in texts.items()) + "}"
