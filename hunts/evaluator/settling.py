"""Value iteration over a map: every cell's lead on every hex.

A sweep goes outwards from the City, as a led Unicorn's worth spreads, and then from the best ground
to the worst, as a search's does. Their number is capped, so every map ends in bounded time.
"""

from itertools import count
from typing import Any

import numpy as np

from hunts.evaluator import usual_chase
from hunts.evaluator.arriving import BARRED, FALL, Arrivals, TurnEnds, ends_of
from hunts.evaluator.blending import Blender
from hunts.evaluator.grid import Grid
from hunts.evaluator.leads import Scale
from hunts.evaluator.sums import Worths, new_table
from hunts.rules import Rules
from hunts.rules.hunter import FULL_LIFE
from hunts.rules.renown import MOST_RENOWN, renown_for
from hunts.rules.state import HouseRules

#: Bounds on the rate. The lower stands for a map that nobody will ever win.
SLOWEST, _QUICKEST = 1e-24, 0.5
#: A pass looks about so many turns ahead, as each hex sees what the one before it has just got.
_TURNS_A_PASS = 2
#: Each visit to a hex takes as long as so many cells more.
_CELLS_A_VISIT = 2_000
#: From so many cells on, it pays to pass over the searching rows alone, which settle more slowly.
_MANY_CELLS = 8_000
#: After so many sweeps the hexes keep their order, since a new one spoils the blend.
_SWEEPS_TO_RANK = 3
_MOST_SWEEPS = 500
_NEVER = -1e6


def hexes_of(rules: Rules[Any]) -> dict[str, int]:
    """Each hex's place in a table: the City first, and then outwards."""
    return {at: place for place, at in enumerate(rules.country.steps_home)}


class Board:
    """Its tables are by hex, row and column."""

    def __init__(self, rules: Rules[Any], grid: Grid, house: HouseRules) -> None:
        country, places = rules.country, hexes_of(rules)
        self._grid, self.shape = grid, (len(places), grid.height, grid.width)
        self._terrains = [country.terrain[at] for at in places]
        self._neighbours = [[places[near] for near in country.neighbours[at]] for at in places]
        self._ends = TurnEnds(*(new_table(grid.height + 2, grid.width) for _ in TurnEnds._fields))
        for each in self._ends:
            each[BARRED] = _NEVER
        parts = [slice(0, grid.height)]
        if grid.size >= _MANY_CELLS:
            parts = [grid.leading, grid.searching]
        self._parts = [Arrivals(grid, p, house, set(self._terrains), self._ends) for p in parts]
        self._delaying = set().union(*(part.delaying for part in self._parts))
        self._renown = np.array([renown_for(each.points) for each in grid.sheets])
        self._pursues = np.array([each.can_capture for each in grid.sheets])
        self._steps_home = [country.steps_home[at] for at in places]
        # Hunters go about one step beyond the nearest Tracks.
        self._ground = country.steps_to_tracks[country.city] + 1
        self._recruits = [grid.cells_of(new)[0][0] for new in grid.recruits]
        # From more Life to less, so that one purchase can follow another.
        self._cures = [self._cures_at(life) for life in range(FULL_LIFE - 1, 0, -1)]

    def track_by(self, house: HouseRules) -> None:
        for part in self._parts:
            part.track_by(house)

    def settle(self, steps: Worths, scale: Scale, *, tolerance: float, most_cells: int) -> Scale:
        """Improves a guess at what each step is worth, and returns the rate that goes with it.

        It stops once a sweep changes the leads by less than a share, or after so many cells.
        """
        blender, passes = Blender(steps, self._parts[-1].rows), len(self._parts) + 1
        cells = 2 * (steps.size + len(self._parts) * len(steps) * _CELLS_A_VISIT)
        for sweeps in count(1):
            if sweeps <= _SWEEPS_TO_RANK:
                best_first = self._ranked(steps)
            before, rate = blender.sample(steps), scale.rate
            self._sweep(steps, scale, best_first)
            gain = self._new_hunter(self._best_step(steps, 0, self._ends.here[:FALL]))
            steps -= gain
            scale = scale._replace(rate=_bounded(rate + gain / (passes * _TURNS_A_PASS), rate))
            change = blender.remember(before, steps, scale.rate, gain)
            if change < tolerance or sweeps >= min(_MOST_SWEEPS, most_cells // cells):
                break
            scale = scale._replace(rate=_bounded(blender.blend(steps), scale.rate))
        return scale

    def steps(
        self, leads: Worths, later: Worths, scale: Scale, rivals: int | None = None
    ) -> Worths:
        """What a step to each hex is worth, given the leads one and two rounds later.

        With `rivals`, which is their Renown, a capture begins a chase.
        """
        steps, (here, delayed, home) = new_table(*self.shape), self._ends
        fall, late_fall = self._new_hunter(leads[0]), self._new_hunter(later[0])
        end, away = _TurnEnd(self._grid, scale), None
        for place, terrain in enumerate(self._terrains):
            if rivals is not None and away != self._steps_home[place]:
                away = self._steps_home[place]
                end = self._end_with_chase(away, scale, rivals)
            if place == 0:
                end(leads[0], fall, home)
            end(leads[place], fall, here)
            if terrain in self._delaying:
                end(later[place], late_fall, delayed)
                end(delayed[:FALL], fall, delayed)
            for part in self._parts:
                part.onto[terrain](steps[place, part.rows])
        return steps

    def leads(self, steps: Worths) -> Worths:
        leads = new_table(*self.shape)
        for place in range(len(steps)):
            self._best_step(steps, place, leads[place])
        return leads

    def _cures_at(self, life: int) -> tuple[Any, ...]:
        """The rows that can buy one, and where that takes them."""
        grid = self._grid
        sheets = enumerate(grid.sheets[grid.searching])
        wounded = {row: each for row, each in sheets if each.life == life and each.can_heal}
        low, high, share = ends_of([grid.rows_of(each.healed()) for each in wounded.values()])
        return np.array(list(wounded)), low, high, share[:, None]

    def _end_with_chase(self, steps_home: int, scale: Scale, rivals: int) -> "_TurnEnd":
        """A rival's capture leaves a chance, and the hunter's own is worth just its chance."""
        table = steps_home, scale.seats, rivals, self._ground
        levels = range(MOST_RENOWN + 1)
        captor = np.take([usual_chase.as_captor(each, *table) for each in levels], self._renown)
        pursuer = np.take([usual_chase.as_pursuer(each, *table) for each in levels], self._renown)
        pursuer[~self._pursues] = usual_chase.as_pursuer(None, *table)
        fallen = usual_chase.as_pursuer(0, 0, *table[1:])
        end = _TurnEnd(self._grid, scale)
        end.add_chase(captor, pursuer, fallen)
        return end

    def _new_hunter(self, in_city: Worths) -> float:
        return float(in_city.take(self._recruits).max())

    def _ranked(self, steps: Worths) -> list[int]:
        worths = steps[:, self._grid.searching].sum(axis=(1, 2))
        return list(np.argsort(-worths, kind="stable").tolist())

    def _sweep(self, steps: Worths, scale: Scale, best_first: list[int]) -> None:
        end, (here, delayed, home) = _TurnEnd(self._grid, scale), self._ends
        passes: list[tuple[Arrivals, Any]] = [(self._parts[0], range(len(steps)))]
        passes += [(self._parts[-1], best_first)] * len(self._parts)
        best, by_hex = here[:FALL], list(steps)
        for part, order in passes:
            end(self._best_step(by_hex, 0, best), 0, home)
            for place in order:
                terrain = self._terrains[place]
                end(self._best_step(by_hex, place, best), 0, here)
                if terrain in self._delaying:
                    end(best, 0, delayed)
                part.onto[terrain](by_hex[place][part.rows])

    def _best_step(self, steps: Any, place: int, best: Worths) -> Worths:
        """Into `best`."""
        near = self._neighbours[place]
        np.maximum(steps[near[0]], steps[near[-1]], out=best)
        for each in near[1:-1]:
            np.maximum(best, steps[each], out=best)
        if place == 0:
            best[self._grid.leading] = 1
            for rows, low, high, share in self._cures:
                best[rows] = np.maximum(best[rows], best[low] + share * (best[high] - best[low]))
        return best


class _TurnEnd:
    """Takes a turn's toll off the leads on one hex, and fills in the row for a fall."""

    def __init__(self, grid: Grid, scale: Scale) -> None:
        self._grid, self._scale = grid, scale
        self._searching = scale.toll(leading=False)
        self._kept: Any = None
        self._cost: Any = np.array(self._searching.cost, np.float32)
        # A lone hunter keeps the whole lead, and pays the same with the Unicorn as without.
        if scale.seats > 1:
            self._kept, self._cost = np.empty((2, grid.height, grid.width), np.float32)
            self._kept[grid.searching], self._cost[grid.searching] = self._searching
            self._kept[grid.leading], self._cost[grid.leading] = scale.toll(leading=True)

    def add_chase(self, captor: Any, pursuer: Any, fallen: float) -> None:
        """The chances in one: by row, and for a hunter who has fallen."""
        lost, lead_of = 1 - self._searching.kept, self._scale.lead_of
        searching, leading = self._grid.searching, self._grid.leading
        self._kept[leading] = 0
        self._cost[leading] = -lead_of(captor[leading, None])
        self._cost[searching] = -lost * lead_of(pursuer[searching, None])
        self._searching = self._searching._replace(cost=-lost * lead_of(fallen))

    def __call__(self, leads: Worths, fall: float, ends: Worths) -> None:
        rows = ends[:FALL]
        if self._kept is not None:
            leads = np.multiply(leads, self._kept, out=rows)
        np.subtract(leads, self._cost, out=rows)
        ends[FALL] = fall * self._searching.kept - self._searching.cost


def _bounded(rate: float, last: float) -> float:
    return min(max(rate, last / 2, SLOWEST), _QUICKEST)
