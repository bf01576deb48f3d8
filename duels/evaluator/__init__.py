"""The duel's evaluator. Importing this module does not load NumPy.

The duel without cards is exact (`race`), and the cards still to come are estimated (`solving`). The
present turn is searched over every roll, draw, discard and card (`turn`), and its endings are
estimated with the defender's best answer (`prospects`).

What a card does is found by playing it (`changes`), so a new effect on Life, Successes, the dice
showing or a strike's damage needs nothing here. One that throws dice or picks a card needs a case
in `turn` and `judging`.
"""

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
