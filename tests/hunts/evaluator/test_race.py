"""Chances in a hunt of several, and the bot that plays by them."""

from random import Random

import pytest
from msgspec.structs import replace

from games.rules import solutions
from games.rules.playout import play_out
from hunts.bots import make_bot
from hunts.bots.planning import PlanningBot
from hunts.evaluator import SOLVER
from hunts.rules.hunter import Role
from tests.hunts.evaluator import reports
from tests.hunts.evaluator.solved import BOARD, evaluator_of, standing, worths
from tests.hunts.rulebook import (
    Hunt,
    amazon,
    hunt_on,
    in_round,
    knight,
    play,
    ranger,
    resign,
    rules_on,
    walk,
)
from tests.hunts.rules.brute_force import outcomes

CHASE = {"pace": "together", "even_roles": True, "renown": True, "chase": True}


def race(*hunters, **options):
    return hunt_on(BOARD, *hunters, tracking=9, **options)


@pytest.fixture
def kept(tmp_path):
    before = solutions.kept_in()
    solutions.keep_in(tmp_path)
    yield tmp_path
    solutions.keep_in(before)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {}),
        (5, {"pace": "together"}),
        (3, {"rounds": 4}),
        (6, {"pace": "together", "warming": True, "rounds": 3}),
        (4, {"warming": True}),
        (4, CHASE),
        (3, CHASE | {"pace": "turns", "rounds": 9}),
    ],
)
def test_chances_add_up_and_the_standing_is_the_best_worth(seats, options):
    rules = rules_on(BOARD, tracking=9, **options)
    evaluator, bots = evaluator_of(rules), [make_bot("easy", rules)] * seats
    for played in play_out(rules, ([*Role] * 2)[:seats], bots, seed=1):
        hunt = Hunt(rules, played.state)
        chances = evaluator.standing(hunt.shown)
        assert min(chances) >= 0
        assert sum(chances) <= 1
        if (seat := hunt.to_act) is not None:
            offered = evaluator.worths(seat, hunt.shown, hunt.actions)
            assert chances == max(offered, key=lambda worth: worth[seat])
    assert chances == [seat == hunt.winner for seat in range(seats)]


@pytest.mark.parametrize(
    "hunters",
    [
        (amazon(at="B1"), knight(at="C1"), ranger(at="B1", maiden=True)),
        (amazon(at="C1", life=1, unicorn=True), amazon(at="B1")),
        (knight(at="B1"), amazon(at="C1", unicorn=True), None, ranger()),
    ],
)
def test_a_worth_is_the_standing_expected_after_it(hunters):
    hunt = race(*hunters)
    for action, worth in zip(hunt.actions, worths(hunt), strict=True):
        after = [(float(chance), standing(each)) for each, chance in outcomes(hunt, action)]
        expected = [sum(part * each[seat] for part, each in after) for seat in range(len(hunters))]
        assert worth == pytest.approx(expected, abs=0.004)


def test_equals_are_about_level_and_the_first_to_move_is_ahead():
    first, second, third = standing(race(*[amazon(at="B1")] * 3))
    assert 0.36 > first > second > third > 0.31


def test_a_leader_at_the_gate_cannot_be_stopped():
    hunt = race(amazon(at="B1"), knight(at="B1", maiden=True, unicorn=True))
    assert standing(hunt) == pytest.approx([0, 1], abs=0.003)


def test_a_resigned_seat_has_no_chance_and_the_last_one_left_has_it_all():
    hunt = resign(race(amazon(), knight(), ranger()), 0)
    assert standing(hunt)[0] == 0
    assert standing(resign(hunt, 2)) == [0, 1, 0]
    assert standing(resign(resign(hunt, 2), 1)) == [0, 0, 0]


def test_points_decide_at_a_limit_and_not_long_before_it():
    hunt = race(amazon(), knight(points=30), rounds=500)
    assert standing(hunt)[0] > 0.5
    assert standing(in_round(500, hunt)) == pytest.approx([0, 1], abs=0.001)


def test_a_tie_at_the_limit_is_nobodys_win():
    hunt = play(race(amazon(at="B1"), amazon(at="B1"), rounds=1), walk("A1"))
    assert worths(hunt)[hunt.actions.index(walk("A1"))] == pytest.approx([0, 0], abs=0.02)


def test_seats_that_wait_for_a_roll_off_share_the_chance():
    hunt = race(amazon(), amazon(), amazon(), warming=True, rounds=1)
    tied = replace(hunt, state=replace(hunt.state, tied=(0, 2)))
    assert [standing(tied)] == worths(tied) == [[0.5, 0, 0.5]]


def test_the_strong_bot_plans_until_the_map_is_solved_and_never_solves_it(kept):
    hunt = hunt_on("city thicket", knight(at="B1", points=49), amazon(), tracking=9)

    def choice(bot):
        return bot.choose(0, hunt.shown, hunt.actions, Random(1))

    assert choice(make_bot("strong", hunt.rules)) == choice(PlanningBot(hunt.rules))
    assert not list(kept.iterdir())
    evaluator = solutions.solved(SOLVER, hunt.rules)
    bots = [make_bot("strong", hunt.rules)] * 2
    before = None
    for seat, action, state, _ in play_out(hunt.rules, ["knight", "ranger"], bots, seed=3):
        if before:
            [taken] = evaluator.worths(seat, before, [action])
            assert taken[seat] == pytest.approx(evaluator.standing(before)[seat], abs=1e-5)
        before = Hunt(hunt.rules, state).shown


def test_a_bot_that_is_sure_to_win_still_heads_home():
    hunt = resign(race(amazon(at="B1", unicorn=True), amazon()), 1)
    for seed in range(5):
        chosen = evaluator_of(hunt.rules).choose(0, hunt.shown, hunt.actions, Random(seed))
        assert chosen == walk("A1")


@pytest.mark.slow
def test_the_reports_print_their_measures(tmp_path, capsys):
    path = tmp_path / "map.json"
    path.write_text('{"name": "Tiny", "rows": [["city", "thicket"]]}')

    def report(name):
        flags = ["--tracking", "9", "--hunts", "1", "--seats", "2", "--processes", "1"]
        reports.main([name, "--map", str(path), *flags])
        return capsys.readouterr().out

    assert "90% to 100%" in report("calibration")
    luck = report("luck")
    assert (luck.count("easy"), luck.count("random")) == (1, 1)
    assert "50.0%" in report("strength")
    assert "A lone hunter's par" in report("par")
