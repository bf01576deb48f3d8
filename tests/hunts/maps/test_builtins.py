"""The maps that come with Korchma."""

from statistics import median

import pytest

from hunts.maps.builtins import FOLDER, builtin_maps
from hunts.maps.file import read_map
from hunts.maps.survey import survey_hunt
from hunts.rules.country import Country
from hunts.rules.terrain import Terrain
from tests.hunts.maps.geography import danger_at

COUNTRIES = {id_: Country(each["rows"]) for id_, each in builtin_maps().items()}


def test_the_standard_map_comes_first():
    assert list(builtin_maps()) == ["standard", "grove", "highland", "rivers"]


@pytest.mark.parametrize("id_", COUNTRIES)
def test_each_is_a_file_that_could_be_uploaded(id_):
    assert read_map((FOLDER / f"{id_}.json").read_bytes()) == builtin_maps()[id_]


def test_each_has_its_character():
    def most(measure):
        return max(COUNTRIES, key=lambda id_: measure(COUNTRIES[id_]))

    assert most(lambda country: -len(country.terrain)) == "grove"
    assert most(lambda country: len(country.hexes_of(Terrain.RIVER))) == "rivers"
    assert most(lambda country: danger_at(country, range(99))) == "highland"


@pytest.mark.slow
def test_the_grove_is_quick():
    """Every other built-in map takes 90 turns or more."""
    hunts = [survey_hunt(builtin_maps()["grove"]["rows"], {}, seed) for seed in range(40)]
    assert median(hunt.turns for hunt in hunts) < 70
