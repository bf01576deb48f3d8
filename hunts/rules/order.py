"""Whose turn comes next, and how a hunt ends."""

from dataclasses import replace

from games.rules.ruleset import Event, Step
from hunts.rules.state import HuntState


def pass_turn(state: HuntState, seat: int, rounds: int | None) -> Step[HuntState]:
    """From `seat` on to the next one that can choose, past any who miss their turn."""
    events: list[Event] = []
    while True:
        seat = (seat + 1) % len(state.hunters)
        if seat == 0:
            if state.round == rounds:
                state, ending = finish(state, _most_points(state), "rounds")
                return Step(state, events + ending)
            state = replace(state, round=state.round + 1)
        if seat in state.delayed:
            hunter = state.hunters[seat]
            events.append({"type": "turn_missed", "seat": seat, "role": hunter and hunter.role})
            state = replace(state, delayed=state.delayed - {seat})
        elif seat not in state.resigned:
            events.append({"type": "turn", "seat": seat, "round": state.round})
            return Step(replace(state, turn=seat), events)


def finish(state: HuntState, winner: int | None, reason: str) -> Step[HuntState]:
    hunter = None if winner is None else state.hunters[winner]
    event = {"type": "ended", "seat": winner, "role": hunter and hunter.role, "reason": reason}
    return Step(replace(state, turn=None, encounter=None, winner=winner), [event])


def _most_points(state: HuntState) -> int | None:
    points = {seat: hunter.points for seat, hunter in enumerate(state.hunters) if hunter}
    best = [seat for seat in points if points[seat] == max(points.values())]
    return best[0] if len(best) == 1 else None
