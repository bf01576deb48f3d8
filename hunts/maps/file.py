"""Map files as people save them, turned into the one form that the rules take."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from games.rules.defects import DEEPEST_FILE
from games.rules.json_reader import Flaw, JsonError, read_document
from games.rules.plain_text import first_control, flaws_in, mended, one_line, shown
from games.rules.ruleset import Json
from hunts.rules.country import MAX_SIDE, Country, hex_name
from hunts.rules.defects import MapDefect, MapError
from hunts.rules.terrain import Terrain

MAX_BYTES = 256 * 1024
MAX_NAME = 60
_LONGEST_SPELLING = 40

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
        parsed, repeats = read_document(data, limit=MAX_BYTES, deepest=DEEPEST_FILE)
    except JsonError as error:
        kind = Flaw.NOT_JSON if error.flaw is Flaw.EMPTY else error.flaw
        raise MapError([MapDefect(kind, values=error.values(MAX_BYTES))]) from None
    if isinstance(parsed, dict):
        given = [*parsed, *(key for holder, key in repeats if holder is parsed)]
        for key in ("name", "rows"):
            if sum(_key(each) == key for each in given) > 1:
                raise MapError([_defect("repeated_key", value=key)])
    return check_map(parsed)


def salvage_map(data: bytes) -> Json | None:
    """As much of a refused file as can be drawn. An unknown terrain is left empty."""
    try:
        parsed = read_document(data, limit=MAX_BYTES, deepest=DEEPEST_FILE).value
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
    """`{name, rows}` with every terrain as its id, or a MapError that holds every defect.

    One that was `played` on may have a name that shows nothing, as earlier releases allowed.
    """
    if not isinstance(parsed, dict):
        raise MapError([_defect("not_a_map", value=shown(parsed))])
    fields = _fields_of(parsed)
    name, rows = fields.get("name"), fields.get("rows")
    if defects := [*_defects_of_name(name, played), *_defects_of_rows(rows)]:
        raise MapError(defects)
    return {
        "name": one_line(fields["name"]),
        "rows": [[_SPELLINGS[_spelling(cell)] for cell in row] for row in fields["rows"]],
    }


def _defect(kind: str, hexes: tuple[str, ...] = (), value: str | None = None) -> MapDefect:
    return MapDefect(kind, hexes, values={"value": value, "longest": MAX_NAME, "side": MAX_SIDE})


def _key(written: str) -> str:
    return written.strip().lower()


def _fields_of(parsed: Json) -> Json:
    return {_key(written): each for written, each in parsed.items()}


def _defects_of_name(name: Any, played: bool) -> Iterator[MapDefect]:
    if name is not None and not isinstance(name, str):
        yield _defect("bad_name", value=shown(name))
        return
    name = one_line(name or "")
    flaws = flaws_in(name, MAX_NAME)
    if "long" in flaws:
        yield _defect("long_name")
    if control := first_control(name):
        yield _defect("bad_name", value=f"U+{ord(control):04X}")
    elif not name or ("blank" in flaws and not played):
        yield _defect("no_name")


def _defects_of_rows(rows: Any) -> Iterator[MapDefect]:
    if not isinstance(rows, list) or not rows:
        yield _defect("no_rows")
        return
    misshapen = list(_defects_of_shape(rows))
    yield from misshapen
    grid = _grid(rows)
    unknown = defaultdict(list)
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            if _spelling(cell) not in _SPELLINGS:
                unknown[shown(cell)].append(hex_name(column, row))
    for value, hexes in unknown.items():
        yield _defect("unknown_terrain", tuple(hexes), value)
    # With part of the grid missing, the rest could be blamed for what that part holds.
    if not misshapen:
        # An unknown terrain is still a hex, and cuts nothing off.
        known = [[_SPELLINGS.get(_spelling(cell), Terrain.FIELD) for cell in row] for row in grid]
        yield from Country(known).defects()


def _grid(rows: list[Any]) -> list[list[Any]]:
    return [row[:MAX_SIDE] if isinstance(row, list) else [] for row in rows[:MAX_SIDE]]


def _defects_of_shape(rows: list[Any]) -> Iterator[MapDefect]:
    if len(rows) > MAX_SIDE:
        yield _defect("too_many_rows", (hex_name(0, MAX_SIDE),), str(len(rows)))
    too_long = {}
    for row, cells in enumerate(rows[:MAX_SIDE]):
        if not isinstance(cells, list):
            yield _defect("bad_row", (hex_name(0, row),), shown(cells))
        elif len(cells) > MAX_SIDE:
            # The column after Z, as a spreadsheet names it.
            too_long[f"AA{row + 1}"] = len(cells)
    if too_long:
        yield _defect("too_many_columns", tuple(too_long), str(max(too_long.values())))


def _spelling(cell: Any) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else shown(cell)
    # No terrain has three words or 40 letters, and normalising a long run of accents is quadratic.
    words = " ".join(cell.split(maxsplit=2))[:_LONGEST_SPELLING]
    return unicodedata.normalize("NFKC", words).casefold().replace("ё", "е")
