"""How a map plays, from hunts between bots."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.rules.playout import Played, play_out
from games.rules.ruleset import Bot, Json
from hunts.bots.plain import EasyBot
from hunts.bots.planning import PlanningBot
from hunts.rules import Rules, rules_for
from hunts.rules.country import Rows
from hunts.rules.hunter import Role
from hunts.rules.order import turns_in
from hunts.rules.state import HuntState

#: A hunt is given up after so many turns, which takes a second or two.
TURN_CAP = 3000
#: A guess at people: five to choose, and two to watch the move play out.
SECONDS_FOR_A_DECISION = 7


class Outcome(NamedTuple):
    #: All seats' turns added up, the missed ones too.
    turns: int
    #: The winning seat's role at the start. None at the cap, or on a tie at a round limit.
    role: Role | None


class Length(NamedTuple):
    """How long one hunt was, or how far it had come when it was given up."""

    #: All seats' turns added up, the missed ones too.
    turns: int
    rounds: int
    #: For people.
    minutes: float
    #: The share of those in which a player waits for others.
    idle: float
    given_up: bool


class Playthrough(NamedTuple):
    turns: int
    #: Without the start.
    moves: list[Played[HuntState]]
    state: HuntState


def rules_for_bots(rows: Rows, options: Json) -> Rules[Any]:
    """Bots do not read the odds, so none are worked out."""
    return rules_for(options | {"odds": False}, {"map": {"rows": rows}})


def survey_hunt(rows: Rows, options: Json, seed: int, cap: int = TURN_CAP) -> Outcome:
    """One hunt of the three roles. Each bot keeps its role, so that wins are the role's."""
    rules = rules_for_bots(rows, options)
    roles = seat_order(seed)
    return play_hunt(rules, roles, [PlanningBot(rules, [role]) for role in roles], seed, cap)


def survey_lengths(
    rows: Rows, options: Json, seats: int, seeds: Iterable[int | str], cap: int = TURN_CAP
) -> list[Length]:
    """A hunt of easy bots for each seed. They play much as people new to the game do."""
    rules = rules_for_bots(rows, options)
    bots, lengths = [EasyBot(rules)] * seats, []
    for number, seed in enumerate(seeds):
        turns, moves, end = play_through(rules, seat_order(number, seats), bots, seed, cap)
        in_a_row = decisions_in_a_row(moves)
        minutes, idle = in_a_row * SECONDS_FOR_A_DECISION / 60, 1 - len(moves) / (seats * in_a_row)
        lengths.append(Length(turns, end.round, minutes, idle, given_up=end.turn is not None))
    return lengths


def decisions_in_a_row(moves: Iterable[Played[HuntState]]) -> int:
    """Seats that play all together decide at once, so a round lasts as long as its longest turn."""
    total, by_seat = 0, Counter[int | None]()
    for move in moves:
        by_seat[move.seat] += 1
        if turns_in(move.events):
            total += max(by_seat.values())
            by_seat.clear()
    return total + max(by_seat.values(), default=0)


def seat_order(number: int, seats: int = len(Role)) -> list[Role]:
    """Each role goes first in every third hunt."""
    roles = list(Role)
    return [roles[(number + seat) % len(roles)] for seat in range(seats)]


def play_hunt(
    rules: Rules[Any],
    roles: Sequence[Role],
    bots: Sequence[Bot],
    seed: int | str,
    cap: int = TURN_CAP,
) -> Outcome:
    played = play_through(rules, roles, bots, seed, cap)
    winner = played.state.winner
    return Outcome(played.turns, None if winner is None else roles[winner])


def play_through(
    rules: Rules[Any],
    roles: Sequence[Role],
    bots: Sequence[Bot],
    seed: int | str,
    cap: int = TURN_CAP,
) -> Playthrough:
    turns, moves = 0, []
    for move in play_out(rules, roles, bots, seed):
        if move.seat is not None:
            moves.append(move)
        turns += turns_in(move.events)
        if turns > cap:
            return Playthrough(cap, moves, replace(move.state, winner=None))
    return Playthrough(turns, moves, move.state)
