"""What it is worth to stand on each hex with each kind of sheet, for the quickest win.

A hunt is taken as one of an endless row, where a win or a fall sets a new hunter out from the
City. Relative value iteration then finds the play with the most wins a turn. That is also the
play with the fewest turns to one win, and it settles in tens of sweeps where counting turns
directly would take hundreds.
"""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import product
from operator import add, itemgetter, mul
from typing import NamedTuple

from msgspec.structs import replace

from hunts.bots.roads import Roads
from hunts.rules.country import Country
from hunts.rules.gifts import recruit
from hunts.rules.hunter import FULL_LIFE, Hunter, Role
from hunts.rules.outcomes import Ending, forecast_of
from hunts.rules.state import HouseRules
from hunts.rules.terrain import Terrain
from hunts.rules.weighing import best_endings

#: The choices within encounters are settled afresh so many times, with sweeps in between.
PASSES = 3
#: A pass sweeps so many times, and once more for each step to the furthest planned hex.
LEAST_SWEEPS = 8
#: Sweeps times hexes in one pass, which bounds the work on any map.
MOST_VISITS = 3000
#: A floor under the rate of wins, which is 0 where a role has no way to capture the Unicorn.
SLOWEST = 1e-12

#: Role, Life, Dog, Maiden and Unicorn. Points, Strength and Agility are planned as at the start.
Kind = tuple[Role, int, bool, bool, bool]


def kind_of(hunter: Hunter) -> Kind:
    # Enough points do a Maiden's work.
    rich = hunter.points >= hunter.points_to_capture and not hunter.unicorn
    maiden = hunter.maiden or (rich and hunter.role is not Role.AMAZON)
    return hunter.role, hunter.life, hunter.dog, maiden, hunter.unicorn


class _Arrival(NamedTuple):
    """What arriving leads to for one kind of sheet. Each list has a chance for every hex."""

    stays: dict[Kind, list[float]]
    #: Worth what it was when the choices were settled: a win, or being sent to the City.
    leaves: list[float]
    delays: list[float]


class Plan:
    """Values are in wins, over those of a new hunter: 0 for a fall, and 1 for a win."""

    def __init__(
        self,
        country: Country,
        house: HouseRules,
        roles: tuple[Role, ...],
        *,
        even_roles: bool,
    ) -> None:
        self.country, self.house, self.roles = country, house, roles
        self._recruits = [recruit(role, "", house, even_roles=even_roles) for role in roles]
        self.roads = Roads(country)
        self._hexes = self.roads.region()
        self._index = {at: index for index, at in enumerate(self._hexes)}
        self._sheets = {
            kind_of(sheet): sheet for new in self._recruits for sheet in _sheets_of(new)
        }
        # A first guess, so that even the first choices keep a hunter alive and head for home.
        self._values = {
            kind: [
                0.01 * (sheet.life + sheet.dog + 4 * sheet.can_capture)
                + sheet.unicorn * 0.9 ** country.steps_home[at]
                for at in self._hexes
            ]
            for kind, sheet in self._sheets.items()
        }
        #: Wins a turn, which is also what one turn is worth.
        self.rate = SLOWEST
        self._solve()

    def value(self, hunter: Hunter, at: str) -> float:
        """Of starting a turn there."""
        if hunter.unicorn and at == self.country.city:
            return 1
        values = self._values[kind_of(hunter)]
        if at in self._index:
            return values[self._index[at]]
        # Only a seat taken over from a person is ever out here, and it heads back.
        gate = next(each for each in self.roads.home_from(at) if each in self._index)
        detour = self.roads.length[at] - self.roads.length[gate]
        return values[self._index[gate]] - detour * (0.05 if hunter.unicorn else self.rate)

    def _worth(self, at: str, fate: Ending) -> float:
        if fate.hunter is None:
            return 0
        at = self.country.city if fate.sent_home else at
        return self.value(fate.hunter, at) - self.rate * fate.delayed

    def _solve(self) -> None:
        index, neighbours = self._index, self.country.neighbours
        ways = [[index[near] for near in neighbours[at] if near in index] for at in self._hexes]
        # Six look-ups, each of one neighbour of every hex, keep the inner loop out of Python.
        steps = [itemgetter(*(way[side % len(way)] for way in ways)) for side in range(6)]
        depth = max(self.country.steps_home[at] for at in self._hexes)
        sweeps = min(LEAST_SWEEPS + depth, MOST_VISITS // len(self._hexes))
        for _ in range(PASSES):
            arrivals = {kind: self._arrival(sheet) for kind, sheet in self._sheets.items()}
            for _ in range(sweeps):
                arrived = {kind: self._on_arriving(each) for kind, each in arrivals.items()}
                best = {
                    kind: list(map(max, *(step(values) for step in steps)))
                    for kind, values in arrived.items()
                }
                home = index[self.country.city]
                gain = max(best[kind_of(new)][home] for new in self._recruits)
                self._values = {kind: [each - gain for each in best[kind]] for kind in best}
                self.rate = max(gain, SLOWEST)

    def _on_arriving(self, arrival: _Arrival) -> list[float]:
        rate = self.rate
        total = [left - rate * delay for left, delay in zip(*arrival[1:], strict=True)]
        for kind, chances in arrival.stays.items():
            total = list(map(add, total, map(mul, chances, self._values[kind])))
        return total

    def _arrival(self, sheet: Hunter) -> _Arrival:
        terrains = [self.country.terrain[at] for at in self._hexes]
        stays: dict[Kind, dict[Terrain, float]] = defaultdict(lambda: defaultdict(float))
        leaves, delays = dict.fromkeys(terrains, 0.0), dict.fromkeys(terrains, 0.0)
        for terrain in leaves:
            # The choices that are best on a terrain's nearest hex stand for all of it.
            worth = partial(self._worth, self._hexes[terrains.index(terrain)])
            outcomes = forecast_of(sheet, self.house).arriving(terrain)
            for exact, fate in best_endings(outcomes, worth):
                chance = float(exact)
                delays[terrain] += chance * fate.delayed
                if fate.hunter is None:
                    continue
                if fate.sent_home or (terrain is Terrain.CITY and sheet.unicorn):
                    leaves[terrain] += chance * worth(fate)
                else:
                    stays[kind_of(fate.hunter)][terrain] += chance

        def spread(chances: dict[Terrain, float]) -> list[float]:
            return [chances[terrain] for terrain in terrains]

        return _Arrival(
            {kind: spread(stays[kind]) for kind in stays}, spread(leaves), spread(delays)
        )


def _sheets_of(new: Hunter) -> list[Hunter]:
    either = (False, True)
    dogs = either if new.role is Role.RANGER else (False,)
    return [
        replace(new, life=life, dog=dog, maiden=maiden, unicorn=unicorn)
        for life, dog, maiden, unicorn in product(range(1, FULL_LIFE + 1), dogs, either, either)
    ]


@lru_cache(maxsize=32)
def plan_for(
    country: Country, house: HouseRules, roles: tuple[Role, ...], *, even_roles: bool
) -> Plan:
    """For a seat that only ever plays these roles."""
    return Plan(country, house, roles, even_roles=even_roles)
