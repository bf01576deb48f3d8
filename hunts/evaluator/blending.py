"""Anderson's acceleration: the blend of the last sweeps that would have changed least."""

import numpy as np

from hunts.evaluator.sums import Worths

#: So many earlier sweeps are blended with the last, or as many as fit in so many bytes.
_REMEMBERED, _MOST_BYTES = 7, 22_000_000
#: So many cells tell how to blend them. A prime stride meets every row and column alike.
_SAMPLED, _STRIDE = 20_000, 2_654_435_761
#: A change is measured against the lead itself, and so many turns.
_TURNS_THAT_MATTER = 20


class Blender:
    def __init__(self, steps: Worths, rows: slice) -> None:
        """It blends only those rows, which the others follow within a sweep."""
        self._rows, blended = rows, steps[:, rows]
        self._room = room = max(1, min(_REMEMBERED, _MOST_BYTES // blended.nbytes))
        self._tables = np.zeros((len(steps), room, blended[0].size), np.float32)
        self._sampled = np.sort(np.arange(_SAMPLED) * _STRIDE % steps.size)
        # The last sweep's come after those of the tables.
        self._rates = np.zeros(room + 1)
        self._changes = np.zeros((room + 1, _SAMPLED + 1))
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
        """Into `steps`, which it keeps in place of the oldest. Returns the rate for the blend."""
        kept, oldest = min(self._count, self._room), self._count % self._room
        sweeps = [*range(kept), -1]
        changes = self._changes[sweeps] * self._weights
        products = changes @ changes.T
        products += np.eye(kept + 1) * 1e-6 * products.diagonal().min()
        shares = np.linalg.solve(products, np.ones(kept + 1))
        shares /= shares.sum()
        rate = float(shares @ self._rates[sweeps])
        shares = shares.astype(np.float32)
        # Hex by hex, so that no table is needed for the result.
        for last, earlier in zip(steps[:, self._rows], self._tables, strict=True):
            blended = shares[:-1] @ earlier[:kept]
            earlier[oldest] = last.ravel()
            last *= shares[-1]
            last += blended.reshape(last.shape)
        self._rates[oldest], self._changes[oldest] = self._rates[-1], self._changes[-1]
        self._count += 1
        return rate
