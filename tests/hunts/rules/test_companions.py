"""The Ranger's Dog and the Maiden."""

import pytest

from tests.hunts.rulebook import (
    ANSWER,
    FIGHT,
    FLEE,
    LOSE,
    PASS_BY,
    PAY,
    TAKE_POINTS,
    TAME,
    WIN,
    amazon,
    explore,
    knight,
    meet,
    play,
    ranger,
)

#: The Maiden's die, who holds her, and his points.
CAPTORS = [(1, "robber", 1), (2, "black_hunter", 4), (3, "dragon", 10)]


def beat_wild_dog(hunter):
    return play(meet("wild_dog", hunter, dice=[6]), FIGHT, dice=WIN)


def answer(hunter, *dice, **options):
    return play(meet("maiden", hunter, knight(), **options), ANSWER, dice)


def test_a_ranger_who_beats_a_wild_dog_tames_it_or_takes_the_point():
    hunt = beat_wild_dog(ranger())
    assert hunt.actions == [TAME, TAKE_POINTS]
    assert play(hunt, TAME).hunter == ranger(at="B1", dog=True)
    assert play(hunt, TAKE_POINTS).hunter == ranger(at="B1", points=1)


def test_a_wild_dog_beaten_after_a_chase_or_a_failed_flight_can_be_tamed_too():
    chased = play(meet("wild_dog", ranger(), dice=[1, *WIN]), FIGHT, dice=WIN)
    fled = play(meet("wild_dog", ranger(), dice=[6]), FLEE, dice=LOSE + WIN)
    assert chased.actions == fled.actions == [TAME, TAKE_POINTS]


@pytest.mark.parametrize("hunter", [knight(), amazon(), ranger(dog=True)])
def test_anyone_else_just_takes_the_point(hunter):
    hunt = beat_wild_dog(hunter)
    assert (hunt.hunter.points, hunt.hunter.dog, hunt.offers) == (1, hunter.dog, {"walk"})


def test_the_dog_helps_in_a_chase_but_not_in_a_flight_or_a_fight():
    lion = meet("lion", ranger(dog=True))
    hunts = (
        meet("deer", ranger(dog=True), dice=WIN),
        play(lion, FLEE, WIN),
        play(lion, FIGHT, WIN),
    )
    assert [hunt.told("contest")[0]["hunter_total"] for hunt in hunts] == [6 + 4 + 1, 6 + 4, 6 + 3]


def test_a_wounded_ranger_loses_his_dog_and_the_life():
    hunt = play(meet("lion", ranger(dog=True)), FIGHT, dice=[3, 2])
    assert hunt.hunter == ranger(at="B1", life=3)


def test_by_the_house_rule_the_dog_takes_the_wound_and_the_unicorn_stays():
    hunter = ranger(life=1, dog=True, maiden=True, unicorn=True)
    hunt = play(meet("lion", hunter, dog_takes_wound=True), FIGHT, dice=LOSE)
    assert hunt.hunter == ranger(at="B1", life=1, maiden=True, unicorn=True)


def test_by_the_house_rule_a_captor_still_takes_the_maiden_and_so_the_unicorn():
    hunter = ranger(dog=True, maiden=True, unicorn=True)
    hunt = play(meet("dragon", hunter, dog_takes_wound=True), FIGHT, dice=LOSE)
    assert hunt.hunter == ranger(at="B1")


def test_the_house_rule_does_nothing_without_a_dog_or_without_a_wound():
    hunt = play(meet("lion", ranger(), dog_takes_wound=True), FIGHT, dice=LOSE)
    assert hunt.hunter == ranger(at="B1", life=3)
    hunt = meet("black_hunter", ranger(dog=True, points=3), dog_takes_wound=True)
    assert play(hunt, FIGHT, dice=LOSE).hunter == ranger(at="B1", dog=True)


@pytest.mark.parametrize(("points", "left"), [(8, 3), (2, 0)])
def test_passing_by_a_cry_costs_5_points(points, left):
    hunt = play(meet("maiden", knight(points=points), ranger()), PASS_BY)
    assert (hunt.hunter, hunt.to_act) == (knight(at="B1", points=left), 1)


@pytest.mark.parametrize(("die", "captor", "points"), CAPTORS)
def test_only_a_won_fight_frees_her_from_a_captor(die, captor, points):
    hunt = answer(amazon(strength=6), die)
    assert (hunt.state.encounter.foe, hunt.actions) == (captor, [FIGHT, FLEE])
    freed = amazon(at="B1", strength=6, points=points, maiden=True)
    assert play(hunt, FIGHT, dice=WIN).hunter == freed
    assert play(hunt, FLEE, dice=LOSE + WIN).hunter == freed
    assert play(hunt, FLEE, dice=WIN).hunter == amazon(at="B1", strength=6)
    assert play(hunt, FIGHT, dice=LOSE).hunter == amazon(at="B1", strength=6, life=3)


def test_a_captor_has_his_usual_price_and_toll():
    assert play(answer(amazon(points=5), 1), PAY).hunter == amazon(at="B1", points=2)
    assert play(answer(amazon(points=5), 2), FIGHT, dice=LOSE).hunter == amazon(at="B1")


@pytest.mark.parametrize("foe", ["robber", "black_hunter", "dragon"])
def test_the_same_foe_met_on_a_table_holds_no_maiden(foe):
    assert not play(meet(foe, knight(strength=9)), FIGHT, dice=WIN).hunter.maiden


@pytest.mark.parametrize("die", range(1, 7))
def test_a_lost_maiden_comes_along_on_an_even_die(die):
    hunt = answer(knight(), 4, die)
    assert (hunt.hunter, hunt.to_act) == (knight(at="B1", maiden=die in (2, 4, 6)), 1)


def test_a_witch_sends_the_hunter_to_the_city():
    hunt = answer(ranger(maiden=True), 5)
    assert (hunt.hunter, hunt.to_act) == (ranger(at="A1", maiden=True), 1)


def test_mimicry_is_a_fight_with_a_leucrotta_rolled_at_once():
    assert answer(knight(), 6, 3, 4, 3, 5).hunter == knight(at="B1", points=7)
    assert answer(knight(), 6, 3, 3).hunter == knight(at="B1", life=3)


@pytest.mark.parametrize(
    ("foe", "after"),
    [
        ("robber", amazon(at="B1", life=3, points=6)),
        ("dragon", amazon(at="B1", life=3, points=6)),
        ("black_hunter", amazon(at="B1")),
        ("lion", amazon(at="B1", life=3, points=6, maiden=True)),
        ("leucrotta", amazon(at="B1", life=3, points=6, maiden=True)),
    ],
)
def test_three_foes_take_the_maiden_besides_the_wound_or_the_toll(foe, after):
    assert play(meet(foe, amazon(points=6, maiden=True)), FIGHT, dice=LOSE).hunter == after


def test_another_maiden_stays_and_counts_as_losing_one():
    hunt = answer(knight(maiden=True, unicorn=True), 4, 2)
    assert hunt.hunter == knight(at="B1", maiden=True)
    assert hunt.told("maiden_lost")


def test_a_first_maiden_does_not_scare_the_unicorn():
    assert answer(amazon(unicorn=True), 4, 2).hunter == amazon(at="B1", maiden=True, unicorn=True)


def test_a_player_who_leads_the_unicorn_is_warned_before_answering():
    assert meet("maiden", knight(maiden=True, unicorn=True)).odds(ANSWER)["risks_unicorn"]
    assert not meet("maiden", knight(maiden=True)).odds(ANSWER)["risks_unicorn"]


@pytest.mark.parametrize("terrain", ["river", "swamp"])
@pytest.mark.parametrize("die", range(1, 7))
def test_water_takes_the_maiden_on_an_even_die(terrain, die):
    hunt = explore(terrain, knight(maiden=True), dice=[2, die])
    assert hunt.hunter == knight(at="B1", life=3, maiden=die in (1, 3, 5))


@pytest.mark.parametrize("terrain", ["river", "swamp"])
def test_no_die_is_rolled_for_the_maiden_of_a_drowned_hunter(terrain):
    assert explore(terrain, knight(life=1, maiden=True), dice=[2]).hunter is None


def test_a_river_snake_is_no_danger_to_the_maiden():
    hunt = explore("river", knight(maiden=True), dice=[4, 2])
    assert hunt.hunter == knight(at="B1", life=3, maiden=True)
