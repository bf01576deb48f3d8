"""Chases, flights and fights, with every foe's figures."""

from fractions import Fraction

import pytest

from hunts.rules.contests import chance_by_lead
from tests.hunts.rulebook import (
    FIGHT,
    FLEE,
    LET_GO,
    LOSE,
    PAY,
    WIN,
    amazon,
    knight,
    meet,
    play,
    ranger,
)

#: Strength, Agility, points, and what it does on each die: Runs, Attacks or Flies off.
#: One letter alone means that no die is rolled.
PRINTED = {
    "deer": (1, 6, 1, "R"),
    "wolf": (2, 5, 2, "RRRRAA"),
    "wild_dog": (1, 5, 1, "RRRRRA"),
    "boar": (3, 3, 2, "RRRAAA"),
    "lizard": (4, 3, 4, "R"),
    "leopard": (4, 5, 4, "RRRRAA"),
    "bear": (5, 3, 5, "RRRAAA"),
    "lion": (5, 4, 5, "A"),
    "tiger": (6, 5, 6, "RRAAAA"),
    "leucrotta": (6, 7, 7, "A"),
    "griffin": (7, 8, 8, "FFAAAA"),
    "dragon": (10, 4, 10, "A"),
    "robber": (2, 3, 1, "A"),
    "black_hunter": (4, 4, 4, "A"),
}
BEHAVIOURS = [
    (foe, [die] if len(ways) > 1 else [], way)
    for foe, (*_, ways) in PRINTED.items()
    for die, way in enumerate(ways, 1)
]
#: Between equals, a tie and then the narrowest win or loss: any other figure upsets them.
BARELY_WIN, BARELY_LOSE = [3, 3, 3, 4], [3, 3, 4, 3]


def equal_of(foe):
    strength, agility, *_ = PRINTED[foe]
    return amazon(strength=strength, agility=agility)


def facing(foe, hunter):
    """Attacked by it, or else having caught it up."""
    dice = {"R": WIN, "A": []}.get(PRINTED[foe][-1], [6])
    return meet(foe, hunter, knight(), dice=dice)


@pytest.mark.parametrize(("foe", "behaviour", "way"), BEHAVIOURS)
def test_every_behaviour_die(foe, behaviour, way):
    chase = BARELY_WIN if way == "R" else []
    hunt = meet(foe, equal_of(foe), dice=[*behaviour, *chase])
    assert hunt.offers == {"R": {"fight", "let_go"}, "A": {"fight", "flee"}, "F": {"walk"}}[way]


@pytest.mark.parametrize(("foe", "behaviour"), [each[:2] for each in BEHAVIOURS if each[2] == "R"])
def test_a_foe_that_wins_the_chase_is_gone_at_no_cost(foe, behaviour):
    hunt = meet(foe, equal_of(foe), knight(), dice=[*behaviour, *BARELY_LOSE])
    assert (hunt.hunter.life, hunt.hunter.points, hunt.to_act) == (4, 0, 1)


@pytest.mark.parametrize("foe", PRINTED)
def test_a_won_fight_brings_the_foes_points(foe):
    hunt = play(facing(foe, equal_of(foe)), FIGHT, dice=BARELY_WIN)
    assert (hunt.hunter.life, hunt.hunter.points, hunt.to_act) == (4, PRINTED[foe][2], 1)


@pytest.mark.parametrize("foe", PRINTED)
def test_a_lost_fight_wounds_and_ends_the_encounter(foe):
    hunt = play(facing(foe, equal_of(foe)), FIGHT, dice=BARELY_LOSE)
    assert (hunt.hunter.life, hunt.hunter.points, hunt.to_act) == (3, 0, 1)
    assert hunt.offers == {"walk"}


@pytest.mark.parametrize("foe", [foe for foe in PRINTED if "A" in PRINTED[foe][-1]])
def test_a_flight_compares_agility_and_a_failed_one_leads_straight_into_the_fight(foe):
    attacked = facing(foe, equal_of(foe))
    escaped = play(attacked, FLEE, dice=BARELY_WIN)
    assert (escaped.hunter, escaped.to_act) == (attacked.hunter, 1)
    assert play(attacked, FLEE, dice=BARELY_LOSE + BARELY_WIN).hunter.points == PRINTED[foe][2]
    assert play(attacked, FLEE, dice=BARELY_LOSE + BARELY_LOSE).hunter.life == 3


def test_the_foe_rolls_first_and_ties_are_rolled_again_for_as_long_as_they_last():
    hunt = play(meet("lion", ranger()), FIGHT, dice=[1, 3, 4, 6, 2, 5])
    assert [die["side"] for die in hunt.told("die")] == ["foe", "hunter"] * 3
    assert [(tie["foe_total"], tie["hunter_total"]) for tie in hunt.told("tie")] == [(6, 6), (9, 9)]
    [contest] = hunt.told("contest")
    assert (contest["foe_total"], contest["hunter_total"], contest["won"]) == (7, 8, True)


def test_a_foe_that_was_caught_up_may_be_let_go():
    hunt = play(meet("deer", ranger(), knight(), dice=WIN), LET_GO)
    assert (hunt.hunter, hunt.to_act) == (ranger(at="B1"), 1)


@pytest.mark.parametrize(("points", "left"), [(1, 0), (2, 1), (7, 3), (10, 5)])
def test_the_robber_takes_half_the_points_rounded_up(points, left):
    hunt = meet("robber", knight(points=points, maiden=True), ranger())
    assert hunt.offers == {"fight", "flee", "pay"}
    hunt = play(hunt, PAY)
    assert (hunt.hunter, hunt.to_act) == (knight(at="B1", points=left, maiden=True), 1)


def test_only_the_robber_is_bought_off_and_only_with_a_point():
    assert meet("robber", knight()).offers == {"fight", "flee"}
    assert meet("black_hunter", knight(points=9)).offers == {"fight", "flee"}


def test_after_a_failed_flight_it_is_too_late_to_pay():
    hunt = play(meet("robber", amazon(points=8)), FLEE, dice=LOSE + LOSE)
    assert (hunt.hunter, hunt.offers) == (amazon(at="B1", life=3, points=8), {"walk"})


def test_the_black_hunter_takes_all_points_in_place_of_a_wound():
    hunter = ranger(points=23, dog=True, unicorn=True)
    hunt = play(meet("black_hunter", hunter), FIGHT, dice=LOSE)
    assert hunt.hunter == ranger(at="B1", dog=True, unicorn=True)


def test_the_black_hunter_wounds_a_hunter_with_no_points():
    hunt = play(meet("black_hunter", ranger(dog=True, unicorn=True)), FIGHT, dice=LOSE)
    assert hunt.hunter == ranger(at="B1", life=3)


def test_the_chance_to_win_a_contest_by_lead():
    printed = "0 0 1/34 1/11 3/16 10/31 1/2 21/31 13/16 10/11 33/34 1 1"
    assert [chance_by_lead(lead) for lead in range(-6, 7)] == list(map(Fraction, printed.split()))
