"""A hero's rolls, with the misses sorted by what the edition's cards could make of them."""

from collections import defaultdict
from functools import cache, lru_cache, partial
from math import ceil, log
from typing import NamedTuple

import numpy as np

from duels.evaluator.changes import Change, change_by
from duels.evaluator.hands import Hands
from duels.rules import Edition, Effect, Face, When
from duels.rules.dice import ALL_FOUR, Faces, outcomes, reroll_odds, roll_odds, score
from duels.rules.strike import strike_damage

#: These lead to another throw, so no trial can tell what they do.
_REROLLS = (Effect.REROLL_ONE, Effect.REROLL_ALL, Effect.KEEP_SUCCESSES)
#: A roll that draws more is taken to draw so many.
MOST_DRAWS = 3
#: Misses are told apart by whether one die rolled again has this chance to mend them.
_A_FAIR_CHANCE = 0.4
#: A turn is followed until it is so unlikely to last, if cards mend that share of its misses.
_UNLIKELY, _MENDED, _LONGEST_TURN = 1e-3, 0.3, 48


class MissCard(NamedTuple):
    """What a kind of card does to each sort of miss. Nothing is listed for one that throws dice."""

    kind: int
    effect: Effect
    #: One for each column, if any is an aside.
    asides: tuple[Change, ...]
    #: The columns where it gains so many Successes, and those where it strikes.
    mends: dict[int, list[int]]
    strikes: list[int]


class Kit:
    """An edition as the look ahead needs it."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.hands = hands = Hands(edition)
        #: More Successes than these deal no more.
        self.top = edition.damage.index(edition.damage[-1]) + 1
        self.strike_kinds, self.miss_kinds = hands.at(When.STRIKE), hands.at(When.MISS)
        self.ready = {kind: change_by(edition, hands.kinds[kind]) for kind in hands.at(When.READY)}
        self.damage = lru_cache(4096)(partial(strike_damage, edition))
        self.throws = cache(lambda hero: Throws(self, hero))
        self.changes = cache(self._changes)

    def _changes(self, missed: Faces) -> dict[int, Change]:
        cards = {kind: self.hands.kinds[kind] for kind in self.miss_kinds}
        return {
            kind: change_by(self.edition, card, missed)
            for kind, card in cards.items()
            if card.effect not in _REROLLS
        }


class Throws:
    def __init__(self, kit: Kit, hero: str) -> None:
        self.dice = dice = kit.edition.dice_of(hero)
        self.odds = roll_odds(dice)
        lasting = self.odds.score + _MENDED * (1 - self.odds.score)
        #: The most Successes that a turn is followed for.
        self.reach = min(ceil(log(_UNLIKELY) / log(min(lasting, 0.99))), _LONGEST_TURN)
        rolls = outcomes(dice)
        total = sum(rolls.values())
        #: By the Successes gained and the cards drawn.
        self.scores: defaultdict[tuple[int, int], float] = defaultdict(float)
        sorts: defaultdict[tuple[int, bool, tuple[Change, ...]], list[Faces]] = defaultdict(list)
        mending = {}
        for faces, ways in rolls.items():
            draws = min(faces.count(Face.CARD), MOST_DRAWS)
            if gained := score(faces):
                self.scores[gained, draws] += ways / total
                continue
            # One die cannot turn a miss into four alike.
            mending[faces] = max(reroll_odds(dice, faces, die).one for die in ALL_FOUR)
            changes = tuple(kit.changes(faces).values())
            sorts[draws, mending[faces] > _A_FAIR_CHANCE, changes].append(faces)
        misses = sorted(sorts.values(), key=lambda sort: sort[0].count(Face.CARD))
        self._kit = kit
        self._columns = {faces: column for column, sort in enumerate(misses) for faces in sort}
        ways_of = [[rolls[faces] for faces in sort] for sort in misses]
        self.chances = np.array([sum(each) / total for each in ways_of], np.float32)
        self.mending = np.array(
            [
                np.average([mending[faces] for faces in sort], weights=each)
                for sort, each in zip(misses, ways_of, strict=True)
            ],
            np.float32,
        )
        cards = [_miss_card(kit, kind, [sort[0] for sort in misses]) for kind in kit.miss_kinds]
        #: The last resorts first, which is the order in which they are weighed.
        self.miss_cards = sorted(
            cards, key=lambda card: (not card.strikes, card.effect not in _REROLLS, card.effect)
        )
        drawn = np.array([sort[0].count(Face.CARD) for sort in misses])
        #: So many of the first columns draw nothing.
        self.barren = int((drawn == 0).sum())
        #: The chance of each later column and then of each score that draws, by the cards drawn.
        self.drawing_scores = [outcome for outcome in self.scores if outcome[1]]
        drawing = [
            *zip(drawn[self.barren :], self.chances[self.barren :], strict=True),
            *((outcome[1], self.scores[outcome]) for outcome in self.drawing_scores),
        ]
        self.drawing = np.zeros((MOST_DRAWS, len(drawing)), np.float32)
        for column, (draws, chance) in enumerate(drawing):
            self.drawing[draws - 1, column] = chance

    def column_of(self, missed: Faces) -> int:
        """In an array of misses. Turned dice may show what no roll can, and go by the likest."""
        if missed in self._columns:
            return self._columns[missed]
        changes = self._kit.changes(missed).items()
        likest = max(self._columns, key=lambda each: len(self._kit.changes(each).items() & changes))
        return self._columns[likest]


def _miss_card(kit: Kit, kind: int, misses: list[Faces]) -> MissCard:
    changes = tuple(kit.changes(faces).get(kind, Change()) for faces in misses)
    mends = defaultdict(list)
    for column, change in enumerate(changes):
        if change.successes:
            mends[change.successes].append(column)
    asides = changes if any(change.is_aside for change in changes) else ()
    strikes = [column for column, change in enumerate(changes) if change.strikes]
    return MissCard(kind, kit.hands.kinds[kind].effect, asides, dict(mends), strikes)
