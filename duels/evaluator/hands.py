"""Every hand that an edition allows, numbered so that one array holds a value for each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from duels.rules import HAND_LIMIT, Card, Edition, Effect, When

Values = NDArray[np.float32]
#: Kinds of card by their numbers, in order.
Hand = tuple[int, ...]

#: The work grows with the fourth power of the kinds, so beyond these the most alike count as one.
_MOST_KINDS, _MOST_OF_AN_EFFECT = 16, 3
#: If the effects alone are too many, each of these in turn counts as another.
_STAND_INS = {
    Effect.SKIP_TURN: Effect.EXTRA_TURN,
    Effect.KEEP_SUCCESSES: Effect.STRIKE_AFTER_ALL,
    Effect.FORCE_DISCARD: Effect.STEAL,
    Effect.DOUBLE_DAMAGE: Effect.ADD_DAMAGE,
    Effect.DRAIN: Effect.ADD_DAMAGE,
    Effect.REFLECT: Effect.BLOCK,
    Effect.MAGIC_TO_SWORDS: Effect.REROLL_ONE,
}


def _sort_into_kinds(cards: Iterable[Card]) -> list[list[Card]]:
    kinds = [[card] for card in sorted(cards, key=lambda card: (card.effect, card.amount))]
    while True:
        effects = Counter(kind[0].effect for kind in kinds)
        gaps = [
            (kinds[at + 1][-1].amount / kinds[at][0].amount if kinds[at][0].amount else 1, at)
            for at in range(len(kinds) - 1)
            if kinds[at][0].effect is kinds[at + 1][0].effect
        ]
        due = [
            (gap, at)
            for gap, at in gaps
            if gap == 1
            or len(kinds) > _MOST_KINDS
            or effects[kinds[at][0].effect] > _MOST_OF_AN_EFFECT
        ]
        if not due:
            return kinds
        _, at = min(due)
        kinds[at : at + 2] = [kinds[at] + kinds[at + 1]]


def _with_stand_ins(kinds: list[list[Card]]) -> dict[Card, list[Card]]:
    """The cards of each kind, by the middle one, which stands for them."""
    members = {kind[len(kind) // 2]: kind for kind in kinds}
    by_effect = {card.effect: card for card in members}
    for effect, likest in _STAND_INS.items():
        if len(members) > _MOST_KINDS and effect in by_effect:
            stand_in = by_effect.setdefault(likest, by_effect[effect])
            if stand_in.effect is not effect:
                members[stand_in] += members.pop(by_effect[effect])
    return members


class Hands:
    def __init__(self, edition: Edition) -> None:
        kinds = _with_stand_ins(_sort_into_kinds(edition.cards.values()))
        self.kind_of = {
            card.id: number for number, kind in enumerate(kinds.values()) for card in kind
        }
        #: A card of each kind, with the copies of them all.
        self.kinds = [
            replace(card, copies=sum(each.copies for each in kind)) for card, kind in kinds.items()
        ]
        self.copies = tuple(kind.copies for kind in self.kinds)
        self.all = [hand for size in range(HAND_LIMIT + 1) for hand in self._of_size(size)]
        self.place = {hand: place for place, hand in enumerate(self.all)}
        #: For each kind, the hands that hold it, and what they are without it.
        self.holding = [self._holding(kind) for kind in range(len(kinds))]
        self._number_draws()
        # A hand as three slots: the kind in each, and how many of that kind come before it.
        self._sizes = np.array([len(hand) for hand in self.all])
        slots = [(*hand, *range(-HAND_LIMIT, -len(hand))) for hand in self.all]
        self._slots = np.array(slots).T.clip(-1)
        self._earlier = np.array([[row[:at].count(row[at]) for row in slots] for at in range(3)])
        #: Stands for a hand of which nothing is known.
        self.usual = self.chances(2, self.copies)

    def _of_size(self, size: int) -> list[Hand]:
        hands = combinations_with_replacement(range(len(self.kinds)), size)
        return [hand for hand in hands if all(hand.count(k) <= self.copies[k] for k in hand)]

    def _holding(self, kind: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        pairs = [
            (self.place[tuple(sorted((*hand, kind)))], place)
            for place, hand in enumerate(self.all)
            if len(hand) < HAND_LIMIT and hand.count(kind) < self.copies[kind]
        ]
        holders, rest = zip(*pairs, strict=True)
        return np.array(holders), np.array(rest)

    def _number_draws(self) -> None:
        overfull = self._of_size(HAND_LIMIT + 1)
        kept = [[self.place[each] for each in combinations(hand, HAND_LIMIT)] for hand in overfull]
        self._kept = np.array(kept, np.intp).reshape(-1, HAND_LIMIT + 1).T.copy()
        places = {hand: place for place, hand in enumerate(self.all + overfull)}
        kinds = range(len(self.kinds))
        self._drawn = np.array(
            [
                [places.get(tuple(sorted((*hand, kind))), at) for at, hand in enumerate(self.all)]
                for kind in kinds
            ]
        )
        left = np.array([[self.copies[k] - hand.count(k) for k in kinds] for hand in self.all])
        # Whoever holds the whole deck draws nothing, which `_drawn` has as the same hand.
        left[left.sum(axis=1) == 0] = 1
        self._draw_chances = (left.T / left.sum(axis=1)).astype(np.float32, order="C")

    def of(self, cards: Iterable[str]) -> Hand:
        return tuple(sorted(self.kind_of[card] for card in cards))

    def at(self, moment: When) -> list[int]:
        return [number for number, kind in enumerate(self.kinds) if kind.moment is moment]

    def overfull(self, values: Values) -> Values:
        """With more rows, for the hands of one card too many, after their best discard."""
        return np.concatenate((values, values.take(self._kept, axis=0, mode="clip").max(axis=0)))

    def drawing(self, overfull: Values) -> Values:
        """What each hand is worth with a card to come."""
        drawn: Values = np.add.reduce(overfull.take(self._drawn, mode="clip") * self._draw_chances)
        return drawn

    def before_a_draw(self, values: Values) -> Values:
        return self.drawing(self.overfull(values))

    def chances(self, size: int, unseen: Sequence[int]) -> Values:
        """Of each hand, if so many cards are dealt from so many of each kind."""
        left = np.array([*unseen, 1]).take(self._slots) - self._earlier
        ways = (left.clip(0) / (self._earlier + 1)).prod(axis=0) * (self._sizes == size)
        chances: Values = (ways / ways.sum()).astype(np.float32)
        return chances

    def completing(self, known: Hand, size: int, unseen: Sequence[int]) -> Values:
        """The same for a hand of that size in which some cards are known."""
        chances = self.chances(size - len(known), unseen)
        for kind in known:
            holders, rest = self.holding[kind]
            chances, without = np.zeros_like(chances), chances
            chances[holders] = without[rest]
        return chances
