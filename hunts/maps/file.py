"""Map files as people save them, turned into the one form that the rules take."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from games.rules.json_reader import Flaw, JsonError, read_document
from games.rules.plain_text import first_control, is_blank, mended, one_line
from games.rules.ruleset import Json
from hunts.maps.defects import Fault, MapError, Problem
from hunts.rules.country import MAX_SIDE, Country, hex_name
from hunts.rules.terrain import Terrain

__all__ = ["MAX_BYTES", "MAX_NAME", "Fault", "MapError", "Problem", "check_map", "read_map"]

MAX_BYTES = 256 * 1024
MAX_NAME = 60
#: A map is three deep. The rest is room for whatever an unknown key holds.
MAX_DEPTH = 20
MAX_SHOWN = 40

RUSSIAN = {
    "город": Terrain.CITY,
    "поле": Terrain.FIELD,
    "луг": Terrain.MEADOW,
    "кустарник": Terrain.BRUSH,
    "лес": Terrain.FOREST,
    "чаща": Terrain.THICKET,
    "пустоши": Terrain.WASTELAND,
    "горы": Terrain.MOUNTAINS,
    "болото": Terrain.SWAMP,
    "река": Terrain.RIVER,
    "пещера": Terrain.CAVE,
    "избушка": Terrain.HUT,
    "волшебный источник": Terrain.SPRING,
}
_SPELLINGS: dict[str, str | None] = {
    "": None,
    "magic spring": Terrain.SPRING.value,
    **{terrain.value: terrain.value for terrain in Terrain},
    **{word: terrain.value for word, terrain in RUSSIAN.items()},
}


def read_map(data: bytes) -> Json:
    """A file's `{name, rows}`, or MapError."""
    try:
        parsed, repeats = read_document(data, limit=MAX_BYTES, deepest=MAX_DEPTH)
    except JsonError as error:
        kind = Fault.NOT_JSON if error.flaw is Flaw.EMPTY else Fault(error.flaw)
        raise MapError([Problem(kind, line=error.line, column=error.column)]) from None
    if isinstance(parsed, dict):
        given = [*parsed, *(key for holder, key in repeats if holder is parsed)]
        for key in ("name", "rows"):
            if sum(_key(each) == key for each in given) > 1:
                raise MapError([Problem(Fault.REPEATED_KEY, value=key)])
    return check_map(parsed)


def salvage_map(data: bytes) -> Json | None:
    """As much of a refused file as can be drawn. An unknown terrain is left empty."""
    try:
        parsed = read_document(data, limit=MAX_BYTES, deepest=MAX_DEPTH).value
    except JsonError:
        return None
    parsed = _fields_of(parsed) if isinstance(parsed, dict) else {}
    if not isinstance(parsed.get("rows"), list):
        return None
    rows = [[_SPELLINGS.get(_spelling(cell)) for cell in row] for row in _grid(parsed["rows"])]
    name = parsed["name"] if isinstance(parsed.get("name"), str) else ""
    drawn = {"name": mended(name, MAX_NAME), "rows": rows}
    return drawn if any(map(any, rows)) else None


def check_map(parsed: Any, *, played: bool = False) -> Json:
    """`{name, rows}` with every terrain as its id, or a MapError that holds every problem.

    One that was `played` on may have a name that shows nothing, as earlier releases allowed.
    """
    if not isinstance(parsed, dict):
        raise MapError([Problem(Fault.NOT_A_MAP, value=_shown(parsed))])
    fields = _fields_of(parsed)
    name, rows = fields.get("name"), fields.get("rows")
    if problems := [*_problems_of_name(name, played), *_problems_of_rows(rows)]:
        raise MapError(problems)
    return {
        "name": one_line(fields["name"]),
        "rows": [[_SPELLINGS[_spelling(cell)] for cell in row] for row in fields["rows"]],
    }


def _key(written: str) -> str:
    return written.strip().lower()


def _fields_of(parsed: Json) -> Json:
    return {_key(written): each for written, each in parsed.items()}


def _problems_of_name(name: Any, played: bool) -> Iterator[Problem]:
    if name is not None and not isinstance(name, str):
        yield Problem(Fault.BAD_NAME, value=_shown(name))
        return
    name = one_line(name or "")
    if len(name) > MAX_NAME:
        yield Problem(Fault.LONG_NAME, value=str(len(name)))
    if control := first_control(name):
        yield Problem(Fault.BAD_NAME, value=f"U+{ord(control):04X}")
    elif not name or (is_blank(name) and not played):
        yield Problem(Fault.NO_NAME)


def _problems_of_rows(rows: Any) -> Iterator[Problem]:
    if not isinstance(rows, list) or not rows:
        yield Problem(Fault.NO_ROWS)
        return
    misshapen = list(_problems_of_shape(rows))
    yield from misshapen
    grid = _grid(rows)
    unknown = defaultdict(list)
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            if _spelling(cell) not in _SPELLINGS:
                unknown[_shown(cell)].append(hex_name(column, row))
    for value, hexes in unknown.items():
        yield Problem(Fault.UNKNOWN_TERRAIN, tuple(hexes), value)
    # With part of the grid missing, the rest could be blamed for what that part holds.
    if not misshapen:
        # An unknown terrain is still a hex, and cuts nothing off.
        known = [[_SPELLINGS.get(_spelling(cell), Terrain.FIELD) for cell in row] for row in grid]
        for defect in Country(known).defects():
            yield Problem(Fault(defect.kind), defect.hexes)


def _grid(rows: list[Any]) -> list[list[Any]]:
    return [row[:MAX_SIDE] if isinstance(row, list) else [] for row in rows[:MAX_SIDE]]


def _problems_of_shape(rows: list[Any]) -> Iterator[Problem]:
    if len(rows) > MAX_SIDE:
        yield Problem(Fault.TOO_MANY_ROWS, (hex_name(0, MAX_SIDE),), str(len(rows)))
    too_long = {}
    for row, cells in enumerate(rows[:MAX_SIDE]):
        if not isinstance(cells, list):
            yield Problem(Fault.BAD_ROW, (hex_name(0, row),), _shown(cells))
        elif len(cells) > MAX_SIDE:
            # The column after Z, as a spreadsheet names it.
            too_long[f"AA{row + 1}"] = len(cells)
    if too_long:
        yield Problem(Fault.TOO_MANY_COLUMNS, tuple(too_long), str(max(too_long.values())))


def _spelling(cell: Any) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else _shown(cell)
    # No terrain has three words or 40 letters, and normalising a long run of accents is quadratic.
    words = " ".join(cell.split(maxsplit=2))[:MAX_SHOWN]
    return unicodedata.normalize("NFKC", words).casefold().replace("ё", "е")


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = value if isinstance(value, str) else json.dumps(value)
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:MAX_SHOWN])
    return shown[:MAX_SHOWN] + "…" * (max(len(text), len(shown)) > MAX_SHOWN)
