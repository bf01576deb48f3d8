"""Which throws are held, and which moments stand out."""

from itertools import product

import pytest

from tests.hunts.rulebook import FIGHT, FLEE, LOSE, WIN, amazon, knight, meet, play, ranger


def held(hunt):
    return hunt.rules.held_throws(hunt.state, hunt.events)


def highlights(hunt):
    found = hunt.rules.highlights(hunt.events)
    return [(hunt.events[each["event"]]["type"], each["kind"], each["weight"]) for each in found]


def test_tracking_is_held_and_says_what_the_dice_need():
    hunt = meet("tracks", ranger(dog=True), dice=[4, 6])
    (throw,) = held(hunt)
    assert throw["needs"] == {"total": 10, "last_die": 6}
    assert [hunt.events[throw[end]]["value"] for end in ("first", "last")] == [4, 6]


@pytest.mark.parametrize(
    ("hunter", "foe", "options", "stake"),
    [
        (knight(), "lion", {}, None),
        (knight(life=2), "lion", {}, None),
        (knight(life=1), "lion", {}, "life"),
        (knight(life=1), "black_hunter", {}, "life"),
        (knight(life=1, points=3), "black_hunter", {}, None),
        (ranger(life=1, dog=True), "lion", {}, "life"),
        (ranger(life=1, dog=True), "lion", {"dog_takes_wound": True}, None),
        (amazon(unicorn=True), "lion", {}, "unicorn"),
        (amazon(unicorn=True, points=3), "black_hunter", {}, None),
        (ranger(unicorn=True, maiden=True, points=3), "black_hunter", {}, "unicorn"),
    ],
)
def test_a_fight_is_held_for_what_was_at_stake_however_it_went(hunter, foe, options, stake):
    attacked = meet(foe, hunter, **options)
    for dice in (WIN, LOSE):
        stakes = [each["needs"]["stake"] for each in held(play(attacked, FIGHT, dice))]
        assert stakes == ([stake] if stake else [])


def test_the_die_that_a_fight_needs_is_the_least_that_wins():
    attacked = meet("lion", ranger(life=1))
    for foes, own in product(range(1, 7), repeat=2):
        tied = foes + 5 == own + 3
        hunt = play(attacked, FIGHT, [foes, own, *WIN * tied])
        assert len(held(hunt)) == 1 + tied
        won_at_once = not tied and hunt.told("contest")[0]["won"]
        assert (own >= held(hunt)[0]["needs"]["last_die"]) == won_at_once


def test_a_flight_and_a_foregone_fight_are_not_held():
    assert held(play(meet("lion", knight(life=1)), FLEE, WIN)) == []
    assert held(play(meet("dragon", ranger(life=1)), FIGHT, WIN)) == []


@pytest.mark.parametrize("die", [1, 2])
def test_a_snake_is_held_only_for_a_last_life(die):
    assert [each["kind"] for each in held(meet("snake", knight(life=1), dice=[die]))] == ["snake"]
    assert held(meet("snake", knight(life=2), dice=[die])) == []
    assert held(meet("snake", amazon(life=2, unicorn=True), dice=[die])) == []


def test_the_capture_the_escape_and_a_fall_take_the_stage():
    assert highlights(meet("tracks", amazon(), dice=[6, 6])) == [("unicorn_captured", "capture", 3)]
    assert highlights(meet("tracks", amazon(), dice=[1, 1])) == [("tracking", "lost_trail", 1)]
    beaten = play(meet("lion", amazon(life=1, unicorn=True)), FIGHT, LOSE)
    assert highlights(beaten) == [("unicorn_fled", "escape", 3), ("fell", "fall", 3)]
    assert highlights(meet("lion", amazon())) == []
