"""Arithmetic on whole tables, written down once and then run again and again.

No sum is done twice, and each goes into a table that an earlier one has finished with, so that the
few tables in use stay in the processor's cache.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial, reduce
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Worths: TypeAlias = NDArray[np.float32]
#: Weights that add up to 1, by the number of the table that each weighs. One is a figure, or has
#: one for each kind of row and each column.
Mix: TypeAlias = dict[int, Any]
_CACHE_LINE = 64


def new_table(*shape: int) -> Worths:
    """Zeros. Sums are quicker on a table that begins where a line of the cache does."""
    room = np.zeros(prod(shape) + _CACHE_LINE, np.float32)
    first = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[first : first + prod(shape)].reshape(shape)


def mixed(*parts: tuple[Any, Mix]) -> Mix:
    """Each part with its share."""
    whole: Mix = {}
    for share, part in parts:
        for number, weight in part.items():
            whole[number] = whole.get(number, 0) + share * weight
    return whole


class Sums:
    """Tables of one shape, each known by its number."""

    def __init__(self, kinds: list[int], width: int) -> None:
        """`kinds` has one for each row."""
        self._kinds, self._shape = np.array(kinds), (len(kinds), width)
        self._numbers: dict[Any, int] = {}
        self._given: dict[int, Worths] = {}
        self._work: dict[int, tuple[Callable[..., Any], tuple[int, ...]]] = {}
        self._scratch: list[Worths] = []

    def given(self, table: Worths) -> int:
        """Its owner may change it between runs."""
        number = self._number(("given", id(table)))
        self._given[number] = table
        return number

    def fixed(self, figures: Any) -> int:
        """One figure, a column of them, or a table."""
        figures = np.asarray(figures, np.float32)
        number = self._number((figures.shape, hash(figures.tobytes())))
        if number not in self._given:
            # Spread out, since NumPy is slow to repeat a figure along a short row.
            self._given[number] = new_table(*self._shape if figures.ndim else ())
            self._given[number][...] = figures
        return number

    def weight(self, weight: Any) -> int:
        return self.fixed(weight[self._kinds] if np.ndim(weight) else weight)

    def taken(self, table: Worths, places: NDArray[np.intp]) -> int:
        """Those rows of it, or those cells if `places` is a table."""
        number = self._number((id(table), hash(places.tobytes())))
        axis = 0 if places.ndim == 1 else None
        # Any other mode would copy the result, or check each place.
        self._work[number] = partial(table.take, places, axis, mode="clip"), ()
        return number

    def blend(self, first: int, second: int, share: int) -> int:
        further = self._do(np.multiply, self._do(np.subtract, second, first), share)
        return self._do(np.add, further, first)

    def better(self, first: Mix, second: Mix) -> Mix:
        if len(first) == 1 and len(second) == 2 and first.keys() < second.keys():
            # A flight that may fail is better than the fight just where escaping is.
            (sure,), (other,) = first, second.keys() - first.keys()
            return mixed((second[sure], first), (second[other], self.better(first, {other: 1})))
        return {self._do(np.maximum, *sorted(map(self.total, (first, second)))): 1}

    def total(self, mix: Mix) -> int:
        if len(mix) == 1:
            return next(iter(mix))
        if len(mix) == 2:
            first, second = mix
            return self.blend(first, second, self.weight(mix[second]))
        by_weight: dict[int, list[int]] = {}
        for number, weight in mix.items():
            by_weight.setdefault(self.weight(weight), []).append(number)
        add = partial(self._do, np.add)
        weighed = (self._do(np.multiply, reduce(add, each), by) for by, each in by_weight.items())
        return reduce(add, weighed)

    def needs(self, last: int, given: int) -> bool:
        return any(given in self._work[number][1] for number in self._order(last, {}))

    def way_to(self, last: int) -> Callable[[Worths], None]:
        """What works that table out, into the one that it is given."""
        if last in self._given:
            return partial(np.copyto, src=self._given[last])
        order = self._order(last, {})
        uses = Counter(part for number in order for part in self._work[number][1])
        tables, free, calls = dict(self._given), self._scratch[::-1], []
        for number in order:
            work, parts = self._work[number]
            calls.append(partial(work, *(tables[part] for part in parts)))
            for part in parts:
                uses[part] -= 1
                if not uses[part] and part in order:
                    free.append(tables[part])
            if not free:
                self._scratch.append(new_table(*self._shape))
                free.append(self._scratch[-1])
            tables[number] = free.pop()
        *earlier, _ = (_into(call, tables[n]) for call, n in zip(calls, order, strict=True))
        finish = calls[-1]

        def run(into: Worths) -> None:
            for call in earlier:
                call()
            finish(out=into)

        return run

    def _order(self, number: int, order: dict[int, None]) -> dict[int, None]:
        if number in self._work and number not in order:
            for part in self._work[number][1]:
                self._order(part, order)
            order[number] = None
        return order

    def _do(self, work: np.ufunc, *parts: int) -> int:
        number = self._number((work, parts))
        self._work[number] = work, parts
        return number

    def _number(self, key: Any) -> int:
        return self._numbers.setdefault(key, len(self._numbers))


def _into(call: "partial[Any]", table: Worths) -> Callable[[], Any]:
    """With no keyword where NumPy allows, since one adds a fifth to a small table's sum."""
    if call.func is np.maximum:
        return partial(call, out=table)
    return partial(call.func, *call.args, table, *call.keywords.values())
