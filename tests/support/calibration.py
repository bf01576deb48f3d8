"""Whether predicted chances come true, by tenths, with margins that count each game once."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple

from games.rules.simulation import Estimate, Z

TENTHS = 10


def pooled_mean(games: Sequence[tuple[float, int]]) -> Estimate:
    """Of each game's sum and count. Its samples share one result, so the margin counts games."""
    count = sum(samples for _total, samples in games)
    value = sum(total for total, _samples in games) / count
    spread = hypot(*(total - value * samples for total, samples in games))
    return Estimate(value, Z * spread / count)


class Tenth(NamedTuple):
    """The sums of one game's standings that lay in one tenth of chance."""

    standings: int
    predicted: float
    won: int


def tenths_of(forecasts: Iterable[tuple[float, bool]]) -> list[Tenth]:
    """A forecast is a chance, and whether it came true."""
    tenths = [Tenth(0, 0, 0)] * TENTHS
    for chance, came_true in forecasts:
        place = min(int(chance * TENTHS), TENTHS - 1)
        count, predicted, won = tenths[place]
        tenths[place] = Tenth(count + 1, predicted + chance, won + came_true)
    return tenths
