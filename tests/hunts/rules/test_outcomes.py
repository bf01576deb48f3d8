"""The model of outcomes, and the stakes read from it, against every die through the rules."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from hunts.rules.outcomes import Forecast
from hunts.rules.state import HouseRules
from hunts.rules.terrain import TABLES
from hunts.rules.weighing import all_endings, best_endings, best_worth
from tests.hunts.rulebook import ANSWER, amazon, hunt_on, in_round, knight, meet, play, ranger, walk
from tests.hunts.rules.brute_force import best_of_turn, outcomes

HOLDINGS = ("life", "points", "dog", "maiden", "unicorn", "strength", "agility")
SWITCHED_ON = {
    rule: True for rule, printed in HouseRules._field_defaults.items() if printed is False
}
LEADER = ranger(maiden=True, unicorn=True)


def arbitrary_worth(*ending):
    """Different for every ending, so that any wrong chance, choice or outcome shows."""
    return Fraction(Random(repr(ending)).getrandbits(30))


def worth_by_the_rules(hunt):
    beaten = any(each["contest"] == "fight" and not each["won"] for each in hunt.told("contest"))
    return arbitrary_worth(
        hunt.hunter and replace(hunt.hunter, at="A1"),
        bool(hunt.told("sent_to_city")),
        0 in hunt.state.delayed,
        beaten,
        bool(hunt.told("maiden_joined")),
    )


def worth_by_the_model(ending):
    return arbitrary_worth(*ending[:5])


@pytest.mark.parametrize(
    ("hunter", "rival", "options"),
    [
        (knight(life=1, agility=1, points=9, points_to_capture=9), knight(), {"warming": True}),
        (ranger(life=2, dog=True, maiden=True, points=7), amazon(unicorn=True), {}),
        (ranger(dog=True, maiden=True, unicorn=True), knight(), SWITCHED_ON),
        (ranger(strength=1), knight(), {}),
        (ranger(points=50), knight(), {"tracking": 9}),
        (amazon(strength=1, points=1, unicorn=True), knight(), {}),
    ],
)
@pytest.mark.parametrize("terrain", TABLES)
def test_a_step_is_worth_exactly_what_every_die_gives(terrain, hunter, rival, options):
    hunt = in_round(16, hunt_on(f"city {terrain}", hunter, rival, **options))
    truth = best_of_turn(worth_by_the_rules, hunt, walk("B1"))
    forecast = Forecast(hunter, hunt.rules.house_in(hunt.state.round), cold=rival.unicorn)
    tree = forecast.arriving(terrain)
    assert best_worth(tree, worth_by_the_model) == truth, "Mend hunts/rules/outcomes.py"
    ends = list(best_endings(tree, worth_by_the_model))
    assert sum(chance * worth_by_the_model(ending) for chance, ending in ends) == truth
    assert {ending for _, ending in ends} <= set(all_endings(tree))


def ends_of(hunt, action):
    for after, _ in outcomes(hunt, action):
        if after.state.encounter:
            yield from (end for answer in after.actions for end in ends_of(after, answer))
        else:
            yield after


def lost_in(end, hunter):
    if end.hunter:
        return {name for name in HOLDINGS if getattr(end.hunter, name) < getattr(hunter, name)}
    held = {name for name in ("points", "dog", "maiden", "unicorn") if getattr(hunter, name)}
    return held | {end.told("fell")[0]["figure"]}


@pytest.mark.parametrize(
    "hunter", [knight(), LEADER, ranger(life=1, strength=1, dog=True, maiden=True, points=8)]
)
@pytest.mark.parametrize("what", ["hut", "maiden", "robber", "black_hunter", "dragon"])
def test_the_stakes_are_all_that_any_die_and_any_later_choice_can_cost(what, hunter):
    hunt = play(hunt_on("city hut", hunter), walk("B1")) if what == "hut" else meet(what, hunter)
    for action in hunt.actions:
        ends, stakes = list(ends_of(hunt, action)), hunt.shown["stakes"][action["type"]]
        assert set(stakes["may_lose"]) == set().union(*(lost_in(end, hunter) for end in ends))
        assert stakes["fatal"] == any(end.hunter is None for end in ends)


def test_a_second_maiden_costs_the_unicorn_even_when_all_goes_well():
    cry = meet("maiden", replace(LEADER, agility=1, strength=9), odds=False)
    assert cry.shown["stakes"]["answer"]["win_costs"] == ["unicorn"]
    assert play(cry, ANSWER, [1]).shown["stakes"] == {
        "fight": {"may_lose": ["unicorn"], "win_costs": ["unicorn"], "fatal": False},
        "flee": {"may_lose": ["unicorn"], "win_costs": [], "fatal": False},
    }


def test_a_cry_may_cost_the_dog_and_the_unicorn_of_a_hunter_with_no_maiden():
    stakes = meet("maiden", ranger(dog=True, unicorn=True)).shown["stakes"]
    assert stakes["answer"] == {
        "may_lose": ["life", "dog", "unicorn"],
        "win_costs": [],
        "fatal": False,
    }


def test_walks_have_no_stakes():
    assert hunt_on("city forest", LEADER).shown["stakes"] == {}
