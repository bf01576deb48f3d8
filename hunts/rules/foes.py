"""Everything that can be fought."""

from enum import StrEnum
from typing import NamedTuple

from hunts.rules.hunter import Contest


class Foe(StrEnum):
    DEER = "deer"
    WOLF = "wolf"
    WILD_DOG = "wild_dog"
    BOAR = "boar"
    LIZARD = "lizard"
    LEOPARD = "leopard"
    BEAR = "bear"
    LION = "lion"
    TIGER = "tiger"
    LEUCROTTA = "leucrotta"
    GRIFFIN = "griffin"
    DRAGON = "dragon"
    ROBBER = "robber"
    BLACK_HUNTER = "black_hunter"


ALWAYS, NEVER = 6, 0


class Nature(NamedTuple):
    strength: int
    agility: int
    points: int
    #: It runs on this number or less, and attacks on more.
    runs_on: int
    flies: bool = False

    def bonus_in(self, contest: Contest) -> int:
        return self.strength if contest is Contest.FIGHT else self.agility


FOES = {
    Foe.DEER:         Nature(strength=1,  agility=6, points=1,  runs_on=ALWAYS),
    Foe.WOLF:         Nature(strength=2,  agility=5, points=2,  runs_on=4),
    Foe.WILD_DOG:     Nature(strength=1,  agility=5, points=1,  runs_on=5),
    Foe.BOAR:         Nature(strength=3,  agility=3, points=2,  runs_on=3),
    Foe.LIZARD:       Nature(strength=4,  agility=3, points=4,  runs_on=ALWAYS),
    Foe.LEOPARD:      Nature(strength=4,  agility=5, points=4,  runs_on=4),
    Foe.BEAR:         Nature(strength=5,  agility=3, points=5,  runs_on=3),
    Foe.LION:         Nature(strength=5,  agility=4, points=5,  runs_on=NEVER),
    Foe.TIGER:        Nature(strength=6,  agility=5, points=6,  runs_on=2),
    Foe.LEUCROTTA:    Nature(strength=6,  agility=7, points=7,  runs_on=NEVER),
    Foe.GRIFFIN:      Nature(strength=7,  agility=8, points=8,  runs_on=2, flies=True),
    Foe.DRAGON:       Nature(strength=10, agility=4, points=10, runs_on=NEVER),
    Foe.ROBBER:       Nature(strength=2,  agility=3, points=1,  runs_on=NEVER),
    Foe.BLACK_HUNTER: Nature(strength=4,  agility=4, points=4,  runs_on=NEVER),
}  # fmt: skip

#: Who may hold a Maiden, in the order of her die. Each also takes her from a hunter that it beats.
CAPTORS = (Foe.ROBBER, Foe.BLACK_HUNTER, Foe.DRAGON)
