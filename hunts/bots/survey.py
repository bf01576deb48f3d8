"""How a map plays, from hunts between bots."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.rules.playout import play_out
from games.rules.ruleset import Bot, Json
from hunts.bots.strong import StrongBot
from hunts.rules import HuntRules
from hunts.rules.country import Rows
from hunts.rules.hunter import Role

#: A hunt is given up after so many turns, which takes a second or two.
TURN_CAP = 3000


class Outcome(NamedTuple):
    #: All seats' turns added up, the missed ones too.
    turns: int
    #: The winning seat's role at the start. None at the cap, or on a tie at a round limit.
    role: Role | None


def survey_hunt(rows: Rows, options: Json, seed: int, cap: int = TURN_CAP) -> Outcome:
    """One hunt of the three roles. Each strong bot keeps its role, so that wins are the role's."""
    rules = HuntRules(options, {"map": {"rows": rows}})
    roles = seat_order(seed)
    return play_hunt(rules, roles, [StrongBot(rules, [role]) for role in roles], seed, cap)


def survey_hunts(rows: Rows, options: Json, seeds: Iterable[int]) -> list[Outcome]:
    return [survey_hunt(rows, options, seed) for seed in seeds]


def seat_order(number: int) -> list[Role]:
    """Each role goes first in every third hunt."""
    roles, first = list(Role), number % len(Role)
    return roles[first:] + roles[:first]


def play_hunt(
    rules: HuntRules,
    roles: Sequence[Role],
    bots: Sequence[Bot],
    seed: int | str,
    cap: int = TURN_CAP,
) -> Outcome:
    turns = 0
    for move in play_out(rules, roles, bots, seed):
        turns += sum(event["type"] in ("turn", "turn_missed") for event in move.events)
        if turns > cap:
            return Outcome(cap, None)
    winner = rules.winner(move.state)
    return Outcome(turns, None if winner is None else roles[winner])
