"""What cards are worth keeping, in points of damage. Estimates, tried in self-play."""

from collections.abc import Iterable

from duels.rules import Card, Edition, Effect
from games.rules.ruleset import Action

#: For each point of the card's amount, if its effect takes one.
WORTH = {
    Effect.HEAL: 0.9,
    Effect.SHIELD: 0.8,
    Effect.STEAL: 2.5,
    Effect.GAIN_SUCCESS: 2.8,
    Effect.REROLL_ONE: 1.6,
    Effect.REROLL_ALL: 1.3,
    Effect.MAGIC_TO_SWORDS: 1.6,
    Effect.SHOOT_ARROWS: 1.0,
    Effect.STRIKE_AFTER_ALL: 1.4,
    Effect.ADD_DAMAGE: 0.95,
    Effect.DOUBLE_DAMAGE: 0.45,
    Effect.DRAIN: 0.057,
    Effect.BLOCK: 0.95,
    Effect.REFLECT: 0.04,
    Effect.DEAL_DAMAGE: 1.0,
    Effect.DRAW_CARDS: 1.3,
    Effect.FORCE_DISCARD: 1.0,
    Effect.SEE_HAND: 0.2,
    Effect.SKIP_TURN: 2.0,
    Effect.EXTRA_TURN: 2.0,
    Effect.TURN_DIE: 3.0,
    Effect.KEEP_SUCCESSES: 1.6,
    Effect.CANCEL: 1.8,
}
#: The share of its worth that the best card keeps, the second and the third: the fuller a hand,
#: the sooner its worst card is pushed out unplayed.
KEPT = (0.7, 0.5, 0.3)
#: Life and the damage table run out, so a card rated by a huge amount would never be played.
_MOST_WORTH = 8


def worth(card: Card) -> float:
    return min(WORTH[card.effect] * (card.amount or 1), _MOST_WORTH)


def hand_worth(edition: Edition, hand: Iterable[str]) -> float:
    worths = sorted((worth(edition.cards[card]) for card in hand), reverse=True)
    return sum(kept * each for kept, each in zip(KEPT, worths, strict=False))


def without(hand: tuple[str, ...], card: str | None) -> tuple[str, ...]:
    if card is None:
        return hand
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def cheapest(edition: Edition, discards: list[Action]) -> Action:
    return min(discards, key=lambda discard: worth(edition.cards[discard["card"]]))
