"""The one JSON reader. Bytes may be UTF-8, UTF-16 or UTF-32, with or without a BOM."""

import json
import math
import re
from collections import Counter
from enum import StrEnum
from typing import Any, NamedTuple

from games.rules.plain_text import translatable as _
from games.rules.ruleset import Json

#: Anything this small is cheap to build, whatever it holds.
SMALL = 256 * 1024
#: Anything larger may hold one value, and one list or object, for every so many bytes. That keeps
#: its memory in step with its size. The densest Records take 10 and 37.
BYTES_FOR_A_VALUE = 8
BYTES_FOR_A_CONTAINER = 28

_DIGITS_KEPT = 40
HALF_A_CHARACTER = ("unexpected end of data", "truncated data")
_LAST_WORD = re.compile(r"[\w.+\\-]*+[\s\0]*+")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Flaw(StrEnum):
    TOO_LARGE = "too_large"
    TOO_MANY_VALUES = "too_many_values"
    TOO_DEEP = "too_deep"
    BAD_ENCODING = "bad_encoding"
    # These three have a line and a column.
    EMPTY = "empty"
    CUT_SHORT = "cut_short"
    NOT_JSON = "not_json"
    # Only `read_value` minds these.
    BAD_NUMBER = "bad_number"
    NUL = "nul"


#: The one wording for any body or file. `JsonError.values` fills it in.
FLAW_SENTENCES: dict[str, str] = {
    Flaw.TOO_LARGE: _("That is too large: the limit is %(size)d KB."),
    Flaw.TOO_MANY_VALUES: _(
        "The JSON holds too many values for its size. The limit is one for every %(value)d "
        "bytes, and one list or object for every %(container)d."
    ),
    Flaw.TOO_DEEP: _("The JSON is nested too deeply."),
    Flaw.BAD_ENCODING: _("This is not text in Unicode. JSON was expected, saved as UTF-8."),
    Flaw.EMPTY: _("It is empty, and JSON was expected."),
    Flaw.CUT_SHORT: _("The JSON is cut short: its end is missing."),
    Flaw.NOT_JSON: _("This is not JSON: see line %(line)d, column %(column)d."),
    Flaw.BAD_NUMBER: _("The JSON holds a number that cannot be read."),
    Flaw.NUL: _("Text cannot hold the NUL character."),
}


class JsonError(ValueError):
    def __init__(self, flaw: Flaw, line: int | None = None, column: int | None = None) -> None:
        super().__init__(flaw, line, column)
        self.flaw, self.line, self.column = flaw, line, column

    def values(self, limit: int) -> Json:
        crowding = {"value": BYTES_FOR_A_VALUE, "container": BYTES_FOR_A_CONTAINER}
        return {"size": limit // 1024, "line": self.line, "column": self.column, **crowding}


class Document(NamedTuple):
    value: Any
    #: Each key that was given twice, with its object. The last one given is the one kept.
    repeats: list[tuple[Json, str]]


def read_value(data: str | bytes, *, limit: int, deepest: int) -> Any:
    """What a program sent, all of which a database can store. Raises JsonError."""
    value = _parse(data, limit, parse_constant=_finite, parse_float=_finite)
    check_value(value, deepest=deepest)
    return value


def check_value(value: Any, *, deepest: int) -> None:
    _check([value], deepest, texts=True)


def read_document(data: bytes, *, limit: int, deepest: int) -> Document:
    """A file that a person edits, for a validator that checks every value it keeps."""
    repeats: list[tuple[Json, str]] = []

    def note_repeats(pairs: list[tuple[str, Any]]) -> Json:
        built = dict(pairs)
        if len(built) < len(pairs):
            counts = Counter(key for key, _value in pairs)
            repeats.extend((built, key) for key, count in counts.items() if count > 1)
        return built

    # Python refuses to convert a very long number, which could only be ignored or quoted back.
    value = _parse(
        data, limit, object_pairs_hook=note_repeats, parse_int=lambda n: int(n[:_DIGITS_KEPT])
    )
    _check([value], deepest, texts=False)
    return Document(value, repeats)


def _parse(data: str | bytes, limit: int, **hooks: Any) -> Any:
    if len(data) > limit:
        raise JsonError(Flaw.TOO_LARGE)
    if len(data) > SMALL and is_crowded(data):
        raise JsonError(Flaw.TOO_MANY_VALUES)
    try:
        return json.loads(data, **hooks)
    except json.JSONDecodeError as error:
        raise JsonError(flaw_of(error), error.lineno, error.colno) from None
    except UnicodeDecodeError as error:
        if error.reason in HALF_A_CHARACTER:
            _refuse_if_cut(error.object[: error.start].decode(error.encoding, "replace"), limit)
        raise JsonError(Flaw.BAD_ENCODING) from None
    except RecursionError:
        raise JsonError(Flaw.TOO_DEEP) from None
    except ValueError:
        raise JsonError(Flaw.BAD_NUMBER) from None


def _refuse_if_cut(whole_characters: str, limit: int) -> None:
    try:
        _parse(whole_characters.removeprefix("\ufeff"), limit)
    except JsonError as error:
        if error.flaw is Flaw.CUT_SHORT:
            raise


def is_crowded(data: str | bytes) -> bool:
    """Every value follows one of these marks. Those within a text count too."""
    lists, objects, commas = (
        data.count(mark) if isinstance(data, str) else data.count(ord(mark)) for mark in "[{,"
    )
    containers = lists + objects
    return len(data) < max(
        containers * BYTES_FOR_A_CONTAINER, (containers + commas) * BYTES_FOR_A_VALUE
    )


def flaw_of(error: json.JSONDecodeError) -> Flaw:
    text = error.doc
    if not text or text.isspace():
        return Flaw.EMPTY
    # The parser ran out of text: in a string, or at the last word of something that it had begun.
    ran_out = error.msg.startswith("Unterminated") or (
        error.msg != "Extra data" and error.pos > 0 and _LAST_WORD.fullmatch(text, error.pos)
    )
    return Flaw.CUT_SHORT if ran_out else Flaw.NOT_JSON


def _finite(written: str) -> float:
    number = float(written)
    if not math.isfinite(number):
        raise ValueError(written)
    return number


def _check(parts: Any, depth: int, *, texts: bool) -> None:
    """No database stores NUL or half of a surrogate pair."""
    for part in parts:
        kind = type(part)
        if kind is str:
            if texts and "\0" in part:
                raise JsonError(Flaw.NUL)
            if texts and not part.isascii() and _SURROGATE.search(part):
                raise JsonError(Flaw.BAD_ENCODING)
        elif kind is dict or kind is list:
            if depth == 0:
                raise JsonError(Flaw.TOO_DEEP)
            _check(part, depth - 1, texts=texts)
            if kind is dict:
                _check(part.values(), depth - 1, texts=texts)
