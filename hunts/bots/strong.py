"""The strong bot: each choice is worked out to the end of the turn, and the plan judges that."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from games.rules.ruleset import Action, Json
from hunts.bots.aims import Aim, Unicorn, UnicornOrPoints
from hunts.bots.plan import Plan, plan_for
from hunts.bots.prospects import expected, outlook_of
from hunts.rules import HuntRules
from hunts.rules.hunter import HEALING_PRICE, Hunter, Role
from hunts.rules.state import HuntState


class StrongBot:
    """It plays only `roles`: its seat starts as one, and takes the best of them after a fall."""

    def __init__(self, rules: HuntRules, roles: Iterable[Role] = Role) -> None:
        self.country, self.roles = rules.country, tuple(roles)
        # The limit changes the aim alone, so rooms that differ only in it share a plan.
        self.rounds, self.house = rules.house.rounds, rules.house._replace(rounds=None)

    @cached_property
    def plan(self) -> Plan:
        return plan_for(self.country, self.house, self.roles)

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        state = HuntState.from_json(shown)
        aim: Aim = Unicorn(self.plan)
        if self.rounds:
            aim = UnicornOrPoints(self.plan, state, seat, self.rounds)
        hunter = state.hunters[seat]
        if hunter is None:
            recruits = [Hunter.setting_out(role, self.country.city) for role in self.roles]
            best = max(recruits, key=partial(self._best_walk, aim))
            return {"type": "new_hunter", "role": best.role}
        if state.encounter:
            outlook = outlook_of(replace(hunter, at=""), self.house)
            options = outlook.facing(state.encounter, self.country.terrain[hunter.at])
            worth = partial(aim.worth, hunter.at)
            return max(actions, key=lambda action: expected(options[action["type"]], worth))
        if {"type": "heal"} in actions and self._should_heal(aim, hunter):
            return {"type": "heal"}
        walks = self._walks(aim, hunter)
        # Equal ways are chosen at random, so that several bots do not march in step.
        good_enough = max(walks.values()) - self.plan.rate / 100
        return {"type": "walk", "to": rng.choice([to for to in walks if walks[to] >= good_enough])}

    def _walks(self, aim: Aim, hunter: Hunter) -> dict[str, float]:
        outlook = outlook_of(replace(hunter, at=""), self.house)
        return {
            to: expected(outlook.arriving(self.country.terrain[to]), partial(aim.worth, to))
            for to in self.country.neighbours[hunter.at]
        }

    def _best_walk(self, aim: Aim, hunter: Hunter) -> float:
        return max(self._walks(aim, hunter).values())

    def _should_heal(self, aim: Aim, hunter: Hunter) -> bool:
        healed = replace(hunter, life=hunter.life + 1, points=hunter.points - HEALING_PRICE)
        return self._best_walk(aim, healed) > self._best_walk(aim, hunter)
