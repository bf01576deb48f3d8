"""How well the evaluator judges: its forecasts, the luck it finds, its margin and its speed."""

import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from duels.evaluator import SOLVER
from duels.rules import LIFE, Duel, DuelRules, Effect
from duels.rules.dice import roll_odds
from games.rules.chance import QuickChance
from games.rules.evaluation import Evaluator, Solution
from games.rules.playout import Played, play_out
from games.rules.reviewing import Judge, Logged, review_game
from games.rules.ruleset import Action, Json
from games.rules.simulation import Estimate, mean, share
from tests.duels.evaluator import brute_force
from tests.support.calibration import pooled_mean, tenths_of

#: Standings that follow each other say much the same, so one in so many is taken.
_MOVES_APART = 10
_SPECTATOR, _BOTH_HANDS = frozenset[int](), frozenset({0, 1})

Moves = list[Played[Duel]]
#: A chance, and whether it came true.
Forecast = tuple[float, bool]


def forecasts(rules: DuelRules, evaluator: Evaluator, moves: Moves, first: int) -> list[Forecast]:
    """A spectator's, for both seats."""
    return [
        (chance, seat == moves[-1].state.winner)
        for move in moves[first % _MOVES_APART : -1 : _MOVES_APART]
        for seat, chance in enumerate(evaluator.standing(rules.show_state(move.state, _SPECTATOR)))
    ]


class Calibration(NamedTuple):
    standings: int
    predicted: float
    happened: Estimate


def tenth(duels: Sequence[list[Forecast]], number: int) -> Calibration | None:
    within = [tenths_of(duel)[number] for duel in duels]
    if not (count := sum(each.standings for each in within)):
        return None
    happened = pooled_mean([(each.won, each.standings) for each in within])
    return Calibration(count, sum(each.predicted for each in within) / count, happened)


def luck(rules: DuelRules, evaluator: Evaluator, moves: Moves, seat: int) -> float:
    """That seat's luck in a review, less a part that must average 0, for a narrower margin."""
    start = evaluator.standing(rules.show_state(moves[0].state, _SPECTATOR))[seat]
    left = (moves[-1].state.winner == seat) - start
    for before, (mover, action, _, events) in pairwise(moves):
        assert mover is not None
        shown = rules.show_state(before.state, frozenset({mover}))
        actions = rules.actions(before.state)
        if len(actions) == 1 and action["type"] != "roll":
            continue
        worths = evaluator.worths(mover, shown, actions)
        taken = worths[actions.index(action)][seat]
        left -= taken - max(worths, key=lambda worth: worth[mover])[seat]
        if action["type"] == "roll":
            odds = roll_odds(rules.edition.dice_of(before.state.attacker.hero))
            gained = sum(event["gained"] for event in events if event["type"] == "score")
            for more, chance in ((1, odds.one), (2, odds.two)):
                scored = shown | {"successes": shown["successes"] + more}
                at_stake = (evaluator.standing(scored)[seat] - taken) / max(1 - odds.score, 0.1)
                left -= ((gained == more) - chance) * at_stake
    return left


def _margins_held(rules: DuelRules, evaluator: Evaluator, moves: Moves) -> Iterator[bool]:
    """Whether the gap between two ways to end a turn moves less, once the next turn is searched.

    Both hands are shown, so that nothing but the evaluator's own error moves it.
    """

    def ends_turn(action: Action) -> bool:
        if action["type"] == "play":
            return rules.edition.cards[action["card"]].effect is Effect.STRIKE_AFTER_ALL
        return action["type"] in ("strike", "pass")

    for duel in (move.state for move in moves):
        endings = list(filter(ends_turn, rules.actions(duel)))
        if len(endings) > 1:
            shown = rules.show_state(duel, _BOTH_HANDS)
            after = (rules.play(duel, action, QuickChance(0)).state for action in endings)
            errors = [
                evaluator.standing(rules.show_state(state, _BOTH_HANDS))[0] - worth[0]
                for state, worth in zip(
                    after, evaluator.worths(duel.turn, shown, endings), strict=True
                )
            ]
            yield from (abs(a - b) <= evaluator.margin(shown) for a, b in pairwise(errors))


def _review_seconds(rules: DuelRules, evaluator: Evaluator, moves: Moves) -> float:
    log = [
        Logged(seq, seat, action, events, rules.dump(state))
        for seq, (seat, action, state, events) in enumerate(moves)
    ]
    started = time.process_time()
    review_game(Judge(rules, SOLVER, evaluator, 2), log, moves[-1].state.winner)
    return time.process_time() - started


def errors_and_speed(edition: Json, solution: Solution, seeds: range) -> Iterator[tuple[str, str]]:
    """Each figure's name and value."""
    rules, idle = (
        DuelRules({}, {"edition": e}) for e in (edition, brute_force.with_idle_cards(edition))
    )
    evaluator = SOLVER.evaluator(idle, SOLVER.solve(idle))
    errors = [error for seed in seeds for error in brute_force.errors(idle, evaluator, seed)]
    yield "worst error if cards do nothing", f"{max(errors):.3%} in {len(errors):,}"
    evaluator = SOLVER.evaluator(rules, solution)
    seconds: list[float] = []
    held: list[bool] = []
    for seed in seeds:
        heroes = Random(seed).sample(list(LIFE), 2)
        moves = list(play_out(rules, heroes, [evaluator] * 2, seed))
        seconds.append(_review_seconds(rules, evaluator, moves))
        held += _margins_held(rules, evaluator, moves)
    yield "gaps within the margin", f"{share(sum(held), len(held)):.0%}" if held else "·"
    yield "seconds to review, mean", f"{mean(seconds):.2f}"
    yield "seconds to review, longest", f"{max(seconds):.2f}"
