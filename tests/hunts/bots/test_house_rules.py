"""Bots, surveys and the model of time under version 2 of the rules."""

from collections import Counter
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from games.rules.playout import Played, play_out
from hunts.bots import make_bot
from hunts.maps.builtins import builtin_maps
from hunts.maps.survey import decisions_in_a_row, play_hunt, survey_hunt, survey_lengths
from hunts.rules.hunter import Role
from tests.hunts.rulebook import FIGHT, hunt_on, knight, rows_of, rules_on

ALL_THREE = {"pace": "together", "even_roles": True, "warming": True}
STANDARD, GROVE = (builtin_maps()[name]["rows"] for name in ("standard", "grove"))
LEVELS = pytest.mark.parametrize("level", ["easy", "strong"])


@LEVELS
@pytest.mark.parametrize("rounds", [None, 14])
def test_bots_play_to_a_winner(level, rounds):
    rules = rules_on(GROVE, **ALL_THREE, rounds=rounds)
    assert play_hunt(rules, list(Role), [make_bot(level, rules)] * 3, seed=1).role


@LEVELS
def test_a_bot_throws_the_roll_off(level):
    hunt = hunt_on("city forest", knight(), knight(), **ALL_THREE, rounds=1)
    hunt = replace(hunt, state=replace(hunt.state, tied=(0, 1)))
    chosen = make_bot(level, hunt.rules).choose(0, hunt.shown, hunt.actions, Random(1))
    assert chosen == {"type": "roll_off"}


def test_moves_arrive_in_a_fair_order_that_the_seed_fixes():
    rules = rules_on(GROVE, pace="together", rounds=1)

    def movers(seed):
        moves = play_out(rules, list(Role), [make_bot("easy", rules)] * 3, seed)
        return [move.seat for move in moves][1:]

    assert movers(7) == movers(7)
    firsts = Counter(movers(seed)[0] for seed in range(150))
    assert all(35 < firsts[seat] < 65 for seat in range(3))


def test_a_survey_plays_with_the_gifts():
    maidenless = rows_of("city swamp swamp")
    winners = {survey_hunt(maidenless, {"even_roles": True}, seed).role for seed in range(9)}
    assert winners == set(Role)


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "hunts"), [(2, 100), (6, 40)])
def test_with_all_three_rules_a_hunt_fits_an_evening_and_is_still_an_adventure(seats, hunts):
    lengths = survey_lengths(STANDARD, ALL_THREE, seats, range(hunts))
    assert median(each.rounds for each in lengths) >= 15
    assert sum(each.rounds <= 40 for each in lengths) >= 0.95 * hunts
    assert sum(each.minutes <= 20 for each in lengths) >= 0.95 * hunts
    assert median(each.idle for each in lengths) <= 0.5


def test_a_length_counts_turns_rounds_and_minutes_and_says_if_it_was_given_up():
    far = rows_of("city meadow meadow meadow meadow meadow forest")
    (ended,) = survey_lengths(far, {"rounds": 3}, 2, [1])
    assert (ended.turns, ended.rounds, ended.given_up) == (6, 3, False)
    assert (ended.minutes * 60, ended.idle) == pytest.approx((9 * 7, 0.5)), "nine decisions"
    assert survey_lengths(far, ALL_THREE, 2, [1], cap=5)[0].given_up


def move(seat, *turns):
    """It begins those seats' turns."""
    return Played(seat, FIGHT, None, [{"type": "turn", "seat": each} for each in turns])


def test_together_a_round_lasts_as_long_as_its_slowest_turn():
    # Seat 0 takes two moves in the first round, and seat 1 in the second.
    assert decisions_in_a_row([move(0), move(0), move(1, 0, 1), move(1), move(0), move(1)]) == 4


def test_with_turns_every_move_holds_everyone_up():
    assert decisions_in_a_row([move(0), move(0, 1), move(1)]) == 3
