"""Map files as people save them, and every way in which one is refused."""

import json
import pickle
import unicodedata
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hunts.maps.file import check_map, read_map
from hunts.rules.defects import MapDefect, MapError
from hunts.rules.terrain import Terrain
from hunts.words import NOUNS

ROWS = [["city", "field", None, "forest"], ["river", "hut", "spring"]]
MAP = {"name": "Тридевятое царство", "rows": ROWS}
TEXT = json.dumps(MAP, ensure_ascii=False, indent=2)


class Found(NamedTuple):
    kind: str
    hexes: tuple[str, ...] = ()
    value: str | None = None
    line: int | None = None
    column: int | None = None

    @classmethod
    def of(cls, defect):
        assert str(defect).endswith("."), "every kind has its sentence"
        value = None if "line" in defect.values else defect.values.get("value")
        return cls(defect.kind, defect.hexes, value, *map(defect.values.get, ("line", "column")))


def defects(read, given):
    with pytest.raises(MapError) as refusal:
        read(given)
    return list(map(Found.of, refusal.value.found))


def of_rows(*rows):
    return defects(check_map, {"name": "A map", "rows": list(rows)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_unicode_file_gives_the_same_map(encoding, mark, newline):
    assert read_map((mark + f"\n{TEXT}\n".replace("\n", newline)).encode(encoding)) == MAP


@pytest.mark.parametrize(
    "rows",
    [
        [["City", " field ", "", "ＦOREST"], ["\triver", "Hut\xa0", "spring"]],
        [["Город", "ПОЛЕ", " ", " лёс "], ["рЁка", "избушка", "Волшебный  Источник"]],
        [
            ["город", "поле", None, unicodedata.normalize("NFD", "лёс")],
            ["река", "избушка", unicodedata.normalize("NFD", "волшебный источник")],
        ],
    ],
)
def test_terrains_in_any_case_and_either_language(rows):
    assert check_map(MAP | {"rows": rows}) == MAP


def test_the_other_russian_names():
    words = ["Город", "Луг", "Кустарник", "Чаща", "Пустоши", "Горы", "Болото", "Пещёра"]
    ids = ["city", "meadow", "brush", "thicket", "wasteland", "mountains", "swamp", "cave"]
    assert check_map(MAP | {"rows": [words]})["rows"] == [ids]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_terrain_may_be_named_as_the_editor_labels_it(language):
    labels = [NOUNS[terrain].told_in(language)["name"] for terrain in Terrain]
    assert check_map({"name": "All", "rows": [labels]})["rows"] == [list(Terrain)]


def test_unknown_keys_are_dropped_whatever_they_hold():
    extra = f'{{"by": {{"name": 1, "name": 2}}, "n": {"9" * 5000}, "art": "\\"{"[" * 99}", '
    assert read_map((extra + TEXT[1:]).encode()) == MAP


@pytest.mark.parametrize("name", ["x", "я" * 60, "独角兽 🦄", "می\u200cخواهم", "<b>&"])
def test_a_name_in_any_script_is_kept_and_trimmed(name):
    assert check_map(MAP | {"name": f" {name}\n"})["name"] == name


@pytest.mark.parametrize(
    ("name", "defect"),
    [
        (None, Found("no_name")),
        ("  ", Found("no_name")),
        ("\u200b", Found("no_name")),
        ("я" * 61, Found("long_name")),
        ("a\0b", Found("bad_name", value="U+0000")),
        ("a\bb", Found("bad_name", value="U+0008")),
        ("a\u202eb", Found("bad_name", value="U+202E")),
        ("a\ud800", Found("bad_name", value="U+D800")),
        (7, Found("bad_name", value="7")),
    ],
)
def test_a_bad_name(name, defect):
    assert defects(read_map, json.dumps(MAP | {"name": name}).encode()) == [defect]


def test_every_problem_is_listed_at_once():
    rows = [["city", "lava", "city", None, "hut"], ["lava", 7]]
    assert defects(check_map, {"rows": rows}) == [
        Found("no_name"),
        Found("unknown_terrain", ("B1", "A2"), "lava"),
        Found("unknown_terrain", ("B2",), "7"),
        Found("many_cities", ("A1", "C1")),
        Found("cut_off", ("E1",)),
        Found("no_tracks"),
    ]


def test_a_map_needs_a_city():
    assert of_rows(["forest"]) == [Found("no_city")]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (False, "false"),
        (0, "0"),
        (["forest"], "[…]"),
        ("x" * 999, "x" * 40 + "…"),
        ("a\0\udc00", r"a\x00\udc00"),
    ],
    ids=range(5),
)
def test_an_unknown_terrain_is_quoted_safely_and_cuts_nothing_off(cell, shown):
    assert of_rows(["city", cell, "forest"]) == [Found("unknown_terrain", ("B1",), shown)]


def test_26_rows_and_columns_are_the_most():
    full = ["forest"] * 26
    largest = MAP | {"rows": [["city", *full[1:]], *[full] * 25]}
    assert check_map(largest) == largest
    assert of_rows(full, [*full, "city"]) == [Found("too_many_columns", ("AA2",), "27")]
    assert of_rows(*[full] * 26, ["city"]) == [Found("too_many_rows", ("A27",), "27")]


def test_rows_are_a_list_of_lists():
    assert of_rows(["forest"], "city") == [Found("bad_row", ("A2",), "city")]
    assert of_rows() == defects(check_map, {"name": "A map"}) == [Found("no_rows")]


def test_256_kb_is_the_most():
    padded = TEXT.encode().ljust(256 * 1024)
    assert read_map(padded) == MAP
    assert defects(read_map, padded + b" ") == [Found("too_large")]


@pytest.mark.parametrize(
    ("data", "defect"),
    [
        (TEXT.encode("cp1251"), Found("bad_encoding")),
        (b"[" * 200_000, Found("too_deep")),
        (b'{"a":' * 50 + b"1" + b"}" * 50, Found("too_deep")),
        (b"", Found("not_json", line=1, column=1)),
        (b'{"name": "x",\r\n "rows": [["city" 1]]}', Found("not_json", line=2, column=19)),
        (b'{"name": "x",\r\n "rows": [["city", ', Found("cut_short", line=2, column=20)),
        (b'{"rows": [], "rows": []}', Found("repeated_key", value="rows")),
        (json.dumps(ROWS).encode(), Found("not_a_map", value="[…]")),
    ],
    ids=lambda each: getattr(each, "kind", ""),
)
def test_a_file_that_cannot_be_read(data, defect):
    assert defects(read_map, data) == [defect]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_file_cut_anywhere_is_said_to_be_cut_short(encoding):
    data = TEXT.encode(encoding)
    kinds = {defects(read_map, data[:end])[0].kind for end in range(2, len(data))}
    assert kinds == {"cut_short"}


def test_the_error_reads_well_and_crosses_processes():
    error = MapError([MapDefect("cut_off", ("B1", "A2")), MapDefect("no_city")])
    assert (
        str(pickle.loads(pickle.dumps(error)))
        == "Cut off from the City: B1, A2.\nThe map has no City."
    )


ANY_JSON = st.recursive(
    st.sampled_from([None, True, 1, 1.5, "city", "Лес", ""]) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary() | ANY_JSON.map(lambda rows: json.dumps(MAP | {"rows": rows}).encode()))
def test_anything_is_either_a_map_or_refused_with_problems_that_can_be_sent(data):
    try:
        found = read_map(data)
    except MapError as error:
        found = list(map(Found.of, error.found))
    else:
        assert check_map(found) == found
    assert found
    json.dumps(found, ensure_ascii=False).encode()
