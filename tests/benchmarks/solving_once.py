"""Solves one map, with whichever release is on the path, and judges the moves of random hunts."""

import json
import sys
import time
from random import Random

import numpy  # noqa: F401  Its import is no part of solving.

from games.rules.chance import QuickChance
from hunts.evaluator import SOLVER
from hunts.rules import rules_for

MOVES = 60


def main():
    rules = rules_for(*json.loads(sys.argv[1]))
    began = time.process_time()
    solution = SOLVER.solve(rules)
    seconds = time.process_time() - began
    evaluator, found = SOLVER.evaluator(rules, solution), {"turns": [], "chances": []}
    roles = ["knight", "ranger", "amazon"]
    for seed, seated in enumerate([*([each] for each in roles), roles[1:], roles, roles * 2]):
        rng, dice = Random(seed), QuickChance(seed)
        state = rules.start(seated, dice).state
        for _ in range(MOVES):
            if actions := rules.actions(state):
                standing = evaluator.standing(rules.show_state(state, frozenset()))
                found["turns" if len(seated) == 1 else "chances"] += standing
                state = rules.play(state, rng.choice(actions), dice).state
    print(json.dumps({"seconds": seconds, **found}))


if __name__ == "__main__":
    main()
