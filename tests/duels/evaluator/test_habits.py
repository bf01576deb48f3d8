import pytest

from duels.evaluator import SOLVER
from games.rules.playout import play_out
from games.rules.reviewing import Judge, Logged, review_game
from tests.duels.evaluator.conftest import RULES


class Timid:
    """Never plays a card, and strikes at the first Success."""

    def choose(self, seat, shown, actions, rng):
        plain = {each["type"]: each for each in actions if "card" not in each}
        return next(
            (plain[kind] for kind in ("strike", "roll", "pass") if kind in plain), actions[0]
        )


def test_a_habit_is_named_with_all_that_it_cost(evaluator):
    played = list(play_out(RULES, ["elien", "gaet"], [Timid()] * 2, 1))
    log = [
        Logged(seq, move.seat, move.action, move.events, RULES.dump(move.state))
        for seq, move in enumerate(played, 1)
    ]
    judge = Judge(RULES, SOLVER, evaluator, 2)
    review, _ = review_game(judge, log, played[-1].state.winner)
    for seat in review["seats"]:
        costs = {habit["kind"]: habit["cost"] for habit in seat["habits"]}
        assert costs.keys() == {"keeps_cards", "stops_early"}
        assert sum(costs.values()) == pytest.approx(-seat["play"], rel=0.2)
