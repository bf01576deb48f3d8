"""The best play through one turn, for every hand at once, given what its endings are worth.

A draw has the chances of the whole deck, and like misses count as one.
"""

from functools import cached_property
from typing import Generic, Protocol, TypeVar

import numpy as np

from duels.evaluator.changes import Change
from duels.evaluator.hands import Values
from duels.evaluator.throws import Kit, MissCard
from duels.rules import Effect
from duels.rules.state import FEWEST_TO_TRADE


class Endings(Protocol):
    """What the ways to end a turn are worth to the attacker, by the hand that is left."""

    won: float
    forfeited: Values

    def struck(self, successes: int, card: str | None) -> Values: ...

    def changed(self, values: Values, changes: tuple[Change, ...]) -> Values:
        """Each column, once its change has been made to the Lives, Air Bells or other hand."""


_Endings = TypeVar("_Endings", bound=Endings)


class Turn(Generic[_Endings]):
    """Each method gives a value for every hand. It rolls on only below `limit` Successes."""

    def __init__(self, kit: Kit, hero: str, endings: _Endings, limit: int) -> None:
        self._kit, self._hands, self._throws = kit, kit.hands, kit.throws(hero)
        self.endings = endings
        self._limit = min(limit, kit.top)
        self._ready: dict[int, Values] = {}
        self._rolled: dict[int, Values] = {}
        self._missed: dict[int, Values] = {}
        self._struck: dict[int, Values] = {}

    @cached_property
    def traded(self) -> Values:
        return self._hands.before_a_draw(self.endings.forfeited)

    def ready(self, successes: int) -> Values:
        successes = min(successes, self._kit.top)
        if successes not in self._ready:
            self._ready[successes] = self._work_out_ready(successes)
        return self._ready[successes]

    def rolled(self, successes: int) -> Values:
        if successes not in self._rolled:
            self._rolled[successes] = self._work_out_roll(successes)
        return self._rolled[successes]

    def missed(self, successes: int) -> Values:
        """With a column for each sort of miss."""
        if successes not in self._missed:
            self._missed[successes] = self._work_out_miss(successes)
        return self._missed[successes]

    def rerolled(self, successes: int, missed: Values) -> Values:
        """All four dice, which draw nothing. `missed` is what a miss is then worth."""
        odds = self._throws.odds
        scored = odds.one * self.ready(successes + 1) + odds.two * self.ready(successes + 2)
        values: Values = scored + missed @ self._throws.chances
        return values

    def _bare_strike(self, successes: int) -> Values:
        if successes not in self._struck:
            self._struck[successes] = self.endings.struck(successes, None)
        return self._struck[successes]

    def _work_out_ready(self, successes: int) -> Values:
        values = self._stop_or_roll(successes) if successes else self.rolled(0).copy()
        for kind, change in self._kit.ready.items():
            if not change.successes:
                played = values
                for _ in range(change.draws):
                    played = self._hands.before_a_draw(played)
            elif 0 < successes < self._kit.top:
                played = self.ready(successes + change.successes)
            else:
                continue
            holders, rest = self._hands.holding[kind]
            played = played[rest]
            if change.is_aside:
                played = self.endings.changed(played[:, None], (change,))[:, 0]
            values[holders] = np.maximum(values[holders], played)
        return values

    def _stop_or_roll(self, successes: int) -> Values:
        values = self._stop(successes)
        if successes < self._limit and not values.min() == self.endings.won == values.max():
            np.maximum(values, self.rolled(successes), out=values)
        return values

    def _stop(self, successes: int) -> Values:
        values = self._bare_strike(successes).copy()
        if values.min() == self.endings.won == values.max():
            return values
        for kind in self._kit.strike_kinds:
            holders, rest = self._hands.holding[kind]
            struck = self.endings.struck(successes, self._hands.kinds[kind].id)
            values[holders] = np.maximum(values[holders], struck[rest])
        if successes >= FEWEST_TO_TRADE:
            np.maximum(values, self.traded, out=values)
        return values

    def _work_out_roll(self, successes: int) -> Values:
        throws, hands, missed = self._throws, self._hands, self.missed(successes)
        values = missed[:, : throws.barren] @ throws.chances[: throws.barren]
        for (gained, draws), chance in throws.scores.items():
            if not draws:
                values += chance * self.ready(successes + gained)
        if not throws.drawing.size:
            return values
        scored = (self.ready(successes + gained) for gained, _ in throws.drawing_scores)
        # Only the last card of a draw is kept or discarded with these very dice in mind.
        overfull = hands.overfull(np.column_stack((missed[:, throws.barren :], *scored)))
        most, *fewer = (throws.drawing @ overfull.T)[::-1]
        drawing = hands.drawing(most)
        for each in fewer:
            drawing = hands.drawing(each + hands.overfull(drawing))
        return values + drawing

    def _work_out_miss(self, successes: int) -> Values:
        throws = self._throws
        values = self.endings.forfeited[:, None].repeat(len(throws.chances), axis=1)
        if not values.size:
            return values
        # A card may be followed by those weighed before it, so two rounds allow either order.
        followed = [card for card in throws.miss_cards if not (card.mends or card.strikes)]
        for card in throws.miss_cards + followed:
            holders, _ = self._hands.holding[card.kind]
            played = self._played(successes, card, values)
            values[holders] = np.maximum(values.take(holders, axis=0), played)
        return values

    def _played(self, successes: int, card: MissCard, missed: Values) -> Values:
        """For the hands that hold it."""
        _, rest = self._hands.holding[card.kind]
        if card.effect is Effect.REROLL_ALL:
            return self.rerolled(successes, missed)[rest][:, None]
        if card.effect is Effect.KEEP_SUCCESSES and successes:
            # The roll that may follow is taken to draw nothing.
            kept = np.maximum(self._stop(successes), self.rerolled(successes, missed))
            return kept[rest][:, None]
        played = missed.take(rest, axis=0)
        if card.effect is Effect.REROLL_ONE:
            # A die that fails is taken to leave the same sort of miss.
            mended = self.ready(successes + 1)[rest][:, None]
            return played + self._throws.mending * (mended - played)
        if card.asides:
            played = self.endings.changed(played, card.asides)
        for gained, columns in card.mends.items():
            played[:, columns] = self.ready(successes + gained)[rest][:, None]
        if card.strikes and successes:
            played[:, card.strikes] = self._bare_strike(successes)[rest][:, None]
        return played
