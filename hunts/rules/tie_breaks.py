"""A limit on rounds under the warming trail: it neither cuts off a led Unicorn nor leaves a tie."""

from typing import TypeVar

from msgspec.structs import replace

from games.rules.chance import Chance
from games.rules.ruleset import Event, Step
from hunts.rules.order import finish, seat_event
from hunts.rules.state import RoundState

_State = TypeVar("_State", bound=RoundState)


def end_unless_led(state: _State) -> Step[_State] | None:
    """A tie that only dice can break is left in `tied`."""
    if state.leader is not None:
        return None
    best = {seat: hunter for seat, hunter in enumerate(state.hunters) if hunter}
    if not best:
        return finish(state, None, "rounds")
    for figure in ("points", "life"):
        most = max(getattr(hunter, figure) for hunter in best.values())
        best = {seat: hunter for seat, hunter in best.items() if getattr(hunter, figure) == most}
        if len(best) == 1:
            return finish(state, min(best), "rounds", by=figure)
    events = [seat_event(state, "tied", seat) for seat in best]
    return Step(replace(state, tied=tuple(best), delayed=frozenset()), events)


def withdraw(state: _State, seat: int) -> Step[_State]:
    """A seat resigns while the roll-off waits to be thrown."""
    tied = tuple(each for each in state.tied if each != seat)
    return Step(replace(state, tied=tied), []) if len(tied) > 1 else _won(state, tied[0])


def roll_off(state: _State, chance: Chance) -> Step[_State]:
    """A die for each tied seat, and again for those who share the highest."""
    events: list[Event] = []
    tied = state.tied
    while len(tied) > 1:
        dice = {seat: chance.die() for seat in tied}
        events += [seat_event(state, "die", s, value=dice[s], purpose="roll_off") for s in tied]
        tied = tuple(seat for seat in tied if dice[seat] == max(dice.values()))
    state, ending = _won(state, tied[0])
    return Step(state, events + ending)


def _won(state: _State, seat: int) -> Step[_State]:
    return finish(replace(state, tied=()), seat, "rounds", by="roll_off")
