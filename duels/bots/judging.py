"""The strong bot: the evaluator's best action, and the quicker plan until the edition is solved."""

from random import Random

from duels.bots.planning import PlanningBot
from duels.evaluator import SOLVER
from duels.rules import DuelRules
from games.rules import solutions
from games.rules.evaluation import Evaluator, best_of
from games.rules.ruleset import Action, Json


class JudgingBot:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        if len(actions) == 1:
            return actions[0]
        return actions[best_of(self._evaluator.worths(seat, shown, actions), seat, "chance")]


class NeverWaitingBot:
    def __init__(self, rules: DuelRules) -> None:
        self._rules, self._quicker = rules, PlanningBot(rules.edition)

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        evaluator = solutions.ready(SOLVER, self._rules)
        bot = JudgingBot(evaluator) if evaluator else self._quicker
        return bot.choose(seat, shown, actions, rng)
