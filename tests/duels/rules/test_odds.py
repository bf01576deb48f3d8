from collections import Counter
from itertools import product

import pytest

from duels.rules import LIFE
from duels.rules.stopping import best_stop
from tests.duels.rulebook import (
    PASS,
    ROLL,
    RULES,
    STRIKE,
    TRADE,
    card,
    discard,
    duel_of,
    edition,
    elien,
    gaet,
    hero,
    missed,
    offered,
    play,
    rules_for,
    strike_with,
)
from tests.support.written import WrittenChance


def odds(duel, action):
    return RULES.odds(duel)[offered(duel).index(action)]


def by_brute_force(duel, action, dice):
    """Plays the action with every value of every die."""
    gains = Counter(
        RULES.play(duel, action, WrittenChance(values)).state.successes - duel.successes
        for values in product(range(1, 7), repeat=dice)
    )
    one, two, rolls = gains[1], gains[2], gains.total()
    return {"chance": (one + two) / rolls, "one": one / rolls, "two": two / rolls, "at_stake": 3}


def test_three_swords_give_one_success_in_384_rolls_and_two_in_84():
    told = odds(duel_of(elien()), ROLL)
    assert (told["one"], told["two"]) == (384 / 1296, 84 / 1296)


@pytest.mark.parametrize("name", LIFE)
def test_the_odds_of_a_roll_are_those_of_every_roll_played_out(name):
    duel = duel_of(hero(name), successes=2)
    assert odds(duel, ROLL) == by_brute_force(duel, ROLL, dice=4)


@pytest.mark.parametrize(
    "dice", ["sword magic magic sword", "magic arrow sword sword", "arrow arrow sword magic"]
)
def test_the_odds_of_changing_the_dice_are_those_of_every_change_played_out(dice):
    duel = missed(gaet("diorkh", "second_birth", "singing_weapon"), dice, elien(), successes=2)
    thrown = {"diorkh": 1, "second_birth": 4, "singing_weapon": 0}
    assert len(offered(duel)) == 7
    for action in offered(duel)[1:]:
        assert odds(duel, action) == by_brute_force(duel, action, thrown[action["card"]])


def test_strikes_tell_their_damage_past_an_air_bell():
    attacker = elien("kutakh", "cup_of_hoomer", "sign", life=20)
    duel = duel_of(attacker, gaet(life=10, air_bell=True), successes=3)
    assert odds(duel, STRIKE) == {"damage": 4, "lethal": False}
    assert odds(duel, strike_with("kutakh")) == {"damage": 10, "lethal": True}
    assert odds(duel, strike_with("cup_of_hoomer")) == {"damage": 4, "lethal": False, "regains": 2}
    assert odds(duel, TRADE) == {"at_stake": 4}
    assert odds(duel, card("sign")) == {"at_stake": 9}


def test_defences_tell_what_would_land():
    duel = play(duel_of(elien(), gaet("sands", "icy_waters"), successes=3), STRIKE)
    assert odds(duel, PASS) == {"damage": 7, "lethal": False}
    assert odds(duel, card("sands")) == {"damage": 5, "lethal": False}
    assert odds(duel, card("icy_waters")) == {"damage": 7, "lethal": False, "returns": 3}


def test_other_actions_tell_what_there_is_to_tell():
    duel = missed(elien("arrows_of_alash", "everonoths"), successes=3)
    assert [told.get("damage") for told in RULES.odds(duel)] == [None, 2, 7]
    assert odds(duel, PASS) == {"at_stake": 7}
    assert odds(duel_of(elien("honey", life=31)), card("honey")) == {"regains": 1}
    assert odds(duel_of(elien("bat", "sign", "sands", "honey")), discard("bat")) == {}


def test_only_four_swords_make_a_roll_at_two_successes_worth_it():
    assert [best_stop(RULES.edition, name) for name in ("shet", "elien", "gaet")] == [2, 2, 3]


def test_the_best_stop_looks_past_the_next_roll():
    assert best_stop(rules_for(edition(damage=[1, 3, 3, 3, 100])).edition, "elien") == 5
