"""Even roles: the Knight and the Ranger set out with something in hand."""

import pytest
from msgspec.structs import replace

from tests.hunts.rulebook import (
    Hunt,
    amazon,
    hunt_on,
    join,
    knight,
    meet,
    new_hunter,
    play,
    ranger,
    rules_on,
)
from tests.support.written import WrittenChance

GIFTED = {
    "knight": knight(maiden=True, points_to_capture=5),
    "ranger": ranger(maiden=True),
    "amazon": amazon(),
}


def test_the_knight_and_the_ranger_set_out_with_a_maiden():
    rules = rules_on("city forest", even_roles=True)
    hunt = Hunt(rules, *rules.start(list(GIFTED), WrittenChance()))
    assert hunt.hunters == tuple(GIFTED.values())
    assert [each["points_to_capture"] for each in hunt.shown["hunters"]] == [5, 50, 50]


@pytest.mark.parametrize("role", GIFTED)
def test_a_new_hunter_and_a_latecomer_have_the_gifts_too(role):
    hunt = join(play(hunt_on("city forest", None, even_roles=True), new_hunter(role)), role)
    assert hunt.hunters == (GIFTED[role], GIFTED[role])


def test_the_other_house_rules_give_nothing():
    hunt = hunt_on("city forest", None, pace="together", warming=True)
    assert play(hunt, new_hunter("knight")).hunter == knight()


@pytest.mark.parametrize(
    ("role", "points", "wanted"), [("knight", 4, 1), ("knight", 5, 0), ("ranger", 10, 40)]
)
def test_a_knight_who_has_lost_her_captures_with_ten_points(role, points, wanted):
    hunter = replace(GIFTED[role], maiden=False, points=points)
    hunt = meet("tracks", hunter, dice=[6, 6], even_roles=True)
    assert (hunt.hunter.unicorn, hunt.shown["points_wanted"]) == (not wanted, [wanted])
