"""Tiny hunts with their evaluators. Each map is solved once for all the tests."""

from hunts.evaluator import SOLVER

BOARD = "city brush forest"
_solutions = {}


def evaluator_of(rules):
    subject = SOLVER.subject(rules)
    if subject not in _solutions:
        _solutions[subject] = SOLVER.solve(rules)
    return SOLVER.evaluator(rules, _solutions[subject])


def standing(hunt):
    return evaluator_of(hunt.rules).standing(hunt.shown)


def worths(hunt):
    return evaluator_of(hunt.rules).worths(hunt.to_act, hunt.shown, hunt.actions)
