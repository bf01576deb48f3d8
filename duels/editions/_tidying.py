"""An edition as people type it, in its clean form. What is wrong is left for the reader."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from duels.rules import Effect
from duels.rules.cards import EFFECTS
from duels.rules.reader import LANGUAGES
from games.rules.ruleset import Json

_WHOLE_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_OPTIONAL = ("amount", "text", "picture")
#: Normalising a long run of accents is quadratic, and so long a text is refused anyway.
_LONGEST_NORMALISED = 1000


def tidied(edition: Any) -> tuple[Any, list[str]]:
    """With the keys that were given twice in different spellings."""
    tidying = _Tidying()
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
    if not isinstance(value, str):
        return value
    line = " ".join(value.split())
    return unicodedata.normalize("NFC", line) if len(line) <= _LONGEST_NORMALISED else line


def _lines(value: Any) -> Any:
    return "\n".join(map(_line, value.strip().splitlines())) if isinstance(value, str) else value


def _each(values: Any, tidy: Callable[[Any], Any]) -> Any:
    return list(map(tidy, values)) if isinstance(values, list) else values


def _without_blanks(fields: Json, keys: tuple[str, ...]) -> Json:
    return {
        key: each for key, each in fields.items() if key not in keys or each not in (None, "", {})
    }


class _Tidying:
    def __init__(self) -> None:
        self.repeats: list[str] = []

    def fields(self, value: Any, rest: Callable[[Any], Any], **tidy: Callable[[Any], Any]) -> Any:
        if not isinstance(value, dict):
            return value
        fields = {}
        for written, each in value.items():
            if (key := _word(written)) in fields:
                self.repeats.append(key)
            fields[key] = tidy.get(key, rest)(each)
        return fields

    def edition(self, value: Any) -> Any:
        edition = self.fields(
            value,
            _line,
            id=_id,
            damage=lambda rows: _each(rows, _number),
            common_die=self.die,
            hero_dice=lambda dice: self.fields(dice, self.die),
            deck=lambda cards: _each(cards, self.card),
        )
        return _without_blanks(edition, ("name",)) if isinstance(edition, dict) else edition

    def die(self, value: Any) -> Any:
        return self.fields(value, _number)

    def card(self, value: Any) -> Any:
        card = self.fields(
            value,
            _number,
            id=_id,
            effect=_effect,
            picture=_word,
            name=lambda names: self.wording(names, _line),
            text=lambda texts: self.wording(texts, _lines),
        )
        if not isinstance(card, dict):
            return card
        card = _without_blanks(card, _OPTIONAL)
        if card.get("effect") == "" or ("effect" not in card and "text" in card):
            card["effect"] = None
        takes_none = card.get("effect") in list(Effect) and not EFFECTS[card["effect"]][1]
        if takes_none and card.get("amount") == 0:
            del card["amount"]
        return card

    def wording(self, value: Any, tidy: Callable[[Any], Any]) -> Any:
        """By language. A bare string is in the language of its letters."""
        if isinstance(value, str):
            value = {"ru" if _CYRILLIC.search(value) else "en": value}
        wording = self.fields(value, tidy)
        return _without_blanks(wording, LANGUAGES) if isinstance(wording, dict) else wording
