"""A running game's standing, as a job for another process."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from games.rules import solutions
from games.rules.evaluation import Solver
from games.rules.reviewing import at_the_end, rounded
from games.rules.ruleset import Json
from games.rules.thinking import MakeRules


class WatchedGame(NamedTuple):
    make_rules: MakeRules
    solver: Solver
    #: Its options and setup, as JSON.
    terms: str
    solutions: Path | None


def standing_after(game: WatchedGame, message: str) -> Json | None:
    """`message` is a move as spectators were sent it. None until the game is solved."""
    solutions.keep_in(game.solutions)
    evaluator = solutions.ready(game.solver, _rules(game.make_rules, game.terms))
    if evaluator is None:
        return None
    move = json.loads(message)
    standing = rounded(evaluator.standing(move["state"]))
    unit = game.solver.unit(len(standing))
    if move["to_act"] is None:
        standing = at_the_end(standing, unit, move["winner"])
    return {"seq": move["seq"], "unit": unit, "standing": standing}


@lru_cache(maxsize=32)
def _rules(make_rules: MakeRules, terms: str) -> Any:
    return make_rules(*json.loads(terms))
