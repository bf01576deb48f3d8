"""Solves an edition, for every pairing of heroes."""

from statistics import fmean

import numpy as np

from duels.evaluator._race import Table, chances_to_win, turns_needed
from duels.evaluator._solitaire import pace, turns_with_cards, waiting
from duels.evaluator._throws import Kit
from duels.evaluator._trials import MOST_LIFE, change_by
from duels.rules import LIFE, Edition, Moment
from duels.rules.strike import strike_damage
from games.rules.evaluation import Solution

#: No chance short of the end is nearer than this to 0 or 1.
_SUREST = 1e-5
#: Dice are fitted to the turns that a hero needs for so much Life.
_USUAL_LIFE = 24
_LUCKIEST, _MOST_STRETCH = 0.97, 4
#: With so much Life between the two, half of the defence cards' doubt is still to come.
_HALF_WAY = 8


def air_bells(edition: Edition) -> list[str]:
    ready = (card for card in edition.cards.values() if card.moment is Moment.READY)
    return [card.id for card in ready if change_by(edition, card).air_bell]


def solve(edition: Edition) -> Solution:
    """`odds` are logarithms, for the dice that stand for each hero and their cards to come.

    `lead` and `lead_waiting` are the turns by which a hand is ahead of those dice, by the
    opponent's Life, before its own turn and before the opponent's. `bell` is the turns that each
    Air Bell costs them.
    """
    kit = Kit(edition)
    throws = [kit.throws(hero) for hero in LIFE]
    levels = range(1, min(kit.top, max(each.reach for each in throws)) + 1)
    damage = [edition.damage_for(successes) for successes in levels]
    one, two = np.array([(each.odds.one, each.odds.two) for each in throws]).T
    without = turns_needed(damage, one, two)

    whole_pace = fmean(pace(kit, hero, 1) for hero in LIFE)
    point = 1 / whole_pace
    turns = np.array(
        [turns_with_cards(kit, hero, without[:, at], point) for at, hero in enumerate(LIFE)]
    )
    turns_waiting = np.array([[-waiting(kit, -row, point) for row in rows] for rows in turns])

    luck = _luck_for(damage, one, two, turns[:, _USUAL_LIFE] @ kit.hands.usual)
    one, two = one * luck, two * luck
    by_dice = turns_needed(damage, one, two)
    bell = [
        turns_needed(
            [strike_damage(edition, each, None, card) for each in levels], one, two, by_dice
        )
        - by_dice
        for card in air_bells(edition)
    ]
    chances = chances_to_win(damage, one, two).clip(_SUREST, 1 - _SUREST)
    striking_pace = fmean(pace(kit, hero, 0) for hero in LIFE)
    return {
        "odds": np.log(chances / (1 - chances)) * _sureness(striking_pace, whole_pace),
        "lead": (by_dice.T[:, :, None] - turns).astype(np.float32),
        "lead_waiting": (by_dice.T[:, :, None] - turns_waiting).astype(np.float32),
        "bell": np.array([np.zeros_like(by_dice), *bell]).transpose(2, 0, 1),
    }


def _luck_for(damage: list[int], one: Table, two: Table, turns: Table) -> Table:
    """How much more often each hero's dice would have to score, to need so few turns alone."""
    tried = np.geomspace(1, np.maximum(_LUCKIEST / (one + two), 1), 24)
    needed = turns_needed(damage, one * tried, two * tried)[_USUAL_LIFE]
    return np.array([np.interp(-turns[at], -needed[:, at], tried[:, at]) for at in range(len(one))])


def _sureness(striking_pace: float, whole_pace: float) -> Table:
    """Life that is saved makes a duel longer than the race of dice, and a lead less sure."""
    net_pace = 2 * striking_pace - whole_pace
    stretch = whole_pace / max(net_pace, whole_pace / _MOST_STRETCH)
    lives = np.add.outer(*[np.arange(MOST_LIFE + 1.0)] * 2)
    sureness: Table = (1 + (stretch - 1) * lives / (lives + _HALF_WAY)) ** -0.5
    return sureness
