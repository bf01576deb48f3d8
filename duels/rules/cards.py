"""What a card can do, and when. An edition makes its cards out of these effects."""

from dataclasses import dataclass
from enum import StrEnum


class Moment(StrEnum):
    READY = "ready"
    MISS = "miss"
    STRIKE = "strike"
    DEFENCE = "defence"


class Effect(StrEnum):
    HEAL = "heal"
    SHIELD = "shield"
    STEAL = "steal"
    GAIN_SUCCESS = "gain_success"
    REROLL_ONE = "reroll_one"
    REROLL_ALL = "reroll_all"
    MAGIC_TO_SWORDS = "magic_to_swords"
    SHOOT_ARROWS = "shoot_arrows"
    STRIKE_AFTER_ALL = "strike_after_all"
    ADD_DAMAGE = "add_damage"
    DOUBLE_DAMAGE = "double_damage"
    DRAIN = "drain"
    BLOCK = "block"
    REFLECT = "reflect"


#: Each effect's moment, and what a card's `amount` counts if the effect takes one.
EFFECTS: dict[Effect, tuple[Moment, str | None]] = {
    Effect.HEAL: (Moment.READY, "Life regained"),
    Effect.SHIELD: (Moment.READY, "damage taken off the next strike"),
    Effect.STEAL: (Moment.READY, None),
    Effect.GAIN_SUCCESS: (Moment.READY, "Successes gained"),
    Effect.REROLL_ONE: (Moment.MISS, None),
    Effect.REROLL_ALL: (Moment.MISS, None),
    Effect.MAGIC_TO_SWORDS: (Moment.MISS, None),
    Effect.SHOOT_ARROWS: (Moment.MISS, "Life lost for each arrow"),
    Effect.STRIKE_AFTER_ALL: (Moment.MISS, None),
    Effect.ADD_DAMAGE: (Moment.STRIKE, "damage added"),
    Effect.DOUBLE_DAMAGE: (Moment.STRIKE, "the most damage added"),
    Effect.DRAIN: (Moment.STRIKE, "percent of the damage regained"),
    Effect.BLOCK: (Moment.DEFENCE, "damage taken off the strike"),
    Effect.REFLECT: (Moment.DEFENCE, "percent of the damage returned"),
}


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    copies: int
    effect: Effect
    #: 0 for an effect that takes none.
    amount: int

    @property
    def moment(self) -> Moment:
        return EFFECTS[self.effect][0]

    def share_of(self, damage: int) -> int:
        """For an effect whose amount is a percentage. Always rounded down."""
        return damage * self.amount // 100
