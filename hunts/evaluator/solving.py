"""From a map and its house rules to the tables that are kept."""

from typing import Any

import numpy as np

from games.rules.evaluation import Solution
from hunts.evaluator.arriving import Worths
from hunts.evaluator.grid import Grid, Shares
from hunts.evaluator.layout import RACES, Layout
from hunts.evaluator.leads import Scale
from hunts.evaluator.settling import SLOWEST, Board
from hunts.rules import Rules

#: Sweeping stops once it changes the leads by less than this share.
_CLOSE, _CLOSE_FOR_A_RACE = 6e-5, 3e-4
#: Or after so many cells for one table, which bounds the time on any map.
_MOST_WORK, _MOST_ROUGH_WORK = 1_000_000_000, 200_000_000
#: Each visit to a hex takes as long as so many cells more.
_CELLS_A_VISIT = 2_000
_MOST_SWEEPS = 1_000


def solve(rules: Rules[Any]) -> Solution:
    """`alone` is by round, cell and hex, and `race` the same for each size of race."""
    layout = Layout(rules)
    board = Board(rules, layout.race, layout.house_in(layout.rounds[-1]))
    steps, scale = np.zeros(board.shape, np.float32), Scale(1, SLOWEST)
    hexes, count = len(steps), len(layout.rounds)
    race = np.empty((len(RACES), count, layout.race.size, hexes), np.float16)
    settled = []
    for seats in (1, *RACES):
        close = _CLOSE if seats == 1 else _CLOSE_FOR_A_RACE
        leads, scale = _settle(board, steps, scale._replace(seats=seats), close, _MOST_ROUGH_WORK)
        settled.append((leads, scale))
    for table, (leads, _) in zip(race, settled[1:], strict=True):
        table[-1] = _by_cell(leads)
    scales = [scale for _, scale in settled]
    if layout.alone is layout.race:
        alone = np.empty(race.shape[1:], np.float32)
        alone[-1] = _by_cell(settled[0][0])
        _go_back_through_rounds(rules, layout, settled, [alone, *race])
    else:
        rough = settled[0][0]
        del settled, steps, leads
        board = Board(rules, layout.alone, layout.house_in(1))
        steps = _steps_from(_refined(rough, layout.race, layout.alone), board, scales[0])
        leads, scales[0] = _settle(board, steps, scales[0], _CLOSE, _MOST_WORK)
        alone = np.ascontiguousarray(_by_cell(leads))[None]
    return {"alone": alone, "race": race, "rates": np.array([each.rate for each in scales])}


def _settle(
    board: Board, steps: Worths, scale: Scale, tolerance: float, work: int
) -> tuple[Worths, Scale]:
    sweeps = min(_MOST_SWEEPS, work // (steps.size + _CELLS_A_VISIT * len(steps)))
    return board.settle(steps, scale, tolerance=tolerance, most_sweeps=sweeps)


def _steps_from(leads: Worths, board: Board, scale: Scale) -> Worths:
    return board.steps(leads, leads, scale)


def _go_back_through_rounds(
    rules: Rules[Any], layout: Layout, settled: list[tuple[Worths, Scale]], tables: list[Any]
) -> None:
    """From the warmest round to the first, each from the two after it."""
    ahead = [(leads, leads) for leads, _ in settled]
    house = None
    for round_ in range(layout.rounds[-1] - 1, 0, -1):
        if house != layout.house_in(round_):
            house = layout.house_in(round_)
            board = Board(rules, layout.race, house)
        for number, (_, scale) in enumerate(settled):
            leads = board.leads(board.steps(*ahead[number], layout.scale_in(round_, scale)))
            ahead[number] = leads, ahead[number][0]
            if round_ in layout.rounds:
                tables[number][layout.rounds.index(round_)] = _by_cell(leads)


def _by_cell(leads: Worths) -> Worths:
    return leads.reshape(len(leads), -1).T


def _refined(leads: Worths, rough: Grid, fine: Grid) -> Worths:
    sheets = fine.sheets()
    refined = _spread([rough.rows_of(sheet) for sheet in sheets], rough.height) @ leads
    table = np.empty((len(leads), fine.height, fine.width), np.float32)
    for role in fine.strengths:
        rows = [row for row, sheet in enumerate(sheets) if sheet.role is role]
        columns = [rough.columns_of(role, *build) for build in fine.builds(role)]
        table[:, rows] = refined[:, rows] @ _spread(columns, rough.width).T
    return table


def _spread(places: list[Shares], count: int) -> Worths:
    matrix = np.zeros((len(places), count), np.float32)
    for row, shares in zip(matrix, places, strict=True):
        for place, share in shares:
            row[place] = share
    return matrix
