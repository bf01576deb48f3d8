"""The safest ways to the City, and the part of a map that is worth planning on."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush

from hunts.rules.country import Country
from hunts.rules.hunter import Hunter, Role
from hunts.rules.odds import chance_of_harm, chance_of_tracks
from hunts.rules.state import HouseRules
from hunts.rules.terrain import Terrain

#: How many hexes round the City are planned on. Further land mostly repeats what is nearer.
HOMELAND = 70
#: Once the region is this large, no road to further Tracks is added to it.
ENOUGH = 110
#: A certain harm is worth a detour of so many steps.
STEPS_PER_HARM = 6

_WALKER = Hunter.setting_out(Role.AMAZON, "")
TOLLS = {
    terrain: 1 + STEPS_PER_HARM * float(chance_of_harm(_WALKER, terrain, HouseRules()))
    for terrain in Terrain
}


class Roads:
    def __init__(self, country: Country) -> None:
        self.country = country
        #: The tolls from each hex to the City, its own included, nearest hex first.
        self.length: dict[str, float] = {}
        self._onward: dict[str, str] = {}
        frontier = [(0.0, country.city, country.city)]
        while frontier:
            length, at, onward = heappop(frontier)
            if at not in self.length:
                self.length[at], self._onward[at] = length, onward
                for near in country.neighbours[at]:
                    if near not in self.length:
                        heappush(frontier, (length + TOLLS[country.terrain[near]], near, at))

    def home_from(self, at: str) -> Iterator[str]:
        yield at
        while at != self.country.city:
            at = self._onward[at]
            yield at

    def region(self) -> list[str]:
        """The homeland, and the way to the nearest hexes of each terrain with Tracks."""
        terrain, nearest = self.country.terrain, list(self.length)
        chosen = set(nearest[:HOMELAND])
        visits: Counter[Terrain] = Counter()
        for at in nearest:
            if chance_of_tracks(terrain[at]) and visits[terrain[at]] < 2 and len(chosen) < ENOUGH:
                visits[terrain[at]] += 1
                for near in (at, *self.country.neighbours[at]):
                    chosen.update(self.home_from(near))
        return [at for at in nearest if at in chosen]
