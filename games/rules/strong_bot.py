"""Any game's strong bot: the evaluator, or else the plan."""

from dataclasses import dataclass
from random import Random
from typing import Any, cast

from games.rules import solutions
from games.rules.evaluation import Solver
from games.rules.ruleset import Action, Bot, Json


@dataclass(frozen=True)
class StrongBot:
    """It never starts a solution, so a game never waits for one."""

    #: Its evaluators must have a `choose`, as a bot has.
    solver: Solver
    rules: Any
    #: A quicker bot, which plays until the map or the edition is solved.
    plan: Bot

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        evaluator = cast("Bot | None", solutions.ready(self.solver, self.rules))
        return (evaluator or self.plan).choose(seat, shown, actions, rng)
