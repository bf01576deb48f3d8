"""Who has a decision now. Taking turns is the simplest case of several seats at once."""

from abc import ABC, abstractmethod
from typing import Generic

from games.rules.ruleset import Ruleset, State


class SeveralAtOnce(ABC, Generic[State]):
    """Rules under which more than one seat can have a decision at the same time."""

    @abstractmethod
    def waiting(self, state: State) -> list[int]:
        """The seats that have a decision, in order. It is empty exactly when the game is over."""

    @abstractmethod
    def facing(self, state: State, seat: int) -> State:
        """The same position with that waiting seat as its `to_act`.

        So `actions`, `odds`, `play` and `show_state` serve any seat. A state that comes out of a
        move faces the first of `waiting`.
        """


def waiting_seats(rules: Ruleset[State], state: State) -> list[int]:
    if isinstance(rules, SeveralAtOnce):
        return rules.waiting(state)
    seat = rules.to_act(state)
    return [] if seat is None else [seat]


def facing(rules: Ruleset[State], state: State, seat: int) -> State:
    """`seat` must be among the waiting."""
    return rules.facing(state, seat) if isinstance(rules, SeveralAtOnce) else state
