"""Solves an edition, for every pairing of heroes.

Cards still to come count as dice that score as much more often as the hero's cards are worth. If
such dice hardly miss, a lead counts for less.
"""

from statistics import fmean

import numpy as np

from duels.evaluator.changes import MOST_LIFE, change_by
from duels.evaluator.race import Table, chances_to_win, turns_needed
from duels.evaluator.solitaire import USUAL_WOUNDS, pace, turns_with_cards, waiting
from duels.evaluator.throws import Kit
from duels.rules import LIFE, Edition, When
from duels.rules.strike import strike_damage
from games.rules.evaluation import Solution

#: No chance short of the end is nearer than this to 0 or 1.
_SUREST = 1e-5
#: Dice are fitted to the turns that a hero needs for so much Life.
_USUAL_LIFE = 24
_LUCKIEST, _MOST_STRETCH = 0.97, 4
#: Fitted to duels between strong bots: the power of a duel's length by which a lead counts for
#: less, and the Life between the two at which half of that lengthening is still to come.
_DOUBT, _HALF_WAY = 0.4, 8
#: Fitted dice are believed while they keep this share of the real ones' misses.
_FEWEST_MISSES = 0.35
#: Cards give more ways round an Air Bell than dice alone do.
_BELL_LEFT = 0.8


def air_bells(edition: Edition) -> list[str]:
    ready = (card for card in edition.cards.values() if card.moment is When.READY)
    return [card.id for card in ready if change_by(edition, card).air_bell]


def solve(edition: Edition) -> Solution:
    """Its tables go first by hero, and are in turns but for the first.

    `odds`: logarithms, for dice that stand for each hero and their cards to come.
    `lead`, `lead_waiting`: how far a hand is ahead of those dice, by the opponent's Life, before
    its own turn and before the opponent's. Cards that heal or shield are left out.
    `reserve`: what those cards in the opponent's hand will cost this hero, by the opponent's Life.
    `bell`: the same for each Air Bell that is out, after a row for none.
    """
    kit = Kit(edition)
    throws = [kit.throws(hero) for hero in LIFE]
    levels = range(1, min(kit.top, max(each.reach for each in throws)) + 1)
    damage = [edition.damage_for(successes) for successes in levels]
    one, two = np.array([(each.odds.one, each.odds.two) for each in throws]).T
    without = turns_needed(damage, one, two)

    # Heroes with the same die play alike.
    dice = [edition.hero_dice[hero] for hero in LIFE]
    unlike = {die: (at, hero) for at, (die, hero) in enumerate(zip(dice, LIFE, strict=True))}
    striking_pace, whole_pace = (
        fmean(pace(kit, hero, worth) for _, hero in unlike.values()) for worth in (0, 1)
    )
    point = 1 / whole_pace
    by_die = {
        die: turns_with_cards(kit, hero, without[:, at], point)
        for die, (at, hero) in unlike.items()
    }
    turns = np.array([by_die[die] for die in dice])
    turns_waiting = np.array([[-waiting(kit, -row, point) for row in rows] for rows in turns])

    luck = _luck_for(damage, one, two, turns[:, _USUAL_LIFE] @ kit.hands.usual)
    chanciness = _chanciness(1 - one - two, 1 - (one + two) * luck)
    one, two = one * luck, two * luck
    by_dice = turns_needed(damage, one, two)
    bells: dict[str | None, Table] = {None: np.zeros_like(by_dice)}
    for card in air_bells(edition):
        first = [strike_damage(edition, each, None, card) for each in levels]
        bells[card] = _BELL_LEFT * _blurred(turns_needed(first, one, two, by_dice) - by_dice)
    lead, lead_waiting = (by_dice.T[:, :, None] - each for each in (turns, turns_waiting))
    reserve = np.zeros_like(lead)
    for kind, change in kit.ready.items():
        if change.healed or change.air_bell:
            # What they are worth depends on their holder's Life, which `turns` knows nothing of.
            held = np.array([hand.count(kind) for hand in kit.hands.all])
            for table in (lead, lead_waiting):
                table -= (table[:, :, [kit.hands.place[kind,]]] - table[:, :, :1]) * held
            healed = (np.arange(MOST_LIFE + 1) + min(change.healed, USUAL_WOUNDS)).clip(
                0, MOST_LIFE
            )
            delay = _blurred(by_dice[healed] - by_dice) + bells[change.air_bell]
            reserve += delay.T[:, :, None] * held
    chances = chances_to_win(damage, one, two).clip(_SUREST, 1 - _SUREST)
    odds = np.log(chances / (1 - chances))
    sureness = _sureness(striking_pace, whole_pace)
    # In a longer duel the right to move is a smaller part of any lead, too.
    to_move = (odds + odds.transpose(1, 0, 3, 2)) / 2
    return {
        "odds": (odds - to_move * (1 - sureness)) * sureness * chanciness,
        "lead": lead.astype(np.float32),
        "lead_waiting": lead_waiting.astype(np.float32),
        "reserve": reserve.astype(np.float32),
        "bell": np.array(list(bells.values())).transpose(2, 0, 1),
    }


def _blurred(by_life: Table) -> Table:
    """Cards that add or take off a point or two blur the damage table's steps."""
    padded = by_life[np.arange(-1, MOST_LIFE + 2).clip(1, MOST_LIFE)]
    blurred: Table = (padded[:-2] + padded[1:-1] + padded[2:]) / 3
    return blurred


def _luck_for(damage: list[int], one: Table, two: Table, turns: Table) -> Table:
    """How much more often each hero's dice would have to score, to need so few turns alone."""
    tried = np.geomspace(1, np.maximum(_LUCKIEST / (one + two), 1), 24)
    needed = turns_needed(damage, one * tried, two * tried)[_USUAL_LIFE]
    return np.array([np.interp(-turns[at], -needed[:, at], tried[:, at]) for at in range(len(one))])


def _chanciness(misses: Table, fitted_misses: Table) -> Table:
    """By pairing. Dice that stand for very strong cards hardly miss, and make a lead too sure."""
    kept = np.sqrt((fitted_misses + _SUREST) / (misses * _FEWEST_MISSES + _SUREST)).clip(max=1)
    chanciness: Table = np.add.outer(kept, kept)[:, :, None, None] / 2
    return chanciness


def _sureness(striking_pace: float, whole_pace: float) -> Table:
    """Life that is saved makes a duel longer than the race of dice, and a lead less sure."""
    net_pace = 2 * striking_pace - whole_pace
    stretch = whole_pace / max(net_pace, whole_pace / _MOST_STRETCH)
    lives = np.add.outer(*[np.arange(MOST_LIFE + 1.0)] * 2)
    sureness: Table = (1 + (stretch - 1) * lives / (lives + _HALF_WAY)) ** -_DOUBT
    return sureness
