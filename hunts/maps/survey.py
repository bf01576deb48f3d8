"""How a map plays, from hunts between bots."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from games.rules.playout import play_out
from games.rules.ruleset import Bot, Json
from hunts.bots.plain import EasyBot
from hunts.bots.planning import StrongBot
from hunts.bots.timing import Time, TimedMove, time_hunt
from hunts.rules import Rules, rules_for
from hunts.rules.country import Rows
from hunts.rules.hunter import Role
from hunts.rules.order import turns_in
from hunts.rules.state import HuntState

#: A hunt is given up after so many turns, which takes a second or two.
TURN_CAP = 3000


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
    #: All seats' moves.
    decisions: int
    #: For people, and for people who pick each step in advance.
    time: Time
    time_ahead: Time
    given_up: bool

    @property
    def minutes(self) -> float:
        return self.time.minutes


def rules_for_bots(rows: Rows, options: Json) -> Rules[Any]:
    """Bots do not read the odds, so none are worked out."""
    return rules_for(options | {"odds": False}, {"map": {"rows": rows}})


def survey_lengths(
    rows: Rows, options: Json, seats: int, seeds: Iterable[int | str], cap: int = TURN_CAP
) -> list[Length]:
    """A hunt of easy bots for each seed. They play much as people new to the game do."""
    rules = rules_for_bots(rows, options)
    bots, together = [EasyBot(rules)] * seats, rules.variant.together
    lengths = []
    for number, seed in enumerate(seeds):
        played = play_through(rules, seat_order(number, seats), bots, seed, cap)
        time, time_ahead = (
            time_hunt(played.moves, seats, together=together, ahead=ahead)
            for ahead in (False, True)
        )
        counts = (played.turns, played.state.round, len(played.moves))
        lengths.append(Length(*counts, time, time_ahead, played.state.turn is not None))
    return lengths


def survey_hunt(rows: Rows, options: Json, seed: int, cap: int = TURN_CAP) -> Outcome:
    """One hunt of the three roles. Each strong bot keeps its role, so that wins are the role's."""
    rules = rules_for_bots(rows, options)
    roles = seat_order(seed)
    return play_hunt(rules, roles, [StrongBot(rules, [role]) for role in roles], seed, cap)


def survey_hunts(rows: Rows, options: Json, seeds: Iterable[int]) -> list[Outcome]:
    return [survey_hunt(rows, options, seed) for seed in seeds]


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


class _Playthrough(NamedTuple):
    turns: int
    moves: list[TimedMove]
    state: HuntState


def play_through(
    rules: Rules[Any],
    roles: Sequence[Role],
    bots: Sequence[Bot],
    seed: int | str,
    cap: int = TURN_CAP,
) -> _Playthrough:
    turns, moves = 0, []
    for seat, action, state, events in play_out(rules, roles, bots, seed):
        if seat is not None:
            moves.append(TimedMove(seat, action, events, len(rules.held_throws(state, events))))
        turns += turns_in(events)
        if turns > cap:
            return _Playthrough(cap, moves, replace(state, winner=None))
    return _Playthrough(turns, moves, state)
