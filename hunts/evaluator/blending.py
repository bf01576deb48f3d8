"""Anderson's acceleration: the blend of the last sweeps that would have changed least.

What settles slowly is alike on all hexes, so only the mean over them is kept and blended.
"""

import numpy as np

from hunts.evaluator.sums import Worths

#: So many earlier sweeps are blended with the last.
_REMEMBERED = 15
#: So many cells tell how to blend them. A prime stride meets every row and column alike.
_SAMPLED, _STRIDE = 10_000, 2_654_435_761
#: A change is measured against the lead itself, and so many turns.
_TURNS_THAT_MATTER = 20


class Blender:
    def __init__(self, steps: Worths, rows: slice) -> None:
        """It blends only those rows, which the others follow within a sweep."""
        self._rows = rows
        self._sampled = np.sort(np.arange(_SAMPLED) * _STRIDE % steps.size)
        # The last sweep's come after the earlier ones'.
        self._means = np.zeros((_REMEMBERED + 1, steps[0, rows].size), np.float32)
        self._rates = np.zeros(_REMEMBERED + 1)
        self._changes = np.zeros((_REMEMBERED + 1, _SAMPLED + 1))
        self._weights = np.ones(_SAMPLED + 1)
        self._count, self._least = 0, np.inf

    def sample(self, steps: Worths) -> Worths:
        return steps.take(self._sampled)

    def remember(self, before: Worths, steps: Worths, rate: float, gain: float) -> float:
        """Returns how much the sweep changed."""
        after = self.sample(steps).astype(float)
        sizes = np.maximum(abs(after), abs(before)) + _TURNS_THAT_MATTER * rate
        self._weights = np.append(
            1 / sizes / _SAMPLED**0.5, 1 / (_TURNS_THAT_MATTER * rate + abs(gain))
        )
        self._rates[-1], self._changes[-1] = rate, np.append(after - before, gain)
        change = float(np.linalg.norm(self._changes[-1] * self._weights))
        if change > 2 * self._least:
            # A change of mind somewhere has made the earlier sweeps a bad guide.
            self._count, self._least = 0, np.inf
        self._least = min(self._least, change)
        return change

    def blend(self, steps: Worths) -> float:
        """Into `steps`. Returns the rate for the blend."""
        kept, oldest = min(self._count, _REMEMBERED), self._count % _REMEMBERED
        sweeps, blended = [*range(kept), -1], steps[:, self._rows]
        changes = self._changes[sweeps] * self._weights
        products = changes @ changes.T
        products += np.eye(kept + 1) * 1e-6 * products.diagonal().min()
        shares = np.linalg.solve(products, np.ones(kept + 1))
        shares /= shares.sum()
        self._means[-1] = blended.mean(axis=0).ravel()
        shift = shares.astype(np.float32) @ (self._means[sweeps] - self._means[-1])
        blended += shift.reshape(blended.shape[1:])
        rate = float(shares @ self._rates[sweeps])
        for each in (self._means, self._rates, self._changes):
            each[oldest] = each[-1]
        self._count += 1
        return rate
