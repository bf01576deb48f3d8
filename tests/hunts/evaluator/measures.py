"""Hunts that put the evaluator and the strong bot to the test. They solve the map if need be."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from games.rules import solutions
from games.rules.evaluation import Standing
from games.rules.playout import Played, RandomBot, play_out
from games.rules.reviewing import Judge, Logged, review_game
from games.rules.ruleset import Bot, Json
from hunts.bots import make_bot
from hunts.bots.plain import EasyBot
from hunts.bots.planning import PlanningBot
from hunts.evaluator import SOLVER
from hunts.maps.survey import TURN_CAP, rules_for_bots, seat_order
from hunts.rules import Rules
from hunts.rules.country import Rows
from hunts.rules.hunter import Role
from hunts.rules.order import turns_in
from hunts.rules.ruleset import BEFORE_WALKING
from tests.support.calibration import Tenth, tenths_of

_PLAYERS: dict[str, Callable[[Rules[Any]], Bot]] = {
    "strong": partial(make_bot, "strong"),
    "plan": PlanningBot,
    "easy": EasyBot,
    "random": lambda _: RandomBot(),
}


class Trial(NamedTuple):
    rows: Rows
    options: Json
    #: The first is the one on trial. It takes each seat and each role as often.
    players: tuple[str, ...]
    seed: str
    numbers: range
    solutions: Path | None
    reviewed: bool = False


class Verdict(NamedTuple):
    turns: int
    #: By the role that it started with.
    winner: Role | None
    #: Whether the player on trial won.
    won: bool
    given_up: bool
    tenths: list[Tenth]
    #: That player's, if the hunt was reviewed; and the review's CPU time for each move.
    luck: float = 0
    play: float = 0
    #: What is left of the luck without what the dice truly gave: the evaluator's own error.
    drift: float = 0
    seconds: float = 0


def play_trial(trial: Trial) -> list[Verdict]:
    solutions.keep_in(trial.solutions)
    rules, seats = rules_for_bots(trial.rows, trial.options), len(trial.players)
    judge = Judge(rules, SOLVER, solutions.solved(SOLVER, rules), seats)
    players = [_PLAYERS[name](rules) for name in trial.players]
    verdicts = []
    for number in trial.numbers:
        roles, seat = seat_order(number, seats), number // len(Role) % seats
        bots = players[seats - seat :] + players[: seats - seat]
        moves = play_out(rules, roles, bots, f"{trial.seed}:{number}")
        verdicts.append(_verdict(judge, moves, roles, seat, reviewed=trial.reviewed))
    return verdicts


def _verdict(
    judge: Judge, moves: Iterator[Played[Any]], roles: list[Role], seat: int, *, reviewed: bool
) -> Verdict:
    turns, standings, log = 0, [], []
    for seq, (mover, action, state, events) in enumerate(moves):
        turns += turns_in(events)
        if reviewed:
            log.append(Logged(seq, mover, action, events, judge.rules.dump(state)))
        elif judge.unit == "chance" and state.turn is not None:
            standings.append(judge.public_standing(state))
        if turns > TURN_CAP:
            return Verdict(TURN_CAP, None, won=False, given_up=True, tenths=tenths_of([]))
    winner = state.winner
    role = None if winner is None else roles[winner]
    tenths = tenths_of((chance, n == winner) for each in standings for n, chance in enumerate(each))
    verdict = Verdict(turns, role, winner == seat, given_up=False, tenths=tenths)
    if not reviewed:
        return verdict
    started = time.process_time()
    account = review_game(judge, log, winner)[0]["seats"][seat]
    seconds = (time.process_time() - started) / len(log)
    luck, play = account["luck"], account["play"]
    drift = luck - sum(_dice_gave(judge, *pair)[seat] for pair in pairwise(log))
    return verdict._replace(luck=luck, play=play, drift=drift, seconds=seconds)


def _dice_gave(judge: Judge, before: Logged, move: Logged) -> Standing:
    """The worth of what came up, less that of the action: a sum that averages exactly 0."""
    rules, seat = judge.rules, move.seat
    if seat is None or move.action["type"] in (*BEFORE_WALKING, "roll_off"):
        return [0] * judge.seats
    [taken] = judge.evaluator.worths(seat, before.state, [move.action])
    came = judge.standing_after(rules.load(before.state), move, rules.load(move.state))
    # Alone, a worth counts the turn in hand, and a standing only while that lasts.
    over = rules.to_act(rules.load(move.state)) is None
    gone = judge.evaluator.turns_taken(move.events) + over if judge.unit == "turns" else 0
    return [now + gone - was for now, was in zip(came, taken, strict=True)]
