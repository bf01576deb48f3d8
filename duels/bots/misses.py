"""The ways in which a hero can miss, sorted by what a card could make of them."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from duels.bots.view import best_rescue
from duels.rules import Effect, Face
from duels.rules.dice import Die, Odds, outcomes, score


class Miss(NamedTuple):
    """All the missed rolls on which some rescues have the same odds."""

    chance: float
    #: The cards that such a roll draws on average.
    draws: float
    odds: dict[Effect, Odds]


@lru_cache(maxsize=1024)
def misses(dice: tuple[Die, ...], rescues: frozenset[Effect]) -> tuple[Miss, ...]:
    effects, rolls = sorted(rescues), outcomes(dice)
    ways: defaultdict[tuple[Odds, ...], int] = defaultdict(int)
    cards: defaultdict[tuple[Odds, ...], int] = defaultdict(int)
    for faces, count in rolls.items():
        if score(faces):
            continue
        best = tuple(best_rescue(effect, dice, faces) for effect in effects)
        ways[best] += count
        cards[best] += count * faces.count(Face.CARD)
    total = sum(rolls.values())
    return tuple(
        Miss(count / total, cards[best] / count, dict(zip(effects, best, strict=True)))
        for best, count in ways.items()
    )
