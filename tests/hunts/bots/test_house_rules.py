"""Bots, surveys and the model of time under version 2 of the rules."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

import pytest

from games.rules.playout import play_out
from hunts.bots import make_bot
from hunts.bots.timing import BEATS, PAUSES, TimedMove, time_hunt
from hunts.maps.builtins import builtin_maps
from hunts.maps.survey import play_hunt, survey_hunts, survey_lengths
from hunts.rules.hunter import Role
from tests.hunts.rulebook import FIGHT, hunt_on, knight, rows_of, rules_on, walk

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
    winners = {each.role for each in survey_hunts(maidenless, {"even_roles": True}, range(9))}
    assert winners == set(Role)


@pytest.mark.parametrize(("seats", "hunts"), [(2, 100), (6, 40)])
def test_with_all_three_rules_a_hunt_fits_an_evening_and_is_still_an_adventure(seats, hunts):
    lengths = survey_lengths(STANDARD, ALL_THREE, seats, range(hunts))
    assert median(each.rounds for each in lengths) >= 15
    assert sum(each.rounds <= 40 for each in lengths) >= 0.95 * hunts
    assert sum(each.minutes <= 20 for each in lengths) >= 0.95 * hunts
    assert median(each.time.idle for each in lengths) <= 0.5


def test_a_length_counts_turns_rounds_and_decisions_and_says_if_it_was_given_up():
    far = rows_of("city meadow meadow meadow meadow meadow forest")
    (ended,) = survey_lengths(far, {"rounds": 3}, 2, [1])
    assert (ended.turns, ended.rounds, ended.given_up) == (6, 3, False)
    assert ended.minutes * 60 > 5 * ended.decisions >= 30
    assert survey_lengths(far, ALL_THREE, 2, [1], cap=5)[0].given_up


def move(seat, action, *turns):
    """It takes a second to play out."""
    begun = [{"type": "turn", "seat": each} for each in turns]
    return TimedMove(
        seat,
        action,
        [{"type": "sent_to_city", "seat": seat}, {"type": "tie", "seat": seat}, *begun],
    )


@pytest.mark.parametrize(("ahead", "seconds"), [(False, 23), (True, 18)])
def test_together_a_round_lasts_as_long_as_its_slowest_turn(ahead, seconds):
    step = walk("A1")
    # Seat 0 takes two moves in the first round, and seat 1 in the second.
    moves = [move(0, step), move(0, FIGHT), move(1, step, 0, 1), move(1, step), move(1, FIGHT)]
    time = time_hunt(moves, 2, together=True, ahead=ahead)
    assert time == pytest.approx((seconds / 60, 1 - 5 * 6 / (2 * seconds)))


def test_with_turns_every_move_holds_everyone_up():
    moves = [move(0, walk("A1")), move(0, FIGHT, 1), move(1, walk("A1"))]
    assert time_hunt(moves, 2, together=False).minutes * 60 == pytest.approx(3 * 6 + 1.5)


def test_the_beats_are_the_tables():
    scripts = (Path(__file__).parents[3] / "static/hunts").rglob("*.js")
    (beats,) = re.findall(r"const BEATS = {(.*?)}", "".join(map(Path.read_text, scripts)), re.S)
    assert {name: int(each) for name, each in re.findall(r"(\w+): (\d+)", beats)} == BEATS


def test_the_pauses_are_the_tables():
    script = (Path(__file__).parents[3] / "static/games/room/stage/cues.js").read_text()
    (pauses,) = re.findall(r"const PAUSES = {(.*?)}", script, re.S)
    assert PAUSES.items() <= {n: int(ms) for n, ms in re.findall(r"(\w+): (\d+)", pauses)}.items()


def test_a_held_throw_and_a_ceremony_take_their_time():
    fall = TimedMove(0, FIGHT, [{"type": "fell", "seat": 0}], held_throws=1)
    assert time_hunt([fall], 1, together=False).minutes * 60 == pytest.approx(5 + 4.2 + 2.2)
