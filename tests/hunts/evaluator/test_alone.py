"""A lone hunter's turns."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from hunts.evaluator import SOLVER
from hunts.evaluator.arriving import BARRED, FALL, Arrivals, TurnEnds
from hunts.evaluator.grid import Detail, Grid
from hunts.rules.outcomes import Forecast
from hunts.rules.terrain import Terrain
from hunts.rules.weighing import best_worth
from tests.hunts.evaluator.reports import against_brute_force
from tests.hunts.evaluator.solved import BOARD, evaluator_of, standing, worths
from tests.hunts.rulebook import (
    HEAL,
    amazon,
    hunt_on,
    in_round,
    knight,
    play,
    resign,
    rules_on,
    walk,
)
from tests.hunts.rules.brute_force import outcomes


def test_pars_and_steps_are_those_of_brute_force():
    pars, errors = against_brute_force(rules_on("city thicket", tracking=9), seed=1, positions=200)
    for ours, exact in pars:
        assert ours == pytest.approx(exact, rel=0.002)
    assert errors[-1] < 0.02


def test_the_sums_over_all_cells_are_each_sheets_own_outcomes():
    rules, rng = rules_on(BOARD, dog_takes_wound=True), Random(1)
    grid = Grid(rules, Detail(4, 3, 25))
    tables = np.random.default_rng(1).random((3, grid.height + 2, grid.width), np.float32)
    tables[:, FALL], tables[:, BARRED] = 0.6, -1e6
    summed = {terrain: np.empty((grid.height, grid.width), np.float32) for terrain in Terrain}
    for rows in (grid.searching, grid.leading):
        arrivals = Arrivals(grid, rows, rules.house, set(Terrain), TurnEnds(*tables))
        for terrain, sums in summed.items():
            arrivals.onto[terrain](sums[rows])

    def worth(ending):
        if ending.hunter is None:
            return 0.6
        table = tables[2 if ending.sent_home else int(ending.delayed)]
        return sum(table.item(cell) * share for cell, share in grid.cells_of(ending.hunter))

    for row, sheet in rng.sample(list(enumerate(grid.sheets)), 80):
        column, (strength, agility) = rng.choice(list(enumerate(grid.builds(sheet.role))))
        forecast = Forecast(replace(sheet, strength=strength, agility=agility), rules.house)
        for terrain, sums in summed.items():
            expected = best_worth(forecast.arriving(terrain), worth)
            assert sums[row, column] == pytest.approx(expected, abs=1e-5)


def test_a_map_that_takes_thousands_of_turns_settles():
    """By the real rules, die by die, a turn and what is left after it add up to the standing."""
    hunt = hunt_on("city" + " river" * 9 + " thicket", amazon())
    [par] = standing(hunt)
    assert par > 2000
    assert expected_turns(hunt, walk("B1")) == pytest.approx(par, abs=0.02)


@pytest.mark.parametrize(
    "hunter", [None, amazon(life=1, points=20), knight(at="C1", maiden=True, unicorn=True)]
)
def test_a_worth_is_the_turns_expected_after_it_with_missed_ones(hunter):
    hunt = hunt_on(BOARD, hunter, tracking=9)
    assert standing(hunt) == min(worths(hunt))
    for action, [worth] in zip(hunt.actions, worths(hunt), strict=True):
        assert worth == pytest.approx(expected_turns(hunt, action), abs=0.05)


def expected_turns(hunt, action):
    turns_taken = evaluator_of(hunt.rules).turns_taken
    return sum(
        float(chance) * (turns_taken(after.events) + standing(after)[0])
        for after, chance in outcomes(hunt, action)
    )


def test_healing_beats_walking_out_on_one_life():
    hunt = hunt_on(BOARD, amazon(life=1, points=30), tracking=9)
    assert hunt.actions[worths(hunt).index(min(worths(hunt)))] == HEAL


def test_the_step_home_is_one_turn_and_the_end_none():
    hunt = hunt_on(BOARD, amazon(at="B1", unicorn=True), tracking=9)
    assert standing(hunt) == [1]
    assert standing(play(hunt, walk("A1"))) == standing(resign(hunt, 0)) == [0]


def test_a_limit_bounds_the_turns_and_a_far_one_changes_nothing():
    limits = [hunt_on(BOARD, amazon(), tracking=9, rounds=n) for n in (1, 10, 100_000, None)]
    one, ten, far, none = (standing(hunt)[0] for hunt in limits)
    assert one == 1
    assert 5 < ten < 10
    assert far == pytest.approx(none)


def test_a_warming_trail_shortens_the_hunt_until_it_is_warmest():
    hunt = hunt_on(BOARD, amazon(), tracking=9, warming=True)
    turns = [standing(in_round(number, hunt))[0] for number in (1, 7, 13, 19, 500)]
    assert standing(hunt_on(BOARD, amazon(), tracking=9))[0] > turns[0] > turns[1] > turns[2]
    assert turns[2] > turns[3] == turns[4]


def test_rooms_share_a_solution_unless_the_map_or_the_chances_differ():
    def subject(board=BOARD, **options):
        return SOLVER.subject(rules_on(board, **options))

    assert subject() == subject(pace="together", rounds=9, odds=False)
    changed = [subject(**{rule: True}) for rule in ("dog_takes_wound", "even_roles", "warming")]
    assert len({subject(), subject("city forest brush"), subject(tracking=9), *changed}) == 6


def test_the_solver_and_the_bots_are_imported_without_numpy():
    program = "import sys, hunts.bots, hunts.evaluator; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
