"""A duel between two moves, secrets and all."""

from dataclasses import dataclass
from enum import StrEnum

from duels.rules.dice import Faces, Roll
from duels.rules.heroes import LIFE

HAND_LIMIT = 3
FEWEST_TO_TRADE = 2


class Phase(StrEnum):
    READY = "ready"
    MISS = "miss"
    DEFENCE = "defence"
    #: The turn is spent, and ends once the hand is within the limit.
    TRADED = "traded"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Duelist:
    hero: str
    life: int
    #: In the order that the cards came.
    hand: tuple[str, ...] = ()
    #: The card that lies before them until the next strike.
    air_bell: str | None = None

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
        return 1 - self.turn if self.phase is Phase.DEFENCE else self.turn
