"""Random maps that look like geography. The same inputs always give the same map."""

from collections.abc import Iterable
from heapq import heappop, heappush
from random import Random

from hunts.maps.relief import Place, Relief, distance, lowest, noise
from hunts.rules.terrain import Terrain

#: How many rows and columns each size has.
SIZES = {"small": 8, "medium": 12, "large": 18, "huge": 26}
WILDNESS = range(5)

WOODS = (Terrain.FOREST, Terrain.THICKET)
SHORTEST_RIVER = 3


def generate(seed: int, size: str, wildness: int) -> list[list[str | None]]:
    """The rows of a valid map. `size` is one of SIZES, and `wildness` is from 0 to 4."""
    if size not in SIZES or wildness not in WILDNESS:
        raise ValueError(f"no map of size {size!r} and wildness {wildness!r}")
    sketch = _Sketch(Random(f"map:{seed}:{size}"), SIZES[size], wildness)
    sketch.settle()
    sketch.raise_mountains()
    sketch.flood_lowlands()
    for _ in range(1 + SIZES[size] // 16):
        sketch.run_river()
    sketch.clear_farmland()
    sketch.grow_the_rest()
    sketch.hide_landmarks()
    return sketch.rows()


class _Sketch:
    """A map being painted. Each step takes its share of the land that is still bare."""

    def __init__(self, rng: Random, side: int, wildness: int) -> None:
        self.rng, self.wildness = rng, wildness
        self.relief = Relief(rng, side)
        self.near = self.relief.neighbours
        self.terrain: dict[Place, Terrain] = {}
        inland = [at for at in self.near if not self.relief.on_coast(at)]
        self.city = min(inland, key=lambda at: distance(at, self.relief.middle) + 2 * rng.random())
        hedges = noise(rng, 2.0)
        self.remoteness = {at: distance(at, self.city) + 1.5 * hedges(at) for at in self.near}

    def settle(self) -> None:
        self._paint([self.city], Terrain.CITY)
        self._paint(self.near[self.city], Terrain.FIELD)

    def raise_mountains(self) -> None:
        count = self._share(tame=0.08, wild=0.2)
        peaks = lowest(self._wilds(), lambda at: -self.relief.height[at], count)
        self._paint(peaks, Terrain.MOUNTAINS)

    def flood_lowlands(self) -> None:
        height, wetness = self.relief.height, self.relief.wetness
        low = [at for at in self._wilds() if not self._beside(at, Terrain.MOUNTAINS)]
        count = self._share(tame=0.05, wild=0.11)
        self._paint(lowest(low, lambda at: height[at] - 0.4 * wetness[at], count), Terrain.SWAMP)

    def run_river(self) -> None:
        """The best course from a few of the springs at the mountains' feet."""
        hills = noise(self.rng, 2.2)

        def effort(at: Place) -> float:
            # Steeply uneven, so that the river winds between the hills and not over them.
            hill = hills(at) + 0.3 * self.rng.random()
            shunned = self._beside(at, Terrain.MOUNTAINS) or self._beside(at, Terrain.FIELD)
            return 0.01 + hill * hill * hill * hill + 0.5 * shunned

        free = {at: effort(at) for at in self._bare() if self._dry(at)}
        sources = [at for at in free if self._beside(at, Terrain.MOUNTAINS) and not self._mouth(at)]
        tried = lowest(sources, lambda at: self.rng.random(), 6)
        courses = [course for source in tried for course in self._courses(source, free)]
        ideal = 0.7 * self.relief.side

        def merit(course: list[Place]) -> float:
            return ideal * self._beside(course[-1], Terrain.SWAMP) / 2 - abs(len(course) - ideal)

        self._paint(max(courses, key=merit, default=[]), Terrain.RIVER)

    def clear_farmland(self) -> None:
        # It grows with the map's side and not its area, or Tracks would be a long walk away.
        breadth = self.relief.side * (1 - 0.17 * self.wildness)
        for terrain, count in (Terrain.FIELD, breadth / 3 - 2), (Terrain.MEADOW, breadth * 0.9):
            self._paint(lowest(self._bare(), self.remoteness.__getitem__, max(0, count)), terrain)
        self._paint((at for at in self._bare() if distance(at, self.city) < 2.1), Terrain.BRUSH)

    def grow_the_rest(self) -> None:
        def lushness(at: Place) -> float:
            return self.relief.wetness[at] - 0.6 / self.remoteness[at]

        wetness = self.relief.wetness.__getitem__
        waterless = [at for at in self._wilds() if self._dry(at)]
        barren = lowest(waterless, wetness, self._share(tame=0.03, wild=0.14))
        self._paint(barren, Terrain.WASTELAND)
        open_land = len(self._bare()) * (0.45 - 0.07 * self.wildness)
        # A plain of meadows, fringed with brush, opens only where there is room for one.
        self._paint(lowest(self._bare(), lushness, open_land), Terrain.BRUSH)
        plains = [at for at in self._all(Terrain.BRUSH) if self._amid(at, Terrain.BRUSH)]
        self._paint((at for at in plains if not self.relief.on_coast(at)), Terrain.MEADOW)
        self._paint(self._bare(), Terrain.FOREST)
        deep = [at for at in self._all(Terrain.FOREST) if self._amid(at, *WOODS)]
        count = len(deep) * (0.3 + 0.12 * self.wildness)
        self._paint(lowest(deep, lambda at: -wetness(at), count), Terrain.THICKET)

    def hide_landmarks(self) -> None:
        def in_the_rock(at: Place) -> bool:
            # Not on a river's bank, where it could be the one mountain that the river runs from.
            walls = sum(self.terrain[near] is Terrain.MOUNTAINS for near in self.near[at])
            return walls >= 2 and self._dry(at)

        count = 1 + len(self.near) // 130
        rock = filter(in_the_rock, self._all(Terrain.MOUNTAINS))
        self._scatter(Terrain.CAVE, rock, count + self.wildness // 3)
        for landmark in (Terrain.HUT, Terrain.SPRING):
            clearings = self._all(Terrain.FOREST, Terrain.BRUSH)
            remote = [at for at in clearings if distance(at, self.city) > 2.1]
            edges = (at for at in remote if not self._beside(at, Terrain.THICKET))
            self._scatter(landmark, edges, count)

    def rows(self) -> list[list[str | None]]:
        ids = {at: terrain.value for at, terrain in self.terrain.items()}
        side = range(self.relief.side)
        return [[ids.get((column, row)) for column in side] for row in side]

    def _courses(self, source: Place, free: dict[Place, float]) -> list[list[Place]]:
        """The easiest way to each mouth. It is one hex wide, as a bend would be a short cut."""
        found, seen = [], {source}
        frontier = [(0.0, [source])]
        while frontier:
            effort, course = heappop(frontier)
            if self._mouth(course[-1]):
                found.append(course)
                continue
            for at in self.near[course[-1]]:
                if at in free and at not in seen:
                    seen.add(at)
                    heappush(frontier, (effort + free[at], [*course, at]))
        return [course for course in found if len(course) >= SHORTEST_RIVER]

    def _scatter(self, terrain: Terrain, places: Iterable[Place], count: int) -> None:
        placed: list[Place] = []
        for at in sorted(places, key=lambda at: self.rng.random()):
            if len(placed) < count and all(distance(at, other) > 2.5 for other in placed):
                placed.append(at)
        self._paint(placed, terrain)

    def _paint(self, places: Iterable[Place], terrain: Terrain) -> None:
        self.terrain |= dict.fromkeys(places, terrain)

    def _share(self, tame: float, wild: float) -> float:
        return len(self.near) * (tame + (wild - tame) * self.wildness / max(WILDNESS))

    def _all(self, *terrains: Terrain) -> list[Place]:
        return [at for at in self.near if self.terrain.get(at) in terrains]

    def _bare(self) -> list[Place]:
        return [at for at in self.near if at not in self.terrain]

    def _wilds(self) -> list[Place]:
        """Bare land that is not within sight of the City."""
        sight = max(2.1, self.relief.side / 6)
        return [at for at in self._bare() if distance(at, self.city) > sight]

    def _beside(self, at: Place, terrain: Terrain) -> bool:
        return any(self.terrain.get(near) is terrain for near in self.near[at])

    def _amid(self, at: Place, *terrains: Terrain) -> bool:
        return all(self.terrain.get(near) in terrains for near in self.near[at])

    def _dry(self, at: Place) -> bool:
        return not self._beside(at, Terrain.RIVER)

    def _mouth(self, at: Place) -> bool:
        return self.relief.on_coast(at) or self._beside(at, Terrain.SWAMP)
