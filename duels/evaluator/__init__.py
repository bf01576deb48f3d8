"""The duel's evaluator. Importing this module does not load NumPy."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from duels.rules import DuelRules
from games.rules.evaluation import Solution, Unit

if TYPE_CHECKING:
    from duels.evaluator.judging import DuelEvaluator


@dataclass(unsafe_hash=True)
class _DuelSolver:
    version: int = 6

    def unit(self, seats: int) -> Unit:
        return "chance"

    def subject(self, rules: DuelRules) -> str:
        return repr(replace(rules.edition, id=""))

    def solve(self, rules: DuelRules) -> Solution:
        from duels.evaluator.solving import solve

        return solve(rules.edition)

    def evaluator(self, rules: DuelRules, solution: Solution) -> "DuelEvaluator":
        from duels.evaluator.judging import DuelEvaluator

        return DuelEvaluator(rules.edition, solution)


SOLVER = _DuelSolver()
