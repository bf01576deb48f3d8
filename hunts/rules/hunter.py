"""The three roles, and a hunter's sheet."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

FULL_LIFE = 4
UNICORN_BONUS = 4
DOG_BONUS = 1
HEALING_PRICE = 10
PRICE_OF_PASSING_BY = 5
POINTS_TO_CAPTURE = 50


class Role(StrEnum):
    KNIGHT = "knight"
    RANGER = "ranger"
    AMAZON = "amazon"


class Build(NamedTuple):
    strength: int
    agility: int


BUILDS = {
    Role.KNIGHT: Build(strength=5, agility=2),
    Role.RANGER: Build(strength=3, agility=4),
    Role.AMAZON: Build(strength=3, agility=3),
}


class Contest(StrEnum):
    CHASE = "chase"
    FLIGHT = "flight"
    FIGHT = "fight"


class Hunter(Struct, frozen=True):
    role: Role
    at: str
    life: int
    strength: int
    agility: int
    points: int = 0
    dog: bool = False
    maiden: bool = False
    unicorn: bool = False
    points_to_capture: int = POINTS_TO_CAPTURE

    @classmethod
    def setting_out(cls, role: Role, city: str) -> Self:
        return cls(role, city, FULL_LIFE, *BUILDS[role])

    @property
    def fallen(self) -> bool:
        return min(self.life, self.strength, self.agility) <= 0

    @property
    def can_capture(self) -> bool:
        return self.role is Role.AMAZON or self.maiden or self.points >= self.points_to_capture

    @property
    def points_wanted(self) -> int:
        """How many more would capture the Unicorn."""
        return 0 if self.can_capture else self.points_to_capture - self.points

    @property
    def ransom(self) -> int:
        """The Robber's price: half the points, rounded up."""
        return (self.points + 1) // 2

    @property
    def can_heal(self) -> bool:
        """In the City."""
        return self.life < FULL_LIFE and self.points >= HEALING_PRICE

    def healed(self) -> Self:
        """With one Life bought."""
        return self.changed("life", +1).changed("points", -HEALING_PRICE)

    def changed(self, figure: str, by: int) -> Self:
        """With Life, Strength, Agility or points changed within its bounds."""
        now = max(0, getattr(self, figure) + by)
        change: dict[str, Any] = {figure: min(now, FULL_LIFE) if figure == "life" else now}
        return replace(self, **change)

    def bonus_in(self, contest: Contest) -> int:
        """What is added to the hunter's die."""
        own = self.strength if contest is Contest.FIGHT else self.agility
        dog = self.dog and contest is Contest.CHASE
        return own + UNICORN_BONUS * self.unicorn + DOG_BONUS * dog
