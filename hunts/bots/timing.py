"""How long people would take over a hunt that bots have played."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from games.rules.ruleset import Action, Event

_SECONDS_TO_DECIDE = 5
#: Milliseconds that the table gives each event. A test holds these to the browser's.
BEATS = {
    "walked": 200,
    "die": 420,
    "met": 80,
    "foe_runs": 80,
    "foe_attacks": 150,
    "turn": 0,
    "trophy": 0,
    "contest": 200,
    "tie": 400,
    "changed": 450,
    "fell": 0,
    "unicorn_captured": 0,
    "unicorn_fled": 0,
    "sent_to_city": 600,
    "ended": 300,
}
#: The same for a throw on which much hangs, if its player never taps, and for a ceremony.
PAUSES = {"tap": 2500, "held": 1000, "landed": 700, "ceremony": 2200}
_CEREMONIES = ("unicorn_captured", "unicorn_fled", "fell")
_USUAL_BEAT = 250
_BETWEEN_A_PAIR = 160
#: With turns, the seconds for which another's story may keep a player from their choice.
_LINGER = 1.5


class TimedMove(NamedTuple):
    seat: int
    action: Action
    events: list[Event]
    held_throws: int = 0


class Time(NamedTuple):
    minutes: float
    #: The share of it in which a player neither decides nor watches a move of their own.
    idle: float


def time_hunt(
    moves: Iterable[TimedMove], seats: int, *, together: bool, ahead: bool = False
) -> Time:
    """With turns every move holds everyone up, and together only a player's own.

    If `ahead`, a player who has finished picks the next step while waiting.
    """
    #: In seconds: when each seat has seen its last move out, and when its turn began.
    free: dict[int, float] = defaultdict(float)
    begun: dict[int, float] = defaultdict(float)
    latest = busy = 0.0
    for seat, action, events, held_throws in moves:
        if ahead and action["type"] == "walk":
            made = max(begun[seat], free[seat] + _SECONDS_TO_DECIDE)
        else:
            made = max(begun[seat], free[seat]) + _SECONDS_TO_DECIDE
        played = _seconds_to_play([each for each in events if not together or each["seat"] == seat])
        played += held_throws * (PAUSES["tap"] + PAUSES["held"] + PAUSES["landed"]) / 1000
        free[seat], latest = made + played, max(latest, made)
        busy += _SECONDS_TO_DECIDE + played
        for turn in (each["seat"] for each in events if each["type"] == "turn"):
            begun[turn] = latest if together else free[seat] + _LINGER * (turn != seat)
    total = max(free.values(), default=0)
    return Time(total / 60, 1 - busy / (seats * total) if total else 0)


def _seconds_to_play(events: list[Event]) -> float:
    return sum(_beat(*pair) for pair in zip_longest(events, events[1:])) / 1000


def _beat(event: Event, following: Event | None) -> int:
    if event["type"] == "die" and following and following.get("purpose") == event["purpose"]:
        return _BETWEEN_A_PAIR
    if event["type"] in _CEREMONIES:
        return BEATS[event["type"]] + PAUSES["ceremony"]
    return BEATS.get(event["type"], _USUAL_BEAT)
