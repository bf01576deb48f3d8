"""What a card can do, and when. An edition makes its cards out of these effects.

To add one, give it a name in `Effect`, a row in `EFFECTS` and a case in `effects.py`, or in
`strike.py` if it goes with or against a strike. `tests/duels/test_every_effect.py` names whatever
else it needs.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from duels.rules.state import HAND_LIMIT
from games.rules.plain_text import translatable as _

#: Of any number in an edition.
LARGEST_NUMBER = 100
#: In percent.
HALF = 50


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


class Amount(NamedTuple):
    """What a card's own number counts."""

    #: Beside its field in the editor.
    label: str
    #: For whoever wrote a file without it, in English.
    meaning: str
    #: What a new card starts with.
    usual: int = 2
    most: int = LARGEST_NUMBER


class Terms(NamedTuple):
    """All that the file's reader, the editor, the table and the bots need to know of an effect."""

    moment: When
    #: In the editor's list.
    title: str
    #: On the card. `{amount}` is its number, and `{life}` and `{cards}` count by it.
    text: str
    #: One of PICTURES, for a card that chooses none.
    picture: str
    #: To a bot that holds it, in points of damage, for each point of any amount. An estimate.
    worth: float
    amount: Amount | None = None
    #: In the place of `text`, if the amount is a percentage and that is a half.
    text_at_half: str | None = None


#: In the order that the editor lists them.
EFFECTS = {
    Effect.DEAL_DAMAGE: Terms(
        moment=When.READY,
        title=_("Deal damage"),
        text=_("Your opponent loses {life}."),
        amount=Amount(_("Damage"), "Life lost"),
        picture="lightning",
        worth=1.0,
    ),
    Effect.HEAL: Terms(
        moment=When.READY,
        title=_("Regain Life"),
        text=_("Regain {life}."),
        amount=Amount(_("Life"), "Life regained"),
        picture="honey",
        worth=0.9,
    ),
    Effect.SHIELD: Terms(
        moment=When.READY,
        title=_("Raise a guard"),
        text=_("The next strike on you deals {amount} less."),
        amount=Amount(_("Damage stopped"), "damage taken off the next strike"),
        picture="air_bell",
        worth=0.8,
    ),
    Effect.DRAW_CARDS: Terms(
        moment=When.READY,
        title=_("Draw cards"),
        text=_("Draw {cards}. Once a turn."),
        amount=Amount(_("Cards"), "cards drawn", most=HAND_LIMIT),
        picture="scrolls",
        worth=1.3,
    ),
    Effect.STEAL: Terms(
        moment=When.READY,
        title=_("Steal a card"),
        text=_("Take a random card from your opponent."),
        picture="bat",
        worth=2.5,
    ),
    Effect.FORCE_DISCARD: Terms(
        moment=When.READY,
        title=_("Make them discard"),
        text=_("Your opponent discards {cards} at random."),
        amount=Amount(_("Cards"), "cards discarded", usual=1, most=HAND_LIMIT),
        picture="whirlwind",
        worth=1.0,
    ),
    Effect.SEE_HAND: Terms(
        moment=When.READY,
        title=_("Look at their hand"),
        text=_("Look at your opponent's hand."),
        picture="eye",
        worth=0.2,
    ),
    Effect.SKIP_TURN: Terms(
        moment=When.READY,
        title=_("They miss a turn"),
        text=_("Your opponent misses a turn, but never two in a row."),
        picture="fetters",
        worth=2.0,
    ),
    Effect.EXTRA_TURN: Terms(
        moment=When.READY,
        title=_("Take an extra turn"),
        text=_("Take an extra turn, but never two in a row."),
        picture="hourglass",
        worth=2.0,
    ),
    Effect.GAIN_SUCCESS: Terms(
        moment=When.READY,
        title=_("Gain Successes"),
        text=_("If you hold a Success, gain {amount} more."),
        amount=Amount(_("Successes"), "Successes gained", usual=1),
        picture="sign",
        worth=2.8,
    ),
    Effect.REROLL_ONE: Terms(
        moment=When.MISS,
        title=_("Roll one die again"),
        text=_("Roll one die of your choice again."),
        picture="diorkh",
        worth=1.6,
    ),
    Effect.REROLL_ALL: Terms(
        moment=When.MISS,
        title=_("Roll all dice again"),
        text=_("Roll all four dice again."),
        picture="second_birth",
        worth=1.3,
    ),
    Effect.TURN_DIE: Terms(
        moment=When.MISS,
        title=_("Turn a die to any face"),
        text=_("Turn one die to any face."),
        picture="turned_die",
        worth=3.0,
    ),
    Effect.MAGIC_TO_SWORDS: Terms(
        moment=When.MISS,
        title=_("Turn magic to swords"),
        text=_("Turn every magic face to a sword."),
        picture="singing_weapon",
        worth=1.6,
    ),
    Effect.SHOOT_ARROWS: Terms(
        moment=When.MISS,
        title=_("Shoot the arrows"),
        text=_("Your opponent loses {life} for each arrow showing."),
        amount=Amount(_("Damage for each arrow"), "Life lost for each arrow", usual=1),
        picture="arrows_of_alash",
        worth=1.0,
    ),
    Effect.KEEP_SUCCESSES: Terms(
        moment=When.MISS,
        title=_("Keep Successes after a miss"),
        text=_("Keep your Successes, and roll on or strike."),
        picture="casket",
        worth=1.6,
    ),
    Effect.STRIKE_AFTER_ALL: Terms(
        moment=When.MISS,
        title=_("Strike after a miss"),
        text=_("Strike with your Successes after all."),
        picture="everonoths",
        worth=1.4,
    ),
    Effect.ADD_DAMAGE: Terms(
        moment=When.STRIKE,
        title=_("Strengthen a strike"),
        text=_("The strike deals {amount} more."),
        amount=Amount(_("Damage added"), "damage added"),
        picture="sword_of_ellat",
        worth=0.95,
    ),
    Effect.DOUBLE_DAMAGE: Terms(
        moment=When.STRIKE,
        title=_("Double a strike"),
        text=_("Double the damage, adding at most {amount}."),
        amount=Amount(_("Most damage added"), "the most damage added", usual=6),
        picture="kutakh",
        worth=0.45,
    ),
    Effect.DRAIN: Terms(
        moment=When.STRIKE,
        title=_("Heal by a strike"),
        # xgettext:no-python-format
        text=_("Heal by {amount}% of the damage that lands."),
        text_at_half=_("Heal by half the damage that lands."),
        amount=Amount(_("Percent of the damage"), "percent of the damage regained", usual=HALF),
        picture="cup_of_hoomer",
        worth=0.057,
    ),
    Effect.BLOCK: Terms(
        moment=When.DEFENCE,
        title=_("Soften a strike"),
        text=_("The strike deals {amount} less."),
        amount=Amount(_("Damage stopped"), "damage taken off the strike"),
        picture="sands",
        worth=0.95,
    ),
    Effect.REFLECT: Terms(
        moment=When.DEFENCE,
        title=_("Return a strike"),
        # xgettext:no-python-format
        text=_("If you survive, the attacker takes {amount}% of the damage too."),
        text_at_half=_("If you survive, the attacker takes half the damage too."),
        amount=Amount(_("Percent of the damage"), "percent of the damage returned", usual=HALF),
        picture="icy_waters",
        worth=0.04,
    ),
    Effect.CANCEL: Terms(
        moment=When.ANSWER,
        title=_("Cancel a card"),
        text=_("Cancel the card that your opponent has just played."),
        picture="torn_card",
        worth=1.8,
    ),
}
#: The symbols of `static/duels/art/cards.svg`, with their names.
PICTURES = {
    "honey": _("Jug of honey"),
    "air_bell": _("Bell"),
    "bat": _("Bat"),
    "sign": _("Fiery sign"),
    "diorkh": _("Crystal"),
    "second_birth": _("Firebird"),
    "singing_weapon": _("Singing blade"),
    "arrows_of_alash": _("Three arrows"),
    "everonoths": _("Sea king"),
    "sword_of_ellat": _("Great sword"),
    "kutakh": _("Bird warrior"),
    "cup_of_hoomer": _("Cup"),
    "sands": _("Sands"),
    "icy_waters": _("Icy waters"),
    "lightning": _("Lightning"),
    "scrolls": _("Scrolls"),
    "whirlwind": _("Whirlwind"),
    "eye": _("Eye"),
    "fetters": _("Fetters"),
    "hourglass": _("Hourglass"),
    "turned_die": _("Turning die"),
    "casket": _("Casket"),
    "torn_card": _("Torn card"),
    "quill": _("Quill"),
}
LEFT_OUT_PICTURE = "quill"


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
        return EFFECTS[self.effect].moment

    def share_of(self, damage: int) -> int:
        """For an effect whose amount is a percentage. Always rounded down."""
        return damage * self.amount // 100
