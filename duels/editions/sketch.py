"""As much of a refused file as the editor can show, in the shapes that it expects."""

from typing import Any

from duels.rules import LIFE, Face
from duels.rules.dice import SIDES
from duels.rules.reader import LANGUAGES, MOST_CARDS
from games.rules.ruleset import Json

#: Well above every limit, so that what is too long is still seen to be.
_LONGEST_TEXT, _LARGEST_NUMBER = 1000, 10**6


def sketch_of(draft: Json) -> Json:
    dice = _object(draft.get("hero_dice"))
    return {
        "name": _text(draft.get("name")),
        "damage": [_number(row) for row in _list(draft.get("damage"))],
        "common_die": _die(draft.get("common_die")),
        "hero_dice": {hero: _die(dice.get(hero)) for hero in LIFE},
        "deck": [_card(_object(card)) for card in _list(draft.get("deck"))],
    }


def _card(card: Json) -> Json:
    return {
        "id": _text(card.get("id")),
        "copies": _number(card.get("copies")),
        "effect": _text(card.get("effect")) or None,
        "amount": _number(card.get("amount")),
        "picture": _text(card.get("picture")),
        **{
            key: {language: _text(_object(card.get(key)).get(language)) for language in LANGUAGES}
            for key in ("name", "text")
        },
    }


def _die(value: Any) -> Json:
    return {face: min(max(_number(_object(value).get(face)) or 0, 0), SIDES) for face in Face}


def _object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def _list(value: Any) -> list[Any]:
    return value[:MOST_CARDS] if isinstance(value, list) else []


def _text(value: Any) -> str:
    text = value[:_LONGEST_TEXT] if isinstance(value, str) else ""
    return text.encode(errors="replace").decode()


def _number(value: Any) -> int | None:
    return value if type(value) is int and abs(value) <= _LARGEST_NUMBER else None
