"""The rules' tree of outcomes for each terrain, turned into sums over every cell at once."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from hunts.evaluator.grid import Grid, Shares
from hunts.rules.contests import chance_by_lead
from hunts.rules.encounters import chance_to_track
from hunts.rules.foes import FOES, Foe
from hunts.rules.hunter import Contest, Hunter
from hunts.rules.outcomes import Ending, Forecast, Outcomes, Throw
from hunts.rules.state import HouseRules
from hunts.rules.terrain import Terrain

Worths: TypeAlias = NDArray[np.float32]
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
    found: Any
    lost: Any


class _ForAnyBuild(Forecast):
    """It leaves open the chances of contests and tracking, so a tree serves a row in any round."""

    def tracking(self, found: Outcomes, lost: Outcomes) -> Outcomes:
        return cast("Outcomes", _Tracked(found, lost))

    def contest(self, foe: Foe, contest: Contest, won: Outcomes, lost: Outcomes) -> Outcomes:
        return cast("Outcomes", _Contested(foe, contest, won, lost))


class _Sum(NamedTuple):
    """`work` takes its parts' worths, or the turn's ends if it has no parts."""

    work: Callable[..., Worths]
    parts: tuple[int, ...] = ()


class Arrivals:
    """What it is worth to step onto a terrain, making the best of every choice there."""

    def __init__(self, grid: Grid, house: HouseRules, terrains: set[Terrain]) -> None:
        self._grid, self._sheets = grid, grid.sheets()
        self._sums: list[_Sum] = []
        self._known: dict[Any, int] = {}
        self._chances: dict[tuple[Contest, int], Worths] = {}
        forecasts = [_ForAnyBuild(sheet, house) for sheet in self._sheets]
        # All are held until the last is read, since their parts are known by identity.
        trees = {kind: [each.arriving(kind) for each in forecasts] for kind in sorted(terrains)}
        self._orders = {kind: self._order(self._read(trees[kind])) for kind in trees}
        self._known.clear()
        self.track_by(house)

    def track_by(self, house: HouseRules) -> None:
        """From now on. Only the total that tracking needs may differ from the first rules."""
        self._tracking = self._by_row([chance_to_track(each, house) for each in self._sheets])

    def worth(self, terrain: Terrain, ends: TurnEnds) -> Worths:
        done: dict[int, Worths] = {}
        for number in self._orders[terrain]:
            work, parts = self._sums[number]
            done[number] = work(*[done[part] for part in parts]) if parts else work(ends)
        return done[number]

    def _order(self, last: int) -> list[int]:
        needed = {last}
        for number in range(last, -1, -1):
            if number in needed:
                needed.update(self._sums[number].parts)
        return sorted(needed)

    def _read(self, nodes: Sequence[Any]) -> int:
        """The same place in each row's tree. An ending there stands for all of others' branches."""
        fork = next((each for each in nodes if not isinstance(each, Ending | None)), None)
        key = tuple(map(id, nodes)) if fork else tuple(nodes)
        if key not in self._known:
            self._sums.append(self._fork(fork, nodes) if fork else _Sum(self._ending(nodes)))
            self._known[key] = len(self._sums) - 1
        return self._known[key]

    def _fork(self, fork: Any, nodes: Sequence[Any]) -> _Sum:
        def part(branch_of: Callable[[Any], Any]) -> int:
            return self._read([n if isinstance(n, Ending) else branch_of(n) for n in nodes])

        if isinstance(fork, _Contested):
            chance = self._chance(fork.foe, fork.contest)
            parts = part(lambda each: each.won), part(lambda each: each.lost)
            return _Sum(lambda won, lost: _blend(lost, won, chance), parts)
        if isinstance(fork, _Tracked):
            parts = part(lambda each: each.found), part(lambda each: each.lost)
            return _Sum(lambda found, lost: _blend(lost, found, self._tracking), parts)
        if not isinstance(fork, Throw):
            answers = dict.fromkeys(a for each in nodes if isinstance(each, dict) for a in each)
            options = (part(lambda each, a=answer: each.get(a)) for answer in answers)  # type: ignore[misc]
            return _Sum(lambda *worths: reduce(np.maximum, worths), tuple(options))
        faces = tuple(
            part(lambda each, face=face: each.branches[face][1])  # type: ignore[misc]
            for face in range(len(fork.branches))
        )
        if len(faces) == fork.ways:
            return _Sum(_mean, faces)
        throws = [each if isinstance(each, Throw) else fork for each in nodes]
        chance = self._by_row([each.branches[0][0] / each.ways for each in throws])
        return _Sum(lambda then, otherwise: _blend(otherwise, then, chance), faces)

    def _chance(self, foe: Foe, contest: Contest) -> Worths:
        against = FOES[foe].bonus_in(contest)
        if (contest, against) not in self._chances:
            kinds = [replace(sheet, life=1, points=0, maiden=False) for sheet in self._sheets]
            rows = {
                kind: [
                    chance_by_lead(replace(kind, strength=s, agility=a).bonus_in(contest) - against)
                    for s, a in self._grid.builds(kind.role)
                ]
                for kind in set(kinds)
            }
            chances = {kind: np.array(row, np.float32) for kind, row in rows.items()}
            self._chances[contest, against] = np.array([chances[kind] for kind in kinds])
        return self._chances[contest, against]

    def _ending(self, endings: Sequence[Ending | None]) -> Callable[[TurnEnds], Worths]:
        grid, pairs = self._grid, list(zip(self._sheets, endings, strict=True))
        sheet, example = next(((s, e) for s, e in pairs if e and e.hunter), (None, None))
        if sheet is None or example is None or example.hunter is None:
            raise ValueError("no sheet survives this outcome")
        source = "sent_home" if example.sent_home else "delayed" if example.delayed else "here"
        change = example.hunter.strength - sheet.strength, example.hunter.agility - sheet.agility
        if all(ending and ending.hunter == each for each, ending in pairs):
            return lambda ends: getattr(ends, source)[:FALL]
        rows = [
            grid.rows_of(ending.hunter)
            if ending and ending.hunter
            else [(FALL if ending else BARRED, 1.0)]
            for ending in endings
        ]
        if any(change):
            shifted = self._shifted(*change)
            return lambda ends: shifted(getattr(ends, source))
        low, high, share = _ends_of(rows)
        if not share.any():
            return lambda ends: getattr(ends, source).take(low, 0)
        shares = self._by_row(share)

        def read_off(ends: TurnEnds) -> Worths:
            worths = getattr(ends, source)
            return _blend(worths.take(low, 0), worths.take(high, 0), shares)

        return read_off

    def _shifted(self, strength: int, agility: int) -> Callable[[Worths], Worths]:
        """For an ending that changes one of those two figures, and nothing else."""
        grid = self._grid

        def columns(new: Hunter, s: int, a: int) -> Shares:
            if replace(new, strength=s, agility=a).fallen:
                return [(FALL, 1.0)]
            return grid.columns_of(new.role, s, a)

        by_role = {
            new.role: _ends_of(
                [columns(new, s + strength, a + agility) for s, a in grid.builds(new.role)]
            )
            for new in grid.recruits
        }
        low, high, share = map(
            np.array, zip(*(by_role[sheet.role] for sheet in self._sheets), strict=True)
        )
        rows = np.arange(grid.height)[:, None] * grid.width
        low, high = (np.where(at == FALL, FALL * grid.width, at + rows) for at in (low, high))
        return lambda worths: _blend(worths.take(low), worths.take(high), share)

    def _by_row(self, figures: Any) -> Worths:
        # Spread out, since NumPy is slow to repeat a figure along a short row.
        return np.repeat(np.array(figures, np.float32)[:, None], self._grid.width, 1)


def _ends_of(places: list[Shares]) -> tuple[NDArray[np.intp], NDArray[np.intp], Worths]:
    """For each the lower place, the higher, and the higher's share."""
    low, high = (np.array([each[end][0] for each in places]) for end in (0, -1))
    return low, high, np.array([1 - each[0][1] for each in places], np.float32)


def _blend(first: Worths, second: Worths, share: Worths) -> Worths:
    total = second - first
    total *= share
    total += first
    return total


def _mean(first: Worths, second: Worths, *others: Worths) -> Worths:
    total = first + second
    for each in others:
        total += each
    total *= 1 / (2 + len(others))
    return total
