"""The strong bot's quicker plan, which needs no solution and takes about a second on any map."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from random import Random
from typing import Any

from msgspec.structs import replace

from games.rules.ruleset import Action, Json
from hunts.bots.aims import Aim, Unicorn, UnicornOrPoints
from hunts.bots.plan import Plan, plan_for
from hunts.bots.pursuing import ride_after_it
from hunts.rules import Rules
from hunts.rules.hunter import Hunter, Role
from hunts.rules.outcomes import forecast_of
from hunts.rules.state import HouseRules
from hunts.rules.version_2 import ROLL_OFF
from hunts.rules.weighing import best_worth

#: A warming trail is planned for at these totals only, as a plan takes a while.
_PLANNED_TOTALS = (11, 9, 7, 4)
#: A plan knows no points, so it is made for a hunter with so much.
_USUAL_RENOWN = 2


class PlanningBot:
    """Each choice is worked out to the end of the turn, and the plan judges that.

    Points, Strength, Agility and the race for points go by the rules of thumb in `aims`.
    It covers the land that `roads` chooses, and from further out it heads back first.
    It plays only `roles`: its seat starts as one, and takes the best of them after a fall.
    """

    def __init__(self, rules: Rules[Any], roles: Iterable[Role] = Role) -> None:
        self.country, self.roles = rules.country, tuple(roles)
        # The limit changes the aim alone, so rooms that differ only in it share a plan.
        self.rounds, self.house = rules.house.rounds, rules.house._replace(rounds=None)
        self._rules = rules
        self._plans: dict[int, Plan] = {}

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        if actions == [ROLL_OFF]:
            return actions[0]
        if ride := ride_after_it(seat, shown, actions):
            return ride
        state = self._rules.load(shown)
        house = self._rules.house_in(state.round)._replace(rounds=None)
        plan = self._plan_at(house.tracking - _USUAL_RENOWN * house.renown)
        aim: Aim = Unicorn(plan)
        walks = _remembered_walks(plan, house)
        if self.rounds:
            aim = UnicornOrPoints(plan, state, seat, self.rounds, self._rules.variant)
            walks = partial(_walks, aim, plan, house)

        def best_walk(hunter: Hunter) -> float:
            return max(walks(hunter).values())

        hunter = state.hunters[seat]
        if hunter is None:
            best = max(map(self._rules.recruit, self.roles), key=best_walk)
            return {"type": "new_hunter", "role": best.role}
        if state.encounter:
            forecast = forecast_of(replace(hunter, at=""), house)
            options = forecast.facing(state.encounter, self.country.terrain[hunter.at])
            worth = partial(aim.worth, hunter.at)
            return max(actions, key=lambda action: best_worth(options[action["type"]], worth))
        if {"type": "heal"} in actions and best_walk(hunter.healed()) > best_walk(hunter):
            return {"type": "heal"}
        ways = walks(hunter)
        # Equal ways are chosen at random, so that several bots do not march in step.
        good_enough = max(ways.values()) - plan.rate / 100
        return {"type": "walk", "to": rng.choice([to for to in ways if ways[to] >= good_enough])}

    def _plan_at(self, needed: int) -> Plan:
        if needed not in self._plans:
            total = needed
            if needed != self.house.tracking:
                total = min(_PLANNED_TOTALS, key=lambda each: (abs(each - needed), each))
            house, even_roles = self.house._replace(tracking=total), self._rules.variant.even_roles
            self._plans[needed] = plan_for(self.country, house, self.roles, even_roles=even_roles)
        return self._plans[needed]


def _walks(aim: Aim, plan: Plan, house: HouseRules, hunter: Hunter) -> dict[str, float]:
    forecast, country = forecast_of(replace(hunter, at=""), house), plan.country
    return {
        to: best_worth(forecast.arriving(country.terrain[to]), partial(aim.worth, to))
        for to in country.neighbours[hunter.at]
    }


@lru_cache(maxsize=32)
def _remembered_walks(plan: Plan, house: HouseRules) -> Callable[[Hunter], dict[str, float]]:
    """With no limit on rounds the rivals do not matter, and the same sheets come up often."""
    return lru_cache(maxsize=2048)(partial(_walks, Unicorn(plan), plan, house))
