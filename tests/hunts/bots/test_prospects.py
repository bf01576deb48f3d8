"""The strong bot's picture of a turn is the game that the rules play."""

from dataclasses import replace
from random import Random

import pytest

from hunts.bots.prospects import Fate, Outlook, expected, fates
from hunts.rules.terrain import Terrain
from tests.hunts.rulebook import amazon, hunt_on, knight, ranger, walk
from tests.hunts.rules.brute_force import best_of_turn


def arbitrary_worth(fate):
    """Different for every fate, so that any wrong chance, choice or outcome shows."""
    return Random(repr(fate)).random()


def fate_in(hunt):
    hunter = hunt.hunter and replace(hunt.hunter, at="A1")
    return Fate(hunter, bool(hunt.told("sent_to_city")), delayed=0 in hunt.state.delayed)


@pytest.mark.parametrize(
    ("hunter", "options"),
    [
        (knight(life=1, agility=1), {}),
        (ranger(points=50), {"tracking": 9}),
        (ranger(life=2, dog=True, maiden=True, points=7), {}),
        (ranger(dog=True, maiden=True, unicorn=True), {"dog_takes_wound": True}),
        (amazon(strength=1, points=1, unicorn=True), {}),
    ],
)
@pytest.mark.parametrize("terrain", [each for each in Terrain if each is not Terrain.CITY])
def test_a_prospect_is_worth_what_every_die_through_the_rules_gives(terrain, hunter, options):
    hunt = hunt_on(f"city {terrain}", hunter, knight(), **options)
    truth = best_of_turn(lambda after: arbitrary_worth(fate_in(after)), hunt, walk("B1"))
    prospect = Outlook(hunter, hunt.rules.house).arriving(terrain)
    assert expected(prospect, arbitrary_worth) == pytest.approx(truth)
    ends = fates(prospect, arbitrary_worth)
    assert sum(chance * arbitrary_worth(fate) for chance, fate in ends) == pytest.approx(truth)
