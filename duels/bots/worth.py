"""What cards are worth keeping, in points of damage. Estimates, tried in self-play."""

from collections.abc import Iterable

from duels.rules import Card, Edition
from duels.rules.cards import EFFECTS
from games.rules.ruleset import Action

#: The share of its worth that the best card keeps, the second and the third: the fuller a hand,
#: the sooner its worst card is pushed out unplayed.
KEPT = (0.7, 0.5, 0.3)
#: Life and the damage table run out, so a card rated by a huge amount would never be played.
_MOST_WORTH = 8


def worth(card: Card) -> float:
    return min(EFFECTS[card.effect].worth * (card.amount or 1), _MOST_WORTH)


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
