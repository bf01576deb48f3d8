"""What is solved for a map and its house rules, and how finely."""

from math import inf
from typing import Any

from msgspec.structs import replace

from hunts.evaluator.grid import Detail, Grid
from hunts.evaluator.leads import Scale
from hunts.rules import Rules, warming
from hunts.rules.encounters import chance_to_track
from hunts.rules.hunter import Hunter, Role
from hunts.rules.renown import POINTS_FOR_RENOWN
from hunts.rules.state import HouseRules
from hunts.rules.terrain import CHANGES, TABLES, Find

#: Races of so many are solved, and those between are read off.
RACES = (2, 3, 6)
#: A lone hunter is solved in the finest of these that has no more cells than that, on all hexes.
_DETAILS = (
    Detail(10, 10, 5),
    Detail(8, 8, 5),
    Detail(7, 7, 10),
    Detail(5, 5, 10),
    Detail(4, 4, 10),
)
MOST_CELLS = 5_000_000
_CLOSE_WIDTH = 7 * 7
_ROUGH = Detail(3, 3, 25)
#: A warming trail is kept for these rounds and its warmest, and more sparely on a large map.
_ROUNDS, _SPARE_ROUNDS = (1, 5, 9, 12, 14, 16, 18), (1, 11, 15)
_SPARE, _LARGE = Detail(2, 2, 25), 150
#: With Renown, rivals grow stronger in these rounds, and a trail warms only after them.
_RENOWN_ROUNDS = (1, 4, 8, 12, 16)
#: By the most hexes.
_FOR_RENOWN = (
    (64, Detail(3, 3, POINTS_FOR_RENOWN)),
    (_LARGE, Detail(2, 2, POINTS_FOR_RENOWN)),
    (inf, _SPARE),
)
#: As strong bots gain it.
_ROUNDS_FOR_A_RENOWN, _USUAL_RENOWN = 6, 3
#: Finding the Unicorn is not all of a hunt, so a rival's rate grows more slowly than that chance.
_WARMTH_POWER = 0.8


def usual_renown(round_: int) -> int:
    """An ordinary rival's."""
    return min(1 + round_ // _ROUNDS_FOR_A_RENOWN, _USUAL_RENOWN)


class Layout:
    def __init__(self, rules: Rules[Any]) -> None:
        self._rules, warms = rules, rules.variant.warming
        hexes = len(rules.country.terrain)
        finds = {find for kind in rules.country.terrain.values() for find in TABLES.get(kind, ())}
        changing = {
            CHANGES[find][0] for find in finds if isinstance(find, Find) and find in CHANGES
        }
        builds_change = Find.SORCERER in finds or bool(changing - {"life"})

        def grid(detail: Detail) -> Grid:
            return Grid(rules, detail if builds_change else Detail(1, 1, detail.step))

        #: From the last of these on, every round is alike.
        self.rounds = [1]
        falls = warming.schedule(rules.house) if warms else []
        if rules.house.renown:
            self.rounds = [*_RENOWN_ROUNDS, *(each.round for each in falls[1::4])]
            self.alone = self.race = grid(next(each for most, each in _FOR_RENOWN if hexes <= most))
        elif warms:
            warmest = falls[-1].round
            kept = _SPARE_ROUNDS if hexes > _LARGE else _ROUNDS
            self.rounds = [*(each for each in kept if each < warmest), warmest]
            self.alone = self.race = grid(_SPARE if hexes > _LARGE else _ROUGH)
        else:
            self.race = grid(_ROUGH)
            fitting = (each for each in map(grid, _DETAILS) if each.size * hexes <= MOST_CELLS)
            self.alone = next(fitting, self.race)
        #: Whether a lone hunter is solved for every Strength and Agility that is at all likely.
        self.close = self.rounds == [1] and (not builds_change or self.alone.width >= _CLOSE_WIDTH)
        rounds = range(self.rounds[-1] + 1)
        self._warmth: list[float] = [
            self._chance_to_track(each) ** _WARMTH_POWER for each in rounds
        ]

    def house_in(self, round_: int) -> HouseRules:
        """Without any limit on rounds, which a solution does not depend on."""
        return self._rules.house_in(round_)._replace(rounds=None)

    def scale_in(self, round_: int, settled: Scale) -> Scale:
        return settled._replace(warmth=self.warmth_in(round_))

    def warmth_in(self, round_: int) -> float:
        return self._warmth[min(round_, self.rounds[-1])] / self._warmth[-1]

    def _chance_to_track(self, round_: int) -> float:
        points = POINTS_FOR_RENOWN * usual_renown(round_)
        rival = replace(Hunter.setting_out(Role.AMAZON, ""), points=points)
        return float(chance_to_track(rival, self.house_in(round_)))
