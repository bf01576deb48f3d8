"""The sheets that are solved for. Any other is read off between its neighbours among them.

Every role, Life, Dog, Maiden and Unicorn is among them. Points, Strength and Agility lie on a grid,
the finest that `layout` has room for. More than its highest figure counts as that.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from hunts.rules import Rules
from hunts.rules.hunter import FULL_LIFE, HEALING_PRICE, PRICE_OF_PASSING_BY, Hunter, Role
from hunts.rules.renown import MOST_RENOWN, POINTS_FOR_RENOWN

#: Points beyond a whole cure and a little more are no use to a hunter who needs none to capture.
_PLENTY = FULL_LIFE * HEALING_PRICE

#: Places, each with its share of one whole.
Shares = list[tuple[int, float]]


class Detail(NamedTuple):
    """How many Strengths and Agilities are solved for, and how far apart the points are."""

    strengths: int
    agilities: int
    step: int


class Grid:
    """A cell is a row and a column: Strength and Agility are the column, and the rest the row."""

    def __init__(self, rules: Rules[Any], detail: Detail) -> None:
        self.recruits = [replace(rules.recruit(role), at="") for role in Role]
        self.width = detail.strengths * detail.agilities
        self.strengths = {
            new.role: _figures(new.strength, detail.strengths) for new in self.recruits
        }
        self.agilities = {
            new.role: _figures(new.agility, detail.agilities) for new in self.recruits
        }
        lives = range(1, FULL_LIFE + 1)
        points = _points_for_renown if rules.house.renown else _points
        self._points = {
            (new.role, life): points(new, life, detail.step)
            for new, life in product(self.recruits, lives)
        }
        self._first_rows: dict[tuple[Role, int, bool, bool, bool], int] = {}
        self.height = 0
        either = (False, True)
        for unicorn, role, life, dog, maiden in product(either, Role, lives, either, either):
            if role is Role.RANGER or not dog:
                self._first_rows[role, life, dog, maiden, unicorn] = self.height
                self.height += len(self._points[role, life])
        self.size = self.height * self.width
        half = self.height // 2
        #: The rows without the Unicorn, and those with it.
        self.searching, self.leading = slice(0, half), slice(half, self.height)

    @cached_property
    def sheets(self) -> list[Hunter]:
        """One for each row, with its role's own Strength and Agility."""
        new = {each.role: each for each in self.recruits}
        return [
            replace(new[role], life=life, points=points, dog=dog, maiden=maiden, unicorn=unicorn)
            for role, life, dog, maiden, unicorn in self._first_rows
            for points in self._points[role, life]
        ]

    def builds(self, role: Role) -> list[tuple[int, int]]:
        """The Strength and Agility of each column."""
        return list(product(self.strengths[role], self.agilities[role]))

    def rows_of(self, hunter: Hunter) -> Shares:
        role, life = hunter.role, hunter.life
        first = self._first_rows[role, life, hunter.dog, hunter.maiden, hunter.unicorn]
        places = between(self._points[role, life], hunter.points)
        return [(first + at, share) for at, share in places]

    def columns_of(self, role: Role, strength: int, agility: int) -> Shares:
        agilities = self.agilities[role]
        return _crossed(
            between(self.strengths[role], strength), between(agilities, agility), len(agilities)
        )

    def cells_of(self, hunter: Hunter) -> Shares:
        columns = self.columns_of(hunter.role, hunter.strength, hunter.agility)
        return _crossed(self.rows_of(hunter), columns, self.width)


def between(marks: Sequence[int], figure: int) -> Shares:
    """Beyond either end, the end stands for it."""
    below = max(0, bisect_right(marks, figure) - 1)
    if figure <= marks[below] or below == len(marks) - 1:
        return [(below, 1.0)]
    share = (figure - marks[below]) / (marks[below + 1] - marks[below])
    return [(below, 1 - share), (below + 1, share)]


def _crossed(rows: Shares, columns: Shares, width: int) -> Shares:
    return [(row * width + at, share * part) for row, share in rows for at, part in columns]


def _figures(own: int, count: int) -> list[int]:
    """A role's own figure is always among them. The highest two lie further apart."""
    if count >= 8:
        return [*range(1, count - 1), count, count + 3]
    if count >= 6:
        return [*range(1, count), count + 1]
    if count == 5:
        middle = max(own, 3)
        return [1, middle - 1, middle, middle + 1, middle + 3]
    return [[own], [1, own], [1, own, own + 2], [1, own, own + 1, own + 3]][count - 1]


def _points(new: Hunter, life: int, step: int) -> list[int]:
    """Where a single point can make much difference, both sides of it are solved for."""
    # The Black Hunter takes even one point in place of a Life.
    marks, most = {0, 1, HEALING_PRICE}, _PLENTY
    if step <= HEALING_PRICE:
        marks.update(cures * HEALING_PRICE - 1 for cures in range(1, FULL_LIFE - life + 1))
    if new.role is not Role.AMAZON:
        enough = new.points_to_capture
        most = max(most, enough + HEALING_PRICE)
        short: Sequence[int] = (0, 1, 3) if step <= HEALING_PRICE else (0,)
        if step < HEALING_PRICE:
            # Within one trophy of it, and within the price of passing by or of a cure.
            short = (*range(7), 1 - PRICE_OF_PASSING_BY, 1 - HEALING_PRICE)
        marks.update(max(0, enough - each) for each in short)
    if step < HEALING_PRICE:
        # Enough to pay the Robber half and still have plenty.
        marks.add(2 * most)
    return sorted(marks.union(range(0, most + 1, step)))


def _points_for_renown(new: Hunter, _life: int, step: int) -> list[int]:
    """Each Renown, and at a fine `step` the point before it too."""
    totals = {POINTS_FOR_RENOWN * each for each in range(1, MOST_RENOWN + 1)}
    if new.role is not Role.AMAZON:
        totals.add(new.points_to_capture)
    short = {total - 1 for total in totals if step <= POINTS_FOR_RENOWN}
    return sorted({0, 1, *totals, *short, max(totals) + HEALING_PRICE})
