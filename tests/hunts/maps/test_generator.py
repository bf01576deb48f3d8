"""Generated maps are valid, repeatable and look like geography."""

import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hunts.maps.file import check_map
from hunts.maps.generator import SIZES, WILDNESS, generate
from hunts.rules.country import Country
from hunts.rules.terrain import Terrain
from tests.hunts.maps.geography import danger_at, patches, terrains_round


def on_random_maps(test):
    maps = st.builds(generate, st.integers(), st.sampled_from([*SIZES]), st.sampled_from(WILDNESS))
    return settings(derandomize=True, deadline=None, database=None, max_examples=40)(
        given(rows=maps)(test)
    )


@on_random_maps
def test_every_map_is_valid(rows):
    assert check_map({"name": "Random", "rows": rows})["rows"] == rows


@on_random_maps
def test_a_river_is_one_hex_wide_and_runs_from_mountains_to_a_swamp_or_the_edge(rows):
    country = Country(rows)
    for river in patches(country, "river"):
        banks = {at: terrains_round(country, at) for at in river}
        links = sorted(bank.count("river") for bank in banks.values())
        assert links == [1, 1] + [2] * (len(river) - 2)
        one, other = (bank for bank in banks.values() if bank.count("river") == 1)
        assert any(
            "mountains" in source and ("swamp" in mouth or len(mouth) < 6)
            for source, mouth in ((one, other), (other, one))
        )


@on_random_maps
def test_thickets_lie_in_forests_caves_in_mountains_and_gentle_land_round_the_city(rows):
    country = Country(rows)
    for at in country.hexes_of(Terrain.THICKET):
        assert set(terrains_round(country, at)) <= {"forest", "thicket"}
    for at in country.hexes_of(Terrain.CAVE):
        assert terrains_round(country, at).count("mountains") >= 2
    assert terrains_round(country, country.city) == ["field"] * 6
    beyond = {country.terrain[at] for at, steps in country.steps_home.items() if steps == 2}
    assert beyond <= {"field", "meadow", "brush", "river"}


@pytest.mark.parametrize(
    ("size", "side"), [("small", 8), ("medium", 12), ("large", 18), ("huge", 26)]
)
def test_a_size_is_a_square_that_the_land_does_not_fill(size, side):
    rows = generate(1, size, 2)
    assert [len(row) for row in rows] == [side] * side
    assert 0.7 < len(Country(rows).terrain) / side**2 < 0.85


def test_a_medium_map_usually_has_every_terrain():
    complete = [len(set(Country(generate(n, "medium", 2)).terrain.values())) for n in range(20)]
    assert complete.count(len(Terrain)) >= 17


def test_a_wilder_map_is_more_dangerous():
    danger = [
        sum(danger_at(Country(generate(seed, "medium", wildness)), range(99)) for seed in range(4))
        for wildness in WILDNESS
    ]
    assert danger == sorted(set(danger))


def test_each_seed_gives_another_map():
    assert len({json.dumps(generate(seed, "small", 2)) for seed in range(-10, 10)}) == 20


def test_a_shared_seed_keeps_its_map():
    maps = [generate(7, size, wildness) for size in SIZES for wildness in (0, 4)]
    assert hashlib.sha256(json.dumps(maps).encode()).hexdigest()[:16] == "fd9700360dc088b2"


@pytest.mark.parametrize(("size", "wildness"), [("vast", 2), ("small", 5), ("small", -1)])
def test_an_unknown_size_or_wildness_is_refused(size, wildness):
    with pytest.raises(ValueError, match="no map of size"):
        generate(1, size, wildness)
