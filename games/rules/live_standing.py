"""A game's solution and its standing, each as a job for another process."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from games.rules import solutions
from games.rules.evaluation import Evaluator, Foresighted, Solver, Standing
from games.rules.reviewing import NOT_ON_OFFER, at_the_end, rounded
from games.rules.ruleset import Json
from games.rules.thinking import MakeRules


class WatchedGame(NamedTuple):
    make_rules: MakeRules
    solver: Solver
    #: Its options and setup, as JSON.
    terms: str
    solutions: Path | None


def solve(game: WatchedGame) -> None:
    solutions.keep_in(game.solutions)
    solutions.solved(game.solver, _rules(game.make_rules, game.terms))


def standing_after(game: WatchedGame, message: str, earlier: str | None = None) -> Json | None:
    """Of a move and one `earlier`, as spectators were sent them. None until the game is solved."""
    solutions.keep_in(game.solutions)
    evaluator = solutions.ready(game.solver, _rules(game.make_rules, game.terms))
    if evaluator is None:
        return None
    move = json.loads(message)
    standing = rounded(_judged(evaluator, move, json.loads(earlier) if earlier else None))
    unit = game.solver.unit(len(standing))
    if move["to_act"] is None:
        standing = at_the_end(standing, unit, move["winner"])
    return {"seq": move["seq"], "unit": unit, "standing": standing}


def _judged(evaluator: Evaluator, move: Json, earlier: Json | None) -> Standing:
    """As a review will judge it, if the move just before it was heard too."""
    follows = earlier and earlier["seq"] == move["seq"] - 1 and move["to_act"] is not None
    chosen = move["action"]["type"] not in NOT_ON_OFFER
    if earlier and follows and chosen and isinstance(evaluator, Foresighted):
        before, after = earlier["state"], move["state"]
        return evaluator.outcome(move["seat"], before, move["action"], move["events"], after)
    return evaluator.standing(move["state"])


@lru_cache(maxsize=32)
def _rules(make_rules: MakeRules, terms: str) -> Any:
    return make_rules(*json.loads(terms))
