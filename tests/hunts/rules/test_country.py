"""Hexes, their neighbours, and what makes a map playable."""

import pytest

from hunts.rules.country import Country
from tests.hunts.rulebook import hunt_on, knight, rows_of

BOARD = """
    city  field field field
      field river field field
    field field field .
      field field
"""


@pytest.mark.parametrize(
    ("at", "neighbours"),
    [
        ("B3", "A3 C3 A2 B2 A4 B4"),
        ("B2", "A2 C2 B1 C1 B3 C3"),
        ("A1", "B1 A2"),
        ("C3", "B2 C2 B3 B4"),
        ("D2", "C2 D1"),
    ],
)
def test_a_hunter_walks_to_the_hexes_that_touch(at, neighbours):
    actions = hunt_on(BOARD, knight(at=at)).actions
    assert sorted(action["to"] for action in actions) == sorted(neighbours.split())


def test_the_largest_map_ends_at_z26():
    assert set(Country([["forest"] * 26] * 26).neighbours["Z26"]) == {"Y26", "Z25"}


@pytest.mark.parametrize(
    ("board", "defects"),
    [
        ("city river forest", []),
        ("field forest", [("no_city", ())]),
        ("city forest city", [("many_cities", ("A1", "C1"))]),
        ("city forest . cave hut", [("cut_off", ("D1", "E1"))]),
        ("city field meadow river hut spring", [("no_tracks", ())]),
        ("city . hut", [("cut_off", ("C1",)), ("no_tracks", ())]),
    ],
)
def test_every_defect_is_listed(board, defects):
    assert [(each.kind, each.hexes) for each in Country(rows_of(board)).defects()] == defects
