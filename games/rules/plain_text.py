"""The one rule for what people name and say: any script, on one line, with something to see."""

import json
import re
import unicodedata
from typing import Any, Literal

#: Controls, marks that reorder the text round them, and lone surrogates. The joiners are not
#: among them, since some scripts are spelled with those. A line feed parts a card's lines.
_NOT_PLAIN = re.compile(r"[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
#: These draw nothing, though Unicode counts them as letters or symbols, or keeps them in reserve.
_BLANK = re.compile(
    r"[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
_DRAW_NOTHING_ALONE = ("Cc", "Cf", "Me", "Mn", "Zl", "Zp", "Zs")
#: Normalising a long run of accents is quadratic, and so long a text is refused anyway.
_LONGEST_NORMALISED = 1000
_MOST_SHOWN = 40


def one_line(text: str) -> str:
    """Any run of spaces, tabs and line ends is one space, and an accent joins its letter."""
    line = " ".join(text.split())
    return unicodedata.normalize("NFC", line) if len(line) <= _LONGEST_NORMALISED else line


def first_control(text: str) -> str | None:
    """The first character that plain text may not hold."""
    found = _NOT_PLAIN.search(text)
    return found[0] if found else None


def is_blank(text: str) -> bool:
    return all(unicodedata.category(each) in _DRAW_NOTHING_ALONE for each in _BLANK.sub("", text))


def mended(text: str, longest: int) -> str:
    """For a name that cannot be sent back to its author. It is empty if nothing is left to see."""
    line = one_line(_NOT_PLAIN.sub(" ", text))[:longest].rstrip()
    return "" if is_blank(line) else line


def flaws_in(text: str, longest: int) -> list[Literal["control", "blank", "long"]]:
    """All that keeps it from being a name or a line of plain text."""
    flaws: list[Literal["control", "blank", "long"]] = []
    if first_control(text):
        flaws.append("control")
    elif is_blank(text):
        flaws.append("blank")
    return [*flaws, "long"] if len(text) > longest else flaws


def shown(value: Any) -> str:
    """A JSON value for a refusal: short and printable, however large or strange it is."""
    if isinstance(value, list | dict) and value:
        return "[…]" if isinstance(value, list) else "{…}"
    text = value if isinstance(value, str) else json.dumps(value)
    safe = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:_MOST_SHOWN])
    return safe[:_MOST_SHOWN] + "…" * (max(len(text), len(safe)) > _MOST_SHOWN)


def translatable(sentence: str) -> str:
    """Imported as `_`, it marks a sentence that is translated where it is shown."""
    return sentence
