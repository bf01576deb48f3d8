import pytest

from duels.evaluator import SOLVER
from tests.duels.rulebook import HERO_DICE, edition, rules_for, sides

#: The tests' own edition as far as Elien and Gaet go. Two dice are quicker to solve than nine.
DICE = dict.fromkeys(HERO_DICE, sides(*HERO_DICE["elien"])) | {"gaet": sides(*HERO_DICE["gaet"])}
RULES = rules_for(edition(hero_dice=DICE))


@pytest.fixture(scope="package")
def solution():
    return SOLVER.solve(RULES)


@pytest.fixture(scope="package")
def evaluator(solution):
    return SOLVER.evaluator(RULES, solution)
