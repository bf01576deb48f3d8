"""From a map and its house rules to the tables that are kept.

A race is solved on the coarse grid, for a few numbers of seats. A warming trail is solved backwards
from its warmest round. Some rounds are kept, and the others are read off.
"""

from typing import Any, NamedTuple

import numpy as np

from games.rules.evaluation import Solution
from games.rules.workers import give_memory_back
from hunts.evaluator.grid import Grid, Shares
from hunts.evaluator.layout import MOST_CELLS, RACES, Layout, usual_renown
from hunts.evaluator.leads import Scale
from hunts.evaluator.settling import SLOWEST, Board
from hunts.evaluator.sums import Worths, new_table
from hunts.rules import Rules


class _Effort(NamedTuple):
    """Sweeping stops once it changes the leads by less than a share, or after so many cells."""

    tolerance: float
    cells: int


_ALONE, _FINELY_ALONE = _Effort(1e-4, 600_000_000), _Effort(5e-4, 1_000_000_000)
_FOR_A_RACE = _Effort(5e-4, 200_000_000)
#: Enough for a first guess at the finer grid, and at a race.
_FOR_A_GUESS = _Effort(3e-2, 600_000_000)
#: The last round is settled without the chase, which so many rounds more bring into it.
_ROUNDS_TO_LEARN_THE_CHASE = 6

_Settled = tuple[Worths, Scale]


def solve(rules: Rules[Any]) -> Solution:
    """`alone` is by round, cell and hex, and `race` the same for each size of race."""
    layout = Layout(rules)
    solution, guess = _solve_roughly(rules, layout)
    if guess:
        leads, scale = _settle_finely(rules, layout, *guess)
        solution["alone"] = np.ascontiguousarray(_by_cell(leads))[None]
        solution["rates"][0] = scale.rate
    return solution


def _solve_roughly(rules: Rules[Any], layout: Layout) -> tuple[dict[str, Any], _Settled | None]:
    """Also a lone hunter's steps, if those are only a guess at a finer grid."""
    refines, last = layout.alone is not layout.race, layout.house_in(layout.rounds[-1])
    board = Board(rules, layout.race, last)
    give_memory_back()
    shape = len(layout.rounds), layout.race.size, len(rules.country.terrain)
    alone, race = np.empty(shape, np.float32), np.empty((len(RACES), *shape), np.float16)
    steps, scale, rates, guess = new_table(*board.shape), Scale(1, SLOWEST), [], None
    # Every race starts from the one before.
    for seats, table in zip((1, *RACES), (alone, *race), strict=True):
        effort = _FOR_A_RACE if seats > 1 else _FOR_A_GUESS if refines else _ALONE
        board.track_by(last)
        leads, scale = _settle(board, steps, scale._replace(seats=seats), effort)
        if effort is _FOR_A_GUESS:
            guess = steps.copy(), scale
        rates.append(scale.rate)
        _go_back_through_rounds(board, layout, (leads, scale), table, chase=rules.variant.chase)
    return {"alone": alone, "race": race, "rates": np.array(rates)}, guess


def _settle_finely(rules: Rules[Any], layout: Layout, rough: Worths, scale: Scale) -> _Settled:
    board = Board(rules, layout.alone, layout.house_in(1))
    give_memory_back()
    steps = _refined(rough, layout.race, layout.alone)
    # Among few hexes a sweep changes little even far from the answer, and costs little.
    effort = _FINELY_ALONE._replace(tolerance=_FINELY_ALONE.tolerance * steps.size / MOST_CELLS)
    return _settle(board, steps, scale, effort)


def _settle(board: Board, steps: Worths, scale: Scale, effort: _Effort) -> _Settled:
    scale = board.settle(steps, scale, tolerance=effort.tolerance, most_cells=effort.cells)
    return board.leads(steps), scale


def _go_back_through_rounds(
    board: Board, layout: Layout, settled: _Settled, table: Any, *, chase: bool
) -> None:
    """From the warmest round to the first, each from the two after it."""
    (leads, scale), last = settled, layout.rounds[-1]
    table[-1], later = _by_cell(leads), leads
    for round_ in [*[last] * (chase * _ROUNDS_TO_LEARN_THE_CHASE), *range(last - 1, 0, -1)]:
        board.track_by(layout.house_in(round_))
        rivals = usual_renown(round_) if chase and scale.seats > 1 else None
        steps = board.steps(leads, later, layout.scale_in(round_, scale), rivals)
        later = leads
        leads = board.leads(steps)
        if round_ in layout.rounds:
            table[layout.rounds.index(round_)] = _by_cell(leads)


def _by_cell(leads: Worths) -> Worths:
    return leads.reshape(len(leads), -1).T


def _refined(steps: Worths, rough: Grid, fine: Grid) -> Worths:
    sheets = fine.sheets
    refined = _spread([rough.rows_of(sheet) for sheet in sheets], rough.height) @ steps
    table = new_table(len(steps), fine.height, fine.width)
    for role in fine.strengths:
        rows = [row for row, sheet in enumerate(sheets) if sheet.role is role]
        columns = [rough.columns_of(role, *build) for build in fine.builds(role)]
        spread = _spread(columns, rough.width).T
        for fine_hex, rough_hex in zip(table, refined, strict=True):
            fine_hex[rows] = rough_hex[rows] @ spread
    return table


def _spread(places: list[Shares], count: int) -> Worths:
    matrix = np.zeros((len(places), count), np.float32)
    for row, shares in zip(matrix, places, strict=True):
        for place, share in shares:
            row[place] = share
    return matrix
