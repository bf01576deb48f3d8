"""Map files as people save them, and every way in which one is refused."""

import json
import pickle
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hunts.maps.file import Fault, MapError, Problem, check_map, read_map
from hunts.rules.terrain import Terrain
from hunts.words import NOUNS

ROWS = [["city", "field", None, "forest"], ["river", "hut", "spring"]]
MAP = {"name": "Тридевятое царство", "rows": ROWS}
TEXT = json.dumps(MAP, ensure_ascii=False, indent=2)


def problems(read, given):
    with pytest.raises(MapError) as refusal:
        read(given)
    return list(refusal.value.problems)


def of_rows(*rows):
    return problems(check_map, {"name": "A map", "rows": list(rows)})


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
    ("name", "problem"),
    [
        (None, Problem(Fault.NO_NAME)),
        ("  ", Problem(Fault.NO_NAME)),
        ("\u200b", Problem(Fault.NO_NAME)),
        ("я" * 61, Problem(Fault.LONG_NAME, value="61")),
        ("a\0b", Problem(Fault.BAD_NAME, value="U+0000")),
        ("a\bb", Problem(Fault.BAD_NAME, value="U+0008")),
        ("a\u202eb", Problem(Fault.BAD_NAME, value="U+202E")),
        ("a\ud800", Problem(Fault.BAD_NAME, value="U+D800")),
        (7, Problem(Fault.BAD_NAME, value="7")),
    ],
)
def test_a_bad_name(name, problem):
    assert problems(read_map, json.dumps(MAP | {"name": name}).encode()) == [problem]


def test_every_problem_is_listed_at_once():
    rows = [["city", "lava", "city", None, "hut"], ["lava", 7]]
    assert problems(check_map, {"rows": rows}) == [
        Problem(Fault.NO_NAME),
        Problem(Fault.UNKNOWN_TERRAIN, ("B1", "A2"), "lava"),
        Problem(Fault.UNKNOWN_TERRAIN, ("B2",), "7"),
        Problem(Fault.MANY_CITIES, ("A1", "C1")),
        Problem(Fault.CUT_OFF, ("E1",)),
        Problem(Fault.NO_TRACKS),
    ]


def test_a_map_needs_a_city():
    assert of_rows(["forest"]) == [Problem(Fault.NO_CITY)]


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
    assert of_rows(["city", cell, "forest"]) == [Problem(Fault.UNKNOWN_TERRAIN, ("B1",), shown)]


def test_26_rows_and_columns_are_the_most():
    full = ["forest"] * 26
    largest = MAP | {"rows": [["city", *full[1:]], *[full] * 25]}
    assert check_map(largest) == largest
    assert of_rows(full, [*full, "city"]) == [Problem(Fault.TOO_MANY_COLUMNS, ("AA2",), "27")]
    assert of_rows(*[full] * 26, ["city"]) == [Problem(Fault.TOO_MANY_ROWS, ("A27",), "27")]


def test_rows_are_a_list_of_lists():
    assert of_rows(["forest"], "city") == [Problem(Fault.BAD_ROW, ("A2",), "city")]
    assert of_rows() == problems(check_map, {"name": "A map"}) == [Problem(Fault.NO_ROWS)]


def test_256_kb_is_the_most():
    padded = TEXT.encode().ljust(256 * 1024)
    assert read_map(padded) == MAP
    assert problems(read_map, padded + b" ") == [Problem(Fault.TOO_LARGE)]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (TEXT.encode("cp1251"), Problem(Fault.BAD_ENCODING)),
        (b"[" * 200_000, Problem(Fault.TOO_DEEP)),
        (b'{"a":' * 50 + b"1" + b"}" * 50, Problem(Fault.TOO_DEEP)),
        (b"", Problem(Fault.NOT_JSON, line=1, column=1)),
        (b'{"name": "x",\r\n "rows": [["city" 1]]}', Problem(Fault.NOT_JSON, line=2, column=19)),
        (b'{"name": "x",\r\n "rows": [["city", ', Problem(Fault.CUT_SHORT, line=2, column=20)),
        (b'{"rows": [], "rows": []}', Problem(Fault.REPEATED_KEY, value="rows")),
        (json.dumps(ROWS).encode(), Problem(Fault.NOT_A_MAP, value="[…]")),
    ],
    ids=lambda each: getattr(each, "kind", ""),
)
def test_a_file_that_cannot_be_read(data, problem):
    assert problems(read_map, data) == [problem]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_file_cut_anywhere_is_said_to_be_cut_short(encoding):
    data = TEXT.encode(encoding)
    kinds = {problems(read_map, data[:end])[0].kind for end in range(2, len(data))}
    assert kinds == {Fault.CUT_SHORT}


def test_the_error_reads_well_and_crosses_processes():
    error = MapError([Problem(Fault.UNKNOWN_TERRAIN, ("B1", "A2"), "lava"), Problem(Fault.NO_CITY)])
    assert str(pickle.loads(pickle.dumps(error))) == "unknown terrain (lava) at B1 A2; no city"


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
        found = error.problems
    else:
        assert check_map(found) == found
    assert found
    json.dumps(found, ensure_ascii=False).encode()
