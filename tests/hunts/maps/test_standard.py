"""The standard map looks like a country."""

from hunts.maps.builtins import builtin_maps
from hunts.rules.country import Country
from hunts.rules.terrain import Terrain
from tests.hunts.maps.geography import danger_at, patches, terrains_round

STANDARD = Country(builtin_maps()["standard"]["rows"])


def test_it_is_valid_and_has_about_100_hexes_of_every_terrain():
    assert STANDARD.defects() == []
    assert 90 <= len(STANDARD.terrain) <= 110
    assert set(STANDARD.terrain.values()) == set(Terrain)


def test_fields_lie_all_round_the_city():
    assert terrains_round(STANDARD, STANDARD.city) == ["field"] * 6


def test_one_river_runs_from_the_mountains_to_the_swamp():
    [river] = patches(STANDARD, "river")
    banks = {terrain for at in river for terrain in terrains_round(STANDARD, at)}
    assert {"mountains", "swamp"} <= banks


def test_danger_grows_with_distance():
    by_ring = [danger_at(STANDARD, steps) for steps in ([1], [2, 3], [4, 5], [6, 7])]
    assert by_ring == sorted(set(by_ring))
