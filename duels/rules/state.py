"""A duel between two moves, secrets and all."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from duels.rules.dice import Faces, Roll
from duels.rules.heroes import LIFE
from games.rules.ruleset import Action

HAND_LIMIT = 3
FEWEST_TO_TRADE = 2


class Phase(StrEnum):
    READY = "ready"
    MISS = "miss"
    DEFENCE = "defence"
    #: The turn is spent, and ends once the hand is within the limit.
    TRADED = "traded"
    OVER = "over"


class Play(NamedTuple):
    """A card as it was played, with the die and the face that were chosen for it."""

    seat: int
    card: str
    die: int | None = None
    face: str | None = None

    @classmethod
    def of(cls, seat: int, action: Action) -> "Play":
        return cls(seat, action["card"], action.get("die"), action.get("face"))

    def as_json(self) -> Action:
        return {key: each for key, each in self._asdict().items() if each is not None}


@dataclass(frozen=True, slots=True)
class Duelist:
    hero: str
    life: int
    #: In the order that the cards came.
    hand: tuple[str, ...] = ()
    #: The card that lies before them until the next strike.
    air_bell: str | None = None
    #: The cards of their hand that the opponent has seen.
    seen: tuple[str, ...] = ()

    @property
    def wounds(self) -> int:
        return LIFE[self.hero] - self.life


@dataclass(frozen=True, slots=True)
class Duel:
    duelists: tuple[Duelist, ...]
    #: Top card first.
    deck: tuple[str, ...]
    #: Oldest card first.
    discard: tuple[str, ...] = ()
    #: The seat whose turn it is.
    turn: int = 0
    turn_number: int = 1
    phase: Phase = Phase.READY
    successes: int = 0
    #: The last roll stays on the table into the next turn.
    roll: Roll | None = None
    #: The card that came with the strike that is about to land.
    strike_card: str | None = None
    winner: int | None = None
    #: The card that waits for the other seat's answer, in no hand or pile.
    pending: Play | None = None
    #: The card by which the next turn is the attacker's too.
    again: str | None = None
    #: This turn was gained by such a card.
    extra_turn: bool = False
    #: A card has drawn cards in this turn.
    drew: bool = False

    @property
    def attacker(self) -> Duelist:
        return self.duelists[self.turn]

    @property
    def defender(self) -> Duelist:
        return self.duelists[1 - self.turn]

    @property
    def faces(self) -> Faces:
        return self.roll.faces if self.roll else ()

    @property
    def must_discard(self) -> bool:
        """Discarding comes before whatever the phase holds."""
        return self.phase is not Phase.OVER and len(self.attacker.hand) > HAND_LIMIT

    @property
    def to_act(self) -> int | None:
        if self.phase is Phase.OVER:
            return None
        if self.pending:
            return 1 - self.pending.seat
        return 1 - self.turn if self.phase is Phase.DEFENCE else self.turn
