"""What a game's rules must offer, so that rooms, replays and bots can run them."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from games.rules.chance import Chance

Json = dict[str, Any]
Action = dict[str, Any]
Event = dict[str, Any]
#: The seats whose secrets someone may see: none for a spectator, all once the game is over.
Sight = frozenset[int]

State = TypeVar("State")


class Step(NamedTuple, Generic[State]):
    """What came of one move."""

    state: State
    events: list[Event]


class IllegalActionError(Exception):
    """The action is not among those on offer."""


class Ruleset(Protocol[State]):
    """One game's rules under one room's options and setup. No method changes its arguments."""

    def start(self, characters: Sequence[str], chance: Chance) -> Step[State]: ...

    def actions(self, state: State) -> list[Action]:
        """Everything that the seat to act may do now."""

    def play(self, state: State, action: Action, chance: Chance) -> Step[State]:
        """One of `actions` and all that follows from it, up to the next choice."""

    def resign(self, state: State, seat: int) -> Step[State]:
        """Raises IllegalActionError if that seat is out of the game already."""

    def to_act(self, state: State) -> int | None:
        """None exactly when the game is over."""

    def winner(self, state: State) -> int | None: ...

    def odds(self, state: State) -> list[Json]:
        """What each of `actions` risks, in the same order."""

    def dump(self, state: State) -> Json:
        """The whole state, secrets and all, as it is stored."""

    def load(self, stored: Json) -> State: ...

    def show_state(self, state: State, sight: Sight) -> Json: ...

    def show_events(self, events: list[Event], sight: Sight) -> list[Event]: ...


class Bot(Protocol):
    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        """One of `actions`, knowing only the state as that seat is shown it."""
