"""An edition as people type it, in its clean form. What is wrong is left for the reader."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from duels.rules import LIFE, Effect, Face
from duels.rules.cards import EFFECTS
from duels.rules.reader import LANGUAGES
from games.rules.plain_text import one_line
from games.rules.ruleset import Json

_WHOLE_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_OPTIONAL = ("amount", "text", "picture")


def tidied(edition: Any, repeats: list[tuple[Json, str]]) -> tuple[Any, list[str]]:
    """With the known keys that were given twice: those in `repeats`, or in two spellings."""
    tidying = _Tidying(repeats)
    return tidying.edition(edition), tidying.repeats


def _word(value: Any) -> Any:
    """`Deal damage` is `deal_damage`."""
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


def _id(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _effect(value: Any) -> Any:
    """One that we lack stays as it was written."""
    return _word(value) if _word(value) in list(Effect) else _line(value)


def _number(value: Any) -> Any:
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
        return int(value.strip())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _line(value: Any) -> Any:
    return one_line(value) if isinstance(value, str) else value


def _lines(value: Any) -> Any:
    return "\n".join(map(_line, value.strip().splitlines())) if isinstance(value, str) else value


def _each(values: Any, tidy: Callable[[Any], Any]) -> Any:
    return list(map(tidy, values)) if isinstance(values, list) else values


def _without_blanks(fields: Json, keys: tuple[str, ...]) -> Json:
    return {
        key: each for key, each in fields.items() if key not in keys or each not in (None, "", {})
    }


class _Tidying:
    """A key that Korchma does not know is dropped, unless it can only be a slip."""

    def __init__(self, repeats: list[tuple[Json, str]]) -> None:
        self.repeats: list[str] = []
        self._given_twice = {(id(holder), key) for holder, key in repeats}

    def fields(self, value: Any, tidy: Mapping[str, Callable[[Any], Any]]) -> Any:
        if not isinstance(value, dict):
            return value
        fields = {}
        for written, each in value.items():
            if (key := _word(written)) in tidy:
                if key in fields or (id(value), written) in self._given_twice:
                    self.repeats.append(key)
                fields[key] = tidy[key](each)
        return fields

    def edition(self, value: Any) -> Any:
        tidy = {
            "id": _id,
            "name": _line,
            "damage": lambda rows: _each(rows, _number),
            "common_die": self.die,
            "hero_dice": lambda dice: self.fields(dice, dict.fromkeys(LIFE, self.die)),
            "deck": lambda cards: _each(cards, self.card),
        }
        edition = self.fields(value, tidy)
        return _without_blanks(edition, ("name",)) if isinstance(edition, dict) else edition

    def die(self, value: Any) -> Any:
        """Sides with a face that we lack would make it another die, so they are left to be told."""
        sides = value.items() if isinstance(value, dict) else ()
        counted = [_word(face) for face, count in sides if type(_number(count)) is int]
        return self.fields(value, dict.fromkeys([*Face, *counted], _number))

    def card(self, value: Any) -> Any:
        tidy = {
            "id": _id,
            "copies": _number,
            "effect": _effect,
            "amount": _number,
            "picture": _word,
            "name": lambda names: self.wording(names, _line),
            "text": lambda texts: self.wording(texts, _lines),
        }
        card = self.fields(value, tidy)
        if not isinstance(card, dict):
            return card
        card = _without_blanks(card, _OPTIONAL)
        if card.get("effect") == "" or ("effect" not in card and "text" in card):
            card["effect"] = None
        takes_none = card.get("effect") in list(Effect) and not EFFECTS[card["effect"]].amount
        if takes_none and card.get("amount") == 0:
            del card["amount"]
        return card

    def wording(self, value: Any, tidy: Callable[[Any], Any]) -> Any:
        """By language. A bare string is in the language of its letters."""
        if isinstance(value, str):
            value = {"ru" if _CYRILLIC.search(value) else "en": value}
        given = list(map(_word, value)) if isinstance(value, dict) else []
        # Words that are in no language of ours would be lost, so they too are left to be told.
        wording = self.fields(value, dict.fromkeys(set(LANGUAGES) & set(given) or given, tidy))
        return _without_blanks(wording, LANGUAGES) if isinstance(wording, dict) else wording
