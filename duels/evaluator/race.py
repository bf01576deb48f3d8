"""The duel without cards, solved exactly. `one` and `two` are the chances of so many Successes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from duels.evaluator.changes import MOST_LIFE

Table = NDArray[np.float64]

#: Each round finds the best stops for the present values, then the exact values of those stops.
_ROUNDS = 8


def _best_turn(
    struck: Sequence[Table], missed: Table, one: Table, two: Table
) -> tuple[Table, Table]:
    """What the turn's strikes add to its value, and its chance to end in a miss instead."""
    miss = 1 - one - two
    next_gain = later_gain = struck[-1]
    next_risk = later_risk = np.zeros_like(missed)
    for successes in reversed(range(len(struck))):
        gain = one * next_gain + two * later_gain
        risk = one * next_risk + two * later_risk + miss
        if successes:
            stops = struck[successes - 1] >= gain + risk * missed
            gain, risk = np.where(stops, struck[successes - 1], gain), np.where(stops, 0, risk)
        next_gain, next_risk, later_gain, later_risk = gain, risk, next_gain, next_risk
    return next_gain, next_risk


def turns_needed(
    damage: Sequence[int], one: Table, two: Table, afterwards: Table | None = None
) -> Table:
    """The mean turns that it takes to deal so much damage: a row for each Life, from 0.

    If `damage` is only that of the first strike, `afterwards` is the table for the rest.
    """
    turns = np.zeros((MOST_LIFE + 1, *one.shape))
    later = turns if afterwards is None else afterwards
    for life in range(1, MOST_LIFE + 1):
        struck = [-later[max(life - dealt, 0)] for dealt in damage]
        turns[life] = turns[life - 1]
        for _ in range(_ROUNDS):
            gain, risk = _best_turn(struck, -turns[life], one, two)
            turns[life] = (1 - gain) / (1 - risk)
    return turns


def chances_to_win(damage: Sequence[int], one: Table, two: Table) -> Table:
    """As a turn begins: by the attacker, the defender, the attacker's Life and the defender's."""
    chances = np.zeros((len(one), len(one), MOST_LIFE + 1, MOST_LIFE + 1))
    chances[:, :, 1:, 0] = 1
    theirs = chances.swapaxes(0, 1)
    one, two = one[:, None, None], two[:, None, None]

    def opposite(table: Table) -> Table:
        return table.swapaxes(0, 1)[:, :, ::-1]

    for both in range(2, 2 * MOST_LIFE + 1):
        own = np.arange(max(1, both - MOST_LIFE), min(both - 1, MOST_LIFE) + 1)
        other = both - own
        struck = [1 - theirs[:, :, (other - dealt).clip(0), own] for dealt in damage]
        now = chances[:, :, own, other - 1]
        for _ in range(_ROUNDS):
            gain, risk = _best_turn(struck, 1 - opposite(now), one, two)
            now = (gain + risk * (1 - opposite(gain + risk))) / (1 - risk * opposite(risk))
        chances[:, :, own, other] = now
    return chances
