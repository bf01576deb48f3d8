"""Finding the Unicorn, leading it, losing it and bringing it home."""

from itertools import product

import pytest

from tests.hunts.rulebook import (
    ANSWER,
    FIGHT,
    FLEE,
    LOSE,
    PAY,
    WIN,
    amazon,
    explore,
    hunt_on,
    knight,
    meet,
    play,
    ranger,
    resign,
    walk,
)


@pytest.mark.parametrize(
    ("options", "dog", "least", "times_in_36"),
    [
        ({}, False, 11, 3),
        ({}, True, 10, 6),
        ({"tracking": 11}, False, 11, 3),
        ({"tracking": 9}, False, 9, 10),
        ({"tracking": 9}, True, 8, 15),
    ],
)
def test_tracking_on_every_pair_of_dice(options, dog, least, times_in_36):
    for dice in product(range(1, 7), repeat=2):
        hunt = meet("tracks", ranger(dog=dog, maiden=True), dice=dice, **options)
        assert hunt.hunter.unicorn == (sum(dice) >= least)
        assert hunt.told("tracking")[0]["chance"] == times_in_36 / 36


@pytest.mark.parametrize(
    "hunter", [amazon(), knight(maiden=True), ranger(maiden=True), knight(points=50)]
)
def test_who_captures_it_and_at_no_cost(hunter):
    after = meet("tracks", hunter, dice=[5, 6]).hunter
    assert (after.unicorn, after.points, after.maiden) == (True, hunter.points, hunter.maiden)


@pytest.mark.parametrize("hunter", [knight(points=49), ranger(dog=True)])
def test_anyone_else_sees_it_leave(hunter):
    hunt = meet("tracks", hunter, dice=[6, 6])
    assert hunt.told("unicorn_left")
    assert not hunt.hunter.unicorn


def test_it_gives_4_strength_and_4_agility_which_the_sheet_does_not_show():
    lion = meet("lion", knight(unicorn=True))
    hunts = (
        meet("deer", knight(unicorn=True), dice=WIN),
        play(lion, FLEE, WIN),
        play(lion, FIGHT, WIN),
    )
    assert [hunt.told("contest")[0]["hunter_total"] for hunt in hunts] == [12, 12, 15]
    assert hunts[2].hunter == knight(at="B1", points=5, unicorn=True)


def test_it_runs_off_from_a_wound():
    assert play(meet("lion", amazon(unicorn=True)), FIGHT, LOSE).hunter == amazon(at="B1", life=3)


@pytest.mark.parametrize(("terrain", "dice"), [("river", [2, 2]), ("wasteland", [5, 5])])
def test_it_runs_off_with_a_lost_maiden_even_from_an_amazon(terrain, dice):
    assert not explore(terrain, amazon(maiden=True, unicorn=True), dice=dice).hunter.unicorn


def test_it_runs_off_when_the_black_hunter_takes_the_maiden_with_no_wound():
    hunt = meet("black_hunter", amazon(points=1, maiden=True, unicorn=True))
    assert play(hunt, FIGHT, dice=LOSE).hunter == amazon(at="B1")


def test_it_stays_when_the_points_that_captured_it_are_gone():
    hunt = play(meet("robber", knight(points=50, unicorn=True)), PAY)
    assert hunt.hunter == knight(at="B1", points=25, unicorn=True)


@pytest.mark.parametrize(("figure", "die"), [("life", 4), ("strength", 5), ("agility", 6)])
def test_its_bonus_does_not_save_a_hunter_whose_own_figure_is_0(figure, die):
    hunt = explore("spring", amazon(unicorn=True, **{figure: 1}), dice=[die])
    assert hunt.hunter is None
    assert hunt.told("unicorn_fled")


def test_the_first_to_bring_it_into_the_city_wins_at_once():
    hunt = hunt_on("city forest", amazon(at="B1", unicorn=True), knight(points=99))
    hunt = play(hunt, walk("A1"))
    assert (hunt.winner, hunt.to_act, hunt.actions) == (0, None, [])
    assert hunt.events[-1] == {"type": "ended", "seat": 0, "role": "amazon", "reason": "unicorn"}


def test_being_sent_to_the_city_with_it_wins_too():
    assert meet("sorcerer", amazon(unicorn=True), knight(), dice=[6]).winner == 0
    assert play(meet("maiden", amazon(unicorn=True), knight()), ANSWER, dice=[5]).winner == 0


def test_while_anyone_leads_it_tracks_are_cold_and_no_dice_are_rolled():
    assert meet("tracks", amazon(), knight(at="B1", unicorn=True)).told("tracks_cold")
    assert meet("tracks", amazon(unicorn=True)).told("tracks_cold")


def test_a_resigned_players_unicorn_is_free_to_be_found_again():
    hunt = resign(hunt_on("city forest", amazon(), knight(at="B1", unicorn=True)), 1)
    assert hunt.told("unicorn_fled")
    assert play(hunt, walk("B1"), dice=[6, 6, 6]).hunter.unicorn


def test_the_table_is_shown_who_leads_the_unicorn_and_the_way_home():
    def leading(*hunters):
        hunt = hunt_on("city field forest \n field field forest", *hunters)
        return hunt.rules.show_state(hunt.state, frozenset())["leading"]

    assert leading(knight(), amazon(at="B2")) is None
    assert leading(knight(), amazon(at="B2", unicorn=True)) == {
        "seat": 1,
        "bonus": 4,
        "nearer": ["B1", "A2"],
        "way": ["B1", "A1"],
    }
