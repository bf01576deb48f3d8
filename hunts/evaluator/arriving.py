"""The rules' tree of outcomes for each terrain, turned into sums over every cell at once."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, reduce
from operator import attrgetter, methodcaller
from typing import Any, NamedTuple, cast

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from hunts.evaluator.grid import Grid, Shares
from hunts.evaluator.sums import Mix, Sums, Worths, mixed, new_table
from hunts.rules.contests import chance_by_lead
from hunts.rules.encounters import chance_to_track
from hunts.rules.foes import FOES, Foe
from hunts.rules.hunter import Contest, Hunter
from hunts.rules.outcomes import Ending, Forecast, Outcomes, Throw
from hunts.rules.state import HouseRules
from hunts.rules.terrain import Terrain

#: Two rows follow the grid's own in what a turn's end is worth: a fall, and a choice not on offer.
FALL, BARRED = -2, -1


class TurnEnds(NamedTuple):
    """What it is worth to end a turn with each sheet."""

    here: Worths
    delayed: Worths
    sent_home: Worths


class _Contested(NamedTuple):
    foe: Foe
    contest: Contest
    won: Any
    lost: Any


class _Tracked(NamedTuple):
    won: Any
    lost: Any


class _ForAnyBuild(Forecast):
    """It leaves open the chances of contests and tracking, so a tree serves a row in any round."""

    def tracking(self, found: Outcomes, lost: Outcomes) -> Outcomes:
        return cast("Outcomes", _Tracked(found, lost))

    def contest(self, foe: Foe, contest: Contest, won: Outcomes, lost: Outcomes) -> Outcomes:
        return cast("Outcomes", _Contested(foe, contest, won, lost))


class Arrivals:
    """What it is worth to step onto a terrain, making the best of every choice there.

    It is for some `rows` of the grid, and reads `ends` as they are at each call.
    """

    def __init__(
        self, grid: Grid, rows: slice, house: HouseRules, terrains: set[Terrain], ends: TurnEnds
    ) -> None:
        self.rows, self._grid, self._ends = rows, grid, ends
        self._sheets = grid.sheets[rows]
        self._unchanged = {name: table[rows] for name, table in ends._asdict().items()}
        self._sums = Sums(self._kinds[1], grid.width)
        self._tracking = new_table(len(self._sheets), grid.width)
        self._known: dict[Any, Mix] = {}
        with _collector_paused():
            totals = self._totals(house, terrains)
        #: By terrain, what fills a table with the worths of those rows.
        self.onto = {kind: self._sums.way_to(total) for kind, total in totals.items()}
        delayed = self._sums.given(self._unchanged["delayed"])
        #: The terrains for which `ends.delayed` is read.
        self.delaying = {kind for kind in totals if self._sums.needs(totals[kind], delayed)}
        del self._sums, self._known
        self.track_by(house)

    def track_by(self, house: HouseRules) -> None:
        """From now on. Only the total that tracking needs may differ from the first rules."""
        self._tracking[:] = _column([chance_to_track(each, house) for each in self._sheets])

    def _totals(self, house: HouseRules, terrains: set[Terrain]) -> dict[Terrain, int]:
        forecasts = [_ForAnyBuild(sheet, house) for sheet in self._sheets]
        # All are held until the last is read, since their parts are known by identity.
        trees = {kind: [each.arriving(kind) for each in forecasts] for kind in sorted(terrains)}
        return {kind: self._sums.total(self._read(trees[kind])) for kind in trees}

    def _read(self, nodes: Sequence[Any]) -> Mix:
        """The same place in each row's tree. An ending there stands for all of others' branches."""
        fork = next((each for each in nodes if each and type(each) is not Ending), None)
        key = np.fromiter(map(id, nodes), np.uintp).tobytes()
        if key not in self._known:
            self._known[key] = self._fork(fork, nodes) if fork else {self._ending(nodes): 1}
        return self._known[key]

    def _fork(self, fork: Any, nodes: Sequence[Any]) -> Mix:
        sums = self._sums

        def part(branch_of: Callable[[Any], Any]) -> Mix:
            return self._read([n if type(n) is Ending else branch_of(n) for n in nodes])

        def either(chance: int) -> Mix:
            won, lost = (sums.total(part(attrgetter(each))) for each in ("won", "lost"))
            return {sums.blend(lost, won, chance): 1}

        if isinstance(fork, _Tracked):
            return either(sums.given(self._tracking))
        if isinstance(fork, _Contested):
            chance = self._chance(fork.foe, fork.contest)
            if fork.contest is Contest.FIGHT:
                return either(sums.weight(chance))
            return mixed((chance, part(attrgetter("won"))), (1 - chance, part(attrgetter("lost"))))
        if not isinstance(fork, Throw):
            answers = dict.fromkeys(a for each in nodes if isinstance(each, dict) for a in each)
            return reduce(sums.better, (part(methodcaller("get", each)) for each in answers))
        # Only contests and tracking have chances that differ from one sheet to the next.
        return mixed(
            *(
                (ways / fork.ways, part(lambda each, face=face: each.branches[face][1]))  # type: ignore[misc]
                for face, (ways, _) in enumerate(fork.branches)
            )
        )

    def _chance(self, foe: Foe, contest: Contest) -> Worths:
        """By kind and column."""
        leads = self._bonuses[contest] - FOES[foe].bonus_in(contest)
        chances = [chance_by_lead(lead) for lead in range(leads.min(), leads.max() + 1)]
        by_kind: Worths = np.array(chances, np.float32)[leads - leads.min()]
        return by_kind

    @cached_property
    def _kinds(self) -> tuple[list[Hunter], list[int]]:
        """A sheet of each kind that contests tell apart, and each row's place among them."""
        kinds = [(each.role, each.dog, each.unicorn) for each in self._sheets]
        examples = dict(zip(kinds, self._sheets, strict=True))
        return list(examples.values()), list(map(list(examples).index, kinds))

    @cached_property
    def _bonuses(self) -> dict[Contest, NDArray[np.intp]]:
        """By kind and column."""
        builds = [
            [replace(kind, strength=s, agility=a) for s, a in self._grid.builds(kind.role)]
            for kind in self._kinds[0]
        ]
        return {
            contest: np.array([[each.bonus_in(contest) for each in row] for row in builds])
            for contest in Contest
        }

    def _ending(self, endings: Sequence[Ending | None]) -> int:
        grid, pairs = self._grid, list(zip(self._sheets, endings, strict=True))
        sheet, example = next(((s, e) for s, e in pairs if e and e.hunter), (None, None))
        if sheet is None or example is None or example.hunter is None:
            raise ValueError("no sheet survives this outcome")
        name = "sent_home" if example.sent_home else "delayed" if example.delayed else "here"
        source = getattr(self._ends, name)
        change = example.hunter.strength - sheet.strength, example.hunter.agility - sheet.agility
        if any(change):
            return self._read_off(source, *self._shifted(*change))
        low, high, share = ends_of(
            [
                grid.rows_of(ending.hunter)
                if ending and ending.hunter
                else [(grid.height + 2 + (FALL if ending else BARRED), 1.0)]
                for ending in endings
            ]
        )
        if np.array_equal(low, range(grid.height)[self.rows]) and not share.any():
            return self._sums.given(self._unchanged[name])
        return self._read_off(source, low, high, _column(share))

    def _read_off(self, source: Worths, low: Any, high: Any, share: Worths) -> int:
        sums = self._sums
        if not share.any():
            return sums.taken(source, low)
        return sums.blend(sums.taken(source, low), sums.taken(source, high), sums.fixed(share))

    def _shifted(self, strength: int, agility: int) -> tuple[Any, Any, Worths]:
        """The cells for an ending that changes one of those two figures, and nothing else."""
        grid, (kinds, kind_of_row) = self._grid, self._kinds

        def columns(kind: Hunter, s: int, a: int) -> Shares:
            if replace(kind, strength=s, agility=a).fallen:
                return [(FALL, 1.0)]
            return grid.columns_of(kind.role, s, a)

        by_kind = (
            ends_of([columns(kind, s + strength, a + agility) for s, a in grid.builds(kind.role)])
            for kind in kinds
        )
        low, high, share = (np.array(each)[kind_of_row] for each in zip(*by_kind, strict=True))
        rows = np.arange(grid.height)[self.rows, None] * grid.width
        low, high = (np.where(at == FALL, grid.size, at + rows) for at in (low, high))
        return low, high, share


def ends_of(places: list[Shares]) -> tuple[NDArray[np.intp], NDArray[np.intp], Worths]:
    """For each the lower place, the higher, and the higher's share."""
    low, high = (np.array([each[end][0] for each in places]) for end in (0, -1))
    return low, high, np.array([1 - each[0][1] for each in places], np.float32)


def _column(figures: Any) -> Worths:
    return np.array(figures, np.float32)[:, None]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Trees hold no rings, and searching them for some takes a third as long as growing them."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
