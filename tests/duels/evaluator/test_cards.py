from dataclasses import replace
from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from duels.evaluator import SOLVER
from games.rules.playout import RandomBot, play_out
from tests.duels.rulebook import (
    A_MISS,
    BOTH,
    PASS,
    ROLL,
    RULES,
    SPECTATOR,
    STRIKE,
    card,
    discard,
    duel_of,
    elien,
    gaet,
    missed,
    offered,
    play,
    shown,
    strike_with,
)
from tests.support.written import WrittenChance


def own(duel):
    return shown(duel, frozenset({duel.to_act}))


def choice(evaluator, duel):
    return evaluator.choose(duel.to_act, own(duel), offered(duel), Random(0))


def worth(evaluator, duel, action):
    return evaluator.worths(duel.to_act, own(duel), [action])[0][duel.to_act]


@pytest.fixture(scope="module")
def states(evaluator):
    moves = play_out(RULES, ("elien", "gaet"), (evaluator, RandomBot()), 5)
    return [move.state for move in moves]


def test_a_spectators_standing_is_the_same_whatever_the_hidden_cards(evaluator, solution):
    strong = duel_of(elien("kutakh", "sign"), gaet("cup_of_hoomer"), ("sands",), successes=2)
    weak = duel_of(elien("cup_of_hoomer", "sands"), gaet("kutakh"), ("sign",), successes=2)
    fresh = SOLVER.evaluator(RULES, solution)
    assert evaluator.standing(own(strong))[0] > evaluator.standing(own(weak))[0] + 0.03
    assert evaluator.standing(shown(strong)) == fresh.standing(shown(weak))


def test_a_hidden_card_is_one_of_those_that_the_discard_leaves(evaluator):
    def strike(*discarded):
        duel = duel_of(elien(life=2), gaet("honey", life=7), successes=3, discard=discarded)
        return worth(evaluator, duel, STRIKE)

    assert strike() < strike("sands") < strike("sands", "sands") == 1


def test_a_card_is_worth_what_the_position_makes_of_it(evaluator):
    def gain(life):
        with_it = duel_of(elien("sword_of_ellat", life=5), gaet(life=life), successes=1)
        without = duel_of(elien(life=5), gaet(life=life), successes=1)
        return evaluator.standing(own(with_it))[0] - evaluator.standing(own(without))[0]

    assert gain(3) > 5 * gain(22) > gain(1) == 0


def test_the_standing_is_the_best_worth_and_is_certain_only_at_the_end(evaluator, states):
    for duel in states[:-1]:
        worths = evaluator.worths(duel.to_act, own(duel), offered(duel))
        assert evaluator.standing(own(duel)) == max(worths, key=lambda each: each[duel.to_act])
    assert all(0 < evaluator.standing(shown(duel))[0] < 1 for duel in states[:-10:7])
    end = states[-1]
    assert evaluator.standing(shown(end)) == [seat == end.winner for seat in (0, 1)]


def test_the_end_of_a_turn_is_worth_about_the_next_standing(evaluator, states):
    gaps = [
        evaluator.standing(shown(after, BOTH))[0]
        - evaluator.worths(before.turn, shown(before, BOTH), [PASS])[0][0]
        for before, after in pairwise(states)
        if before.phase == "miss" and not before.must_discard and after == play(before, PASS)
    ]
    assert len(gaps) > 5
    assert fmean(map(abs, gaps)) < 0.02


def test_a_roll_is_worth_the_mean_standing_after_it(evaluator):
    duel = duel_of(elien("second_birth", "singing_weapon"), gaet("sands"), successes=2)
    deck = [each for each in RULES.edition.deck() if each != "sands"]
    deck.remove("second_birth")
    deck.remove("singing_weapon")
    rng, standings = Random(1), []
    for dice in product(range(1, 7), repeat=4):
        dealt = replace(duel, deck=tuple(rng.sample(deck, 4)))
        after = RULES.play(dealt, ROLL, WrittenChance(list(dice), ())).state
        standings.append(evaluator.standing(shown(after, BOTH))[0])
    rolled = evaluator.worths(0, shown(duel, BOTH), [ROLL])[0][0]
    assert rolled == pytest.approx(fmean(standings), abs=0.005)


@pytest.mark.parametrize(
    ("duel", "best"),
    [
        (
            duel_of(elien("sword_of_ellat"), gaet(life=3), successes=1),
            strike_with("sword_of_ellat"),
        ),
        (duel_of(elien("everonoths"), gaet(life=3), successes=2), STRIKE),
        (missed(elien("diorkh", "arrows_of_alash"), A_MISS, gaet(life=2)), card("arrows_of_alash")),
        (
            play(duel_of(elien(), gaet("icy_waters", "sands", life=7), successes=3), STRIKE),
            card("sands"),
        ),
        (missed(gaet("diorkh"), "sword sword magic arrow", elien(), 2), card("diorkh", die=3)),
        (missed(elien("singing_weapon"), "magic arrow arrow sword"), PASS),
        (duel_of(elien(life=4), gaet(life=22), successes=2), ROLL),
        (duel_of(elien(), successes=4), STRIKE),
        (duel_of(elien("everonoths"), successes=4), ROLL),
        (duel_of(elien("air_bell", "sign", "bat", life=3), gaet(life=12)), card("air_bell")),
        (duel_of(elien("honey", life=2), gaet(life=12)), card("honey")),
    ],
)
def test_the_best_action(evaluator, duel, best):
    assert choice(evaluator, duel) == best


def test_the_card_that_would_save_this_roll_is_not_the_one_to_discard(evaluator):
    duel = duel_of(elien("sign", "air_bell", "bat"), deck=("everonoths",), successes=4)
    duel = play(duel, ROLL, "card sword magic arrow")
    cost = evaluator.standing(own(duel))[0] - worth(evaluator, duel, discard("everonoths"))
    assert cost > 5 * evaluator.margin(shown(duel, SPECTATOR))
