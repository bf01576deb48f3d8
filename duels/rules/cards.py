"""What a card can do, and when. An edition makes its cards out of these effects."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class When(StrEnum):
    READY = "ready"
    MISS = "miss"
    STRIKE = "strike"
    DEFENCE = "defence"
    #: Straight after the opponent has played a card.
    ANSWER = "answer"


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
    DEAL_DAMAGE = "deal_damage"
    DRAW_CARDS = "draw_cards"
    FORCE_DISCARD = "force_discard"
    SEE_HAND = "see_hand"
    SKIP_TURN = "skip_turn"
    EXTRA_TURN = "extra_turn"
    TURN_DIE = "turn_die"
    KEEP_SUCCESSES = "keep_successes"
    CANCEL = "cancel"


#: Each effect's moment, and what a card's `amount` counts if the effect takes one.
EFFECTS: dict[Effect, tuple[When, str | None]] = {
    Effect.HEAL: (When.READY, "Life regained"),
    Effect.SHIELD: (When.READY, "damage taken off the next strike"),
    Effect.STEAL: (When.READY, None),
    Effect.GAIN_SUCCESS: (When.READY, "Successes gained"),
    Effect.REROLL_ONE: (When.MISS, None),
    Effect.REROLL_ALL: (When.MISS, None),
    Effect.MAGIC_TO_SWORDS: (When.MISS, None),
    Effect.SHOOT_ARROWS: (When.MISS, "Life lost for each arrow"),
    Effect.STRIKE_AFTER_ALL: (When.MISS, None),
    Effect.ADD_DAMAGE: (When.STRIKE, "damage added"),
    Effect.DOUBLE_DAMAGE: (When.STRIKE, "the most damage added"),
    Effect.DRAIN: (When.STRIKE, "percent of the damage regained"),
    Effect.BLOCK: (When.DEFENCE, "damage taken off the strike"),
    Effect.REFLECT: (When.DEFENCE, "percent of the damage returned"),
    Effect.DEAL_DAMAGE: (When.READY, "Life lost"),
    Effect.DRAW_CARDS: (When.READY, "cards drawn"),
    Effect.FORCE_DISCARD: (When.READY, "cards discarded"),
    Effect.SEE_HAND: (When.READY, None),
    Effect.SKIP_TURN: (When.READY, None),
    Effect.EXTRA_TURN: (When.READY, None),
    Effect.TURN_DIE: (When.MISS, None),
    Effect.KEEP_SUCCESSES: (When.MISS, None),
    Effect.CANCEL: (When.ANSWER, None),
}
#: Their amount is a number of cards, so it is at most a handful.
COUNTING_CARDS = (Effect.DRAW_CARDS, Effect.FORCE_DISCARD)

#: The picture of a card that chooses none, by its effect. None is for a card that is left out.
PICTURES: dict[Effect | None, str] = {
    Effect.HEAL: "honey",
    Effect.SHIELD: "air_bell",
    Effect.STEAL: "bat",
    Effect.GAIN_SUCCESS: "sign",
    Effect.REROLL_ONE: "diorkh",
    Effect.REROLL_ALL: "second_birth",
    Effect.MAGIC_TO_SWORDS: "singing_weapon",
    Effect.SHOOT_ARROWS: "arrows_of_alash",
    Effect.STRIKE_AFTER_ALL: "everonoths",
    Effect.ADD_DAMAGE: "sword_of_ellat",
    Effect.DOUBLE_DAMAGE: "kutakh",
    Effect.DRAIN: "cup_of_hoomer",
    Effect.BLOCK: "sands",
    Effect.REFLECT: "icy_waters",
    Effect.DEAL_DAMAGE: "lightning",
    Effect.DRAW_CARDS: "scrolls",
    Effect.FORCE_DISCARD: "whirlwind",
    Effect.SEE_HAND: "eye",
    Effect.SKIP_TURN: "fetters",
    Effect.EXTRA_TURN: "hourglass",
    Effect.TURN_DIE: "turned_die",
    Effect.KEEP_SUCCESSES: "casket",
    Effect.CANCEL: "torn_card",
    None: "quill",
}


def is_left_out(card: Mapping[str, Any]) -> bool:
    """Whether this entry of a file's deck has an effect that the rules lack."""
    return card["effect"] not in list(Effect)


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    copies: int
    effect: Effect
    #: 0 for an effect that takes none.
    amount: int

    @property
    def moment(self) -> When:
        return EFFECTS[self.effect][0]

    def share_of(self, damage: int) -> int:
        """For an effect whose amount is a percentage. Always rounded down."""
        return damage * self.amount // 100
