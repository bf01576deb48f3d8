"""The bare land that a generated map is drawn on: its coast, heights and rainfall.

A seed must give the same map everywhere, so the generator keeps to what Python fixes across
versions and platforms: `Random.random`, plain arithmetic and `sqrt`, and no iteration over sets.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from math import floor, sqrt
from random import Random

from hunts.rules.country import around

#: Column and row.
Place = tuple[int, int]
Field = Callable[[Place], float]

LAND_SHARE = 0.78


def centre_of(place: Place) -> tuple[float, float]:
    column, row = place
    return column + row % 2 / 2, row * sqrt(3) / 2


def distance(one: Place, other: Place) -> float:
    (x, y), (other_x, other_y) = centre_of(one), centre_of(other)
    return sqrt((x - other_x) * (x - other_x) + (y - other_y) * (y - other_y))


def lowest(places: Iterable[Place], field: Field, count: float) -> list[Place]:
    return sorted(places, key=field)[: round(count)]


def noise(rng: Random, wavelength: float) -> Field:
    """Smooth random hills from 0 to 1, about `wavelength` hexes across."""
    corners: dict[tuple[int, int], float] = {}
    shift_x, shift_y = rng.random(), rng.random()

    def corner(x: int, y: int) -> float:
        if (x, y) not in corners:
            corners[x, y] = rng.random()
        return corners[x, y]

    def blend(low: float, high: float, part: float) -> float:
        return low + (high - low) * part * part * (3 - 2 * part)

    def height(place: Place) -> float:
        x, y = centre_of(place)
        x, y = x / wavelength + shift_x, y / wavelength + shift_y
        left, top = floor(x), floor(y)
        upper = blend(corner(left, top), corner(left + 1, top), x - left)
        lower = blend(corner(left, top + 1), corner(left + 1, top + 1), x - left)
        return blend(upper, lower, y - top)

    return height


class Relief:
    def __init__(self, rng: Random, side: int) -> None:
        self.side = side
        self.middle = (side // 2, side // 2)
        self.land = self._raise_land(noise(rng, max(2.0, side / 6)))
        self.neighbours = {
            place: [near for near in around(*place) if near in self.land] for place in self.land
        }
        # The land rises towards one stretch of coast, and is driest towards another.
        coast = [place for place in self.land if self.on_coast(place)]
        peak, desert = (coast[floor(rng.random() * len(coast))] for _ in range(2))
        ridges, rain = noise(rng, max(3.0, side / 3.5)), noise(rng, max(2.5, side / 6))
        self.height = {
            place: -distance(place, peak) / side - 0.9 * abs(ridges(place) - 0.5)
            for place in self.land
        }
        self.wetness = {
            place: 0.6 * distance(place, desert) / side + rain(place) for place in self.land
        }

    def on_coast(self, place: Place) -> bool:
        return len(self.neighbours[place]) < 6

    def _raise_land(self, bays: Field) -> dict[Place, None]:
        """Grown outwards from the middle, so that it is all one piece."""
        land: dict[Place, None] = {}
        shore = [(0.0, self.middle)]
        while len(land) < LAND_SHARE * self.side * self.side:
            _, place = heappop(shore)
            if place in land:
                continue
            land[place] = None
            for near in around(*place):
                if near not in land and 0 <= min(near) <= max(near) < self.side:
                    out = distance(near, self.middle)
                    # The frame's own edge comes late, or the coast would run straight along it.
                    framed = min(near) == 0 or max(near) == self.side - 1
                    depth = (out + 0.6 * framed) / self.side + 0.3 * bays(near) * (out > 2.1)
                    heappush(shore, (depth, near))
        return land
