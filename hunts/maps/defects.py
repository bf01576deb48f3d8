"""Why a map is refused, as data that can be told in any language."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Fault(StrEnum):
    # The file. Each of these comes alone.
    TOO_LARGE = "too_large"
    BAD_ENCODING = "bad_encoding"
    TOO_DEEP = "too_deep"
    NOT_JSON = "not_json"  # line, column
    CUT_SHORT = "cut_short"  # line, column
    REPEATED_KEY = "repeated_key"  # value: the key
    NOT_A_MAP = "not_a_map"  # value: what stands in place of the object
    # The name.
    NO_NAME = "no_name"
    LONG_NAME = "long_name"  # value: its length
    BAD_NAME = "bad_name"  # value: the character as U+0007, or what stands in place of text
    # The grid.
    NO_ROWS = "no_rows"
    BAD_ROW = "bad_row"  # hexes: the row's first; value: what stands in place of a list
    TOO_MANY_ROWS = "too_many_rows"  # hexes: A27; value: how many
    TOO_MANY_COLUMNS = "too_many_columns"  # hexes: AA3 if row 3 is too long; value: the most
    UNKNOWN_TERRAIN = "unknown_terrain"  # hexes, value
    # The country.
    NO_CITY = "no_city"
    MANY_CITIES = "many_cities"  # hexes
    CUT_OFF = "cut_off"  # hexes
    NO_TRACKS = "no_tracks"


class Problem(NamedTuple):
    kind: Fault
    hexes: tuple[str, ...] = ()
    #: Short and printable, but a stranger's text: escape it for HTML.
    value: str | None = None
    #: Where in the file, counting from 1.
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        place = self.line and f"line {self.line}, column {self.column}"
        where = place or " ".join(self.hexes)
        parts = (self.kind.replace("_", " "), self.value and f"({self.value})")
        return " ".join(filter(None, (*parts, where and f"at {where}")))


class MapError(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "; ".join(map(str, self.problems))
