"""Whose turn comes next, and how a hunt ends."""

from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from games.rules.ruleset import Event, Step
from hunts.rules.state import HuntState, RoundState

_State = TypeVar("_State", bound=HuntState)
_Rounds = TypeVar("_Rounds", bound=RoundState)


class Rounds(Protocol[_State]):
    """What a version does between one round and the next."""

    def close_round(self, state: _State) -> Step[_State] | None:
        """With None the hunt goes on. Otherwise it has ended, or waits for a throw."""

    def begin_round(self, state: _State) -> Step[_State]: ...


def end_on_points(state: _State) -> Step[_State]:
    points = {seat: hunter.points for seat, hunter in enumerate(state.hunters) if hunter}
    best = [seat for seat in points if points[seat] == max(points.values())]
    return finish(state, best[0] if len(best) == 1 else None, "rounds")


def pass_turn(state: _State, seat: int, rounds: Rounds[_State]) -> Step[_State]:
    """From `seat` on to the next one that can choose, past any who miss their turn."""
    events: list[Event] = []
    while True:
        seat = (seat + 1) % len(state.hunters)
        if seat == 0:
            if stop := rounds.close_round(state):
                return Step(stop.state, events + stop.events)
            state, begun = rounds.begin_round(replace(state, round=state.round + 1))
            events += begun
        if seat not in state.resigned:
            events.append(turn_event(state, seat))
            if seat not in state.delayed:
                return Step(replace(state, turn=seat), events)
            state = replace(state, delayed=state.delayed - {seat})


def pass_round(state: _Rounds, rounds: Rounds[_Rounds]) -> Step[_Rounds]:
    """At the pace of all together: once nobody is left to finish, on to a round that is played."""
    events: list[Event] = []
    while not state.unfinished:
        if stop := rounds.close_round(state):
            return Step(stop.state, events + stop.events)
        state, begun = rounds.begin_round(replace(state, round=state.round + 1))
        state, opening = open_round(state)
        events += begun + opening
    return Step(state, events)


def open_round(state: _Rounds) -> Step[_Rounds]:
    seats = [seat for seat in range(len(state.hunters)) if seat not in state.resigned]
    playing = tuple(seat for seat in seats if seat not in state.delayed)
    events = [turn_event(state, seat) for seat in seats]
    return Step(replace(state, unfinished=playing, delayed=frozenset()), events)


def turn_event(state: HuntState, seat: int) -> Event:
    if seat in state.delayed:
        return seat_event(state, "turn_missed", seat)
    return {"type": "turn", "seat": seat, "round": state.round}


def turns_in(events: list[Event]) -> int:
    """How many begin in these events, the missed ones too."""
    return sum(event["type"] in ("turn", "turn_missed") for event in events)


def seat_event(state: HuntState, kind: str, seat: int | None, **details: Any) -> Event:
    hunter = None if seat is None else state.hunters[seat]
    return {"type": kind, "seat": seat, "role": hunter and hunter.role, **details}


def finish(state: _State, winner: int | None, reason: str, **details: Any) -> Step[_State]:
    event = seat_event(state, "ended", winner, reason=reason, **details)
    return Step(replace(state, turn=None, encounter=None, winner=winner), [event])
