"""How much a move matters, so that a table can give it its due without knowing the rules.

It is worked out when a move is sent, from what a spectator sees, and is not stored.
"""

from abc import ABC, abstractmethod
from typing import Generic

from typing_extensions import TypedDict

from games.rules.ruleset import Action, Event, Json, State

#: A highlight's weight: it may fill out a game's highlights, is also marked on the timeline, or
#: also takes the whole table.
NOTABLE, GREAT, STAGED = 1, 2, 3


class Highlight(TypedDict):
    #: Its place among the move's events.
    event: int
    kind: str
    seat: int | None
    weight: int


class HeldThrow(TypedDict):
    #: The places of its first and last dice among the move's events.
    first: int
    last: int
    seat: int
    kind: str
    needs: Json


class PublicOdds(TypedDict):
    seat: int
    actions: list[Action]
    odds: list[Json]


def highlight(event: int, kind: str, seat: int | None, weight: int) -> Highlight:
    return {"event": event, "kind": kind, "seat": seat, "weight": weight}


class Dramatic(ABC, Generic[State]):
    """Rules that can say what is at stake. None of it is stored, and all of it is shown to all.

    `events` are those that a spectator is shown, and `state` is the one after them, of which only
    what is public may be read. Each is asked once for every move, so it must be cheap.
    """

    @abstractmethod
    def highlights(self, events: list[Event]) -> list[Highlight]: ...

    @abstractmethod
    def held_throws(self, state: State, events: list[Event]) -> list[HeldThrow]:
        """Those on which much hung. How they fell must not count, or the hold would tell it."""

    @abstractmethod
    def public_odds(self, state: State) -> list[PublicOdds]:
        """The choices being faced, as far as anyone may know them."""
