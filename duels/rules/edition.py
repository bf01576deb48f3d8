"""The components that the printed rules do not give: the damage table, the dice and the deck."""

from collections.abc import Mapping
from dataclasses import dataclass

from duels.rules.cards import Card, Effect
from duels.rules.dice import Die

#: The table's first two rows are printed, so no edition may change them.
PRINTED_DAMAGE = (1, 3)


@dataclass(frozen=True, slots=True)
class Edition:
    id: str
    #: For one Success, for two, and so on. The last row also serves for any more.
    damage: tuple[int, ...]
    common_die: Die
    hero_dice: Mapping[str, Die]
    #: Only those in play.
    cards: Mapping[str, Card]

    def damage_for(self, successes: int) -> int:
        return self.damage[min(successes, len(self.damage)) - 1] if successes else 0

    def dice_of(self, hero: str) -> tuple[Die, ...]:
        return (self.common_die, self.common_die, self.common_die, self.hero_dice[hero])

    def deck(self) -> list[str]:
        """Every copy of every card, in the edition's order."""
        return [card.id for card in self.cards.values() for _ in range(card.copies)]

    def copies_of(self, effect: Effect) -> int:
        return sum(card.copies for card in self.cards.values() if card.effect is effect)
