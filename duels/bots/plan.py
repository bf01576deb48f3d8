"""Looks ahead to the end of a turn, over every roll and every use of the cards in hand."""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

from duels.bots.misses import misses
from duels.bots.view import RESCUES
from duels.bots.worth import KEPT, hand_worth, without, worth
from duels.rules import HAND_LIMIT, Duelist, Edition, Effect, Face, When
from duels.rules.dice import SIDES, Odds, roll_odds
from duels.rules.strike import drained, strike_damage

Hand = tuple[str, ...]
#: The value of ending the turn so many points of damage, or their worth, better off.
Prospect = Callable[[float], float]

#: A card is worth less when the opponent is down to fewer points of Life than this.
ENDGAME = 6
#: Deeper than this a turn is too unlikely to matter, whatever the edition's table.
HORIZON = 12


class Armoury:
    """What every turn of one hero has in common."""

    def __init__(self, edition: Edition, hero: str) -> None:
        self.edition = edition
        self.dice = edition.dice_of(hero)
        self.odds = roll_odds(self.dice)
        deck = [edition.cards[card] for card in edition.deck()]
        draws = sum(die.count(Face.CARD) for die in self.dice) / SIDES
        #: The worth of the cards that one roll draws, given room for them.
        self.drawn_worth = draws * fmean(map(worth, deck))
        #: The chance to miss and draw a card that helps at once: by its worth, and by its odds
        #: if it is not a strike after all.
        self.lucky_draws: defaultdict[tuple[float, Odds | None], float] = defaultdict(float)
        for card in deck:
            if card.effect in RESCUES or card.effect is Effect.STRIKE_AFTER_ALL:
                for miss in misses(self.dice, frozenset({card.effect}.intersection(RESCUES))):
                    odds = miss.odds.get(card.effect)
                    if odds is None or odds.score:
                        self.lucky_draws[worth(card), odds] += miss.chance * miss.draws / len(deck)


class Plan:
    """The value of each choice in one turn, if every later choice is the best one."""

    def __init__(
        self, armoury: Armoury, wounds: int, foe: Duelist, prospect: Prospect, victory: float
    ) -> None:
        self.armoury = armoury
        self.edition = armoury.edition
        self.wounds = wounds
        self.foe = foe
        self.prospect = prospect
        self.victory = victory
        #: Any strike uses up an Air Bell, however light it is.
        self.bell_worth = worth(self.edition.cards[foe.air_bell]) if foe.air_bell else 0
        self.top = min(len(self.edition.damage), HORIZON)
        self.point = (prospect(0) - prospect(-1)) * min(foe.life / ENDGAME, 1)
        self._best: dict[tuple[int, Hand], float] = {}
        self._worths: dict[Hand, float] = {}

    def best(self, successes: int, hand: Hand) -> float:
        """Holding Successes, and free to roll or strike."""
        if (value := self._best.get((successes, hand))) is None:
            value = self.strike(successes, hand, None)
            for held in hand:
                card = self.edition.cards[held]
                if card.moment is When.STRIKE:
                    value = max(value, self.strike(successes, without(hand, held), held))
                elif card.effect is Effect.GAIN_SUCCESS:
                    value = max(value, self.best(successes + card.amount, without(hand, held)))
            if successes < self.top and value < self.victory:
                value = max(value, self.roll(successes, hand))
            self._best[successes, hand] = value
        return value

    def strike(self, successes: int, hand: Hand, card: str | None) -> float:
        damage = strike_damage(self.edition, successes, card, self.foe.air_bell)
        if damage >= self.foe.life:
            return self.victory
        regained = drained(self.edition, card, damage, self.wounds)
        return self.end(hand, damage, regained + self.bell_worth)

    def end(self, hand: Hand, damage: int = 0, gained: float = 0) -> float:
        if (kept := self._worths.get(hand)) is None:
            kept = self._worths[hand] = hand_worth(self.edition, hand)
        return self.prospect(damage + gained + kept * min((self.foe.life - damage) / ENDGAME, 1))

    def roll(self, successes: int, hand: Hand) -> float:
        armoury, cards = self.armoury, self.edition.cards
        held = frozenset(cards[card].effect for card in hand).intersection(RESCUES)
        missing = 1 - armoury.odds.score
        after_miss = sum(
            miss.chance * self.missed(successes, hand, miss.odds)
            for miss in misses(armoury.dice, held)
        )
        room = KEPT[min(len(hand), HAND_LIMIT - 1)] * self.point
        value = self.throw(successes, hand, armoury.odds, 0) + after_miss
        value += armoury.drawn_worth * room
        failed = after_miss / missing if missing else 0
        after_all = self.strike(successes, hand, None) if successes else failed
        for (cost, odds), chance in armoury.lucky_draws.items():
            used = self.throw(successes, hand, odds, failed) if odds else after_all
            value += chance * max(used - failed - cost * room, 0)
        return value

    def throw(self, successes: int, hand: Hand, odds: Odds, failed: float) -> float:
        value = (1 - odds.score) * failed
        if odds.one:
            value += odds.one * self.best(successes + 1, hand)
        if odds.two:
            value += odds.two * self.best(successes + 2, hand)
        return value

    def missed(self, successes: int, hand: Hand, odds: dict[Effect, Odds]) -> float:
        """A rescue that fails is taken to leave the next one's odds as they were."""
        value = self.end(hand)
        for card in hand:
            effect = self.edition.cards[card].effect
            if effect is Effect.STRIKE_AFTER_ALL and successes:
                value = max(value, self.strike(successes, without(hand, card), None))
            elif effect is Effect.KEEP_SUCCESSES and successes:
                value = max(value, self.best(successes, without(hand, card)))
            elif effect in odds and odds[effect].score:
                rest = without(hand, card)
                failed = self.missed(successes, rest, odds)
                value = max(value, self.throw(successes, rest, odds[effect], failed))
        return value
