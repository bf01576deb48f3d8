"""What a position in a hunt is worth. Importing this does not load NumPy.

The turn in hand is exact: `judging` follows every die and choice to its end with the true sheet,
through `hunts.rules.outcomes`, and solved tables judge where it ends. A position's standing is the
best of its worths, and the standing after a move comes from the same look ahead as that move's
worth.
"""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from games.rules.evaluation import Solution, Unit
from hunts.rules import Rules

if TYPE_CHECKING:
    from hunts.evaluator.judging import HuntEvaluator


@dataclass(unsafe_hash=True)
class _HuntSolver:
    version: int = 4

    def unit(self, seats: int) -> Unit:
        return "turns" if seats == 1 else "chance"

    def subject(self, rules: Rules[Any]) -> str:
        """The seats, the pace and a limit on rounds change only how a solution is read."""
        house, variant = rules.house, rules.variant
        chosen = [house.tracking, house.dog_takes_wound, variant.even_roles, variant.warming]
        # Left out otherwise, so that players' earlier results stay under the same subject.
        if house.renown or variant.chase:
            chosen += [house.renown, variant.chase]
        return json.dumps([chosen, rules.country.terrain])

    def solve(self, rules: Rules[Any]) -> Solution:
        from hunts.evaluator.solving import solve

        return solve(rules)

    def evaluator(self, rules: Rules[Any], solution: Solution) -> "HuntEvaluator":
        from hunts.evaluator.judging import HuntEvaluator

        return HuntEvaluator(rules, solution)


SOLVER = _HuntSolver()
