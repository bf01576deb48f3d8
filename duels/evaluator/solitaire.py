"""One hero with their cards against an average opponent, who strikes but never ends the duel.

This is where a hand gets its worth: in the turns that it saves, by the opponent's Life. Life that
cards save or regain counts as the turns that it would cost the opponent.
"""

from collections.abc import Callable
from functools import partial
from math import sqrt
from statistics import fmean

import numpy as np

from duels.evaluator.changes import MOST_LIFE, Change
from duels.evaluator.hands import Values
from duels.evaluator.race import Table
from duels.evaluator.throws import Kit
from duels.evaluator.turn import Turn
from duels.rules import When
from duels.rules.strike import drained, reflected

#: The average opponent strikes in this share of their turns, with one of these Successes.
_STRIKES_A_TURN, _USUAL_SUCCESSES = 1 / 3, (2, 3)
USUAL_WOUNDS = 8
#: The share of its amount that a card in hand is good for. Healing needs wounds, and an Air Bell
#: waits for the one before it and may meet a light strike.
_HEALING_USED, _BELL_USED = 0.9, 0.75
#: What a theft costs the opponent, as a share of the usual hand: they may hold nothing.
_THEFT_HURTS = 0.2
#: The share of a turn that a card which gains one is good for: it cannot follow another.
_TURN_USED = 0.85
#: The Life that a cancel saves, when the opponent plays a card that is worth one.
_CANCEL_SAVES = 3
_ENDLESS = 1000
_PACE_ROUNDS, _MOST_ROUNDS, _SETTLED = 6, 4, 0.02
#: Turns that run to more Successes get half the rounds, to bound the time.
_LONG_TURN = 16


class _Endings:
    """`later` values hands by the opponent's Life. A point of one's own is worth `point`, and
    one more turn is worth `turn`.
    """

    won = 0.0

    def __init__(
        self, kit: Kit, life: int, later: Callable[[int], Values], point: float, turn: float
    ) -> None:
        self._kit, self._life, self._later = kit, life, later
        self._point, self._turn = point, turn
        self.forfeited = later(life)
        self._gains: dict[tuple[Change, ...], tuple[Values, list[int]]] = {}

    def struck(self, successes: int, card: str | None) -> Values:
        damage = self._kit.damage(successes, card)
        if damage >= self._life:
            return np.zeros_like(self.forfeited)
        regained = drained(self._kit.edition, card, damage, USUAL_WOUNDS)
        return self._later(self._life - damage) + self._point * regained

    def changed(self, values: Values, changes: tuple[Change, ...]) -> Values:
        if changes not in self._gains:
            gain = {change: self._gain(change) for change in set(changes)}
            lethal = [column for column, each in enumerate(changes) if each.harm >= self._life]
            self._gains[changes] = np.array([gain[each] for each in changes], np.float32), lethal
        gains, lethal = self._gains[changes]
        changed = values + gains
        if lethal:
            changed[:, lethal] = self.won
        return changed

    def _gain(self, change: Change) -> float:
        hands = self._kit.hands
        saved = _HEALING_USED * min(change.healed, USUAL_WOUNDS)
        if change.air_bell:
            saved += _BELL_USED * _saved(self._kit, change.air_bell, None)
        gain = self._point * saved
        if 0 < change.harm < self._life:
            gain += float(hands.usual @ (self._later(self._life - change.harm) - self.forfeited))
        if change.strips:
            usual_hand = float(hands.usual @ self.forfeited - self.forfeited[0])
            gain += usual_hand * _THEFT_HURTS * sqrt(change.strips)
        return gain + _TURN_USED * self._turn * change.again


def _saved(kit: Kit, air_bell: str | None, defence: str | None) -> float:
    """The Life that these save or return at a usual strike."""

    def at(successes: int) -> int:
        landed = kit.damage(successes, None, air_bell, defence)
        returned = reflected(kit.edition, defence, landed, MOST_LIFE)
        return min(kit.edition.damage_for(successes) - landed + returned, MOST_LIFE // 2)

    return fmean(map(at, _USUAL_SUCCESSES))


def waiting(kit: Kit, values: Values, point: float) -> Values:
    """What hands are worth before the opponent's turn, from what they are worth after it."""
    defended = values.copy()
    saves = {
        kind: _saved(kit, None, kit.hands.kinds[kind].id) for kind in kit.hands.at(When.DEFENCE)
    }
    for kind, saved in (saves | dict.fromkeys(kit.hands.at(When.ANSWER), _CANCEL_SAVES)).items():
        holders, rest = kit.hands.holding[kind]
        played = values[rest] + point * saved
        defended[holders] = np.maximum(defended[holders], played)
    return values + _STRIKES_A_TURN * (defended - values)


def _one_turn(kit: Kit, hero: str, endings: _Endings) -> Values:
    return Turn(kit, hero, endings, kit.throws(hero).reach).ready(0)


def _after_damage(kept: Values, life: int) -> Values:
    """No strike is good for more than a whole Life."""
    return kept + min(_ENDLESS - life, MOST_LIFE)


def pace(kit: Kit, hero: str, point: float) -> float:
    """The Life that a turn takes in an endless duel, and `point` times the Life that it saves."""
    values, gained = np.zeros(len(kit.hands.all), np.float32), 0.0
    for _ in range(_PACE_ROUNDS):
        later = partial(_after_damage, waiting(kit, values, point))
        values = _one_turn(kit, hero, _Endings(kit, _ENDLESS, later, point, gained))
        gained = float(kit.hands.usual @ values)
        values -= gained
    return gained


def turns_with_cards(kit: Kit, hero: str, without: Table, point: float) -> Values:
    """By the opponent's Life and the hand. `without` is the same for the dice alone."""
    values = np.zeros((MOST_LIFE + 1, len(kit.hands.all)), np.float32)
    later, usual = values.copy(), kit.hands.usual
    is_long = min(kit.top, kit.throws(hero).reach) > _LONG_TURN
    rounds = _MOST_ROUNDS // 2 if is_long else _MOST_ROUNDS
    for life in range(1, MOST_LIFE + 1):
        # Exact if cards do nothing, and otherwise near.
        share = float(usual @ values[life - 1]) / -without[life - 1] if life > 1 else 1
        now = values[life - 1] - np.float32(share * (without[life] - without[life - 1]))
        # A gained turn is of no use if this one wins.
        last_step, turn = 0.0, 1 - 1 / max(float(share * without[life]), 1)
        for _ in range(rounds if life > 1 else 3 * rounds):
            later[life] = waiting(kit, now, point)
            endings = _Endings(kit, life, later.__getitem__, point, turn)
            moved = _one_turn(kit, hero, endings) - 1 - now
            now, step = now + moved, float(usual @ moved)
            if abs(moved).max() < _SETTLED:
                break
            # All hands drift together, by steps that shrink at a steady rate: go to where they end.
            if last_step and 0 < (rate := step / last_step) < 0.9:
                now, step = now + step * rate / (1 - rate), 0
            last_step = step
        # Cards that save more Life than the opponent can take would be worth ever more.
        values[life] = now.clip(max=MOST_LIFE * point)
        later[life] = waiting(kit, values[life], point)
    return -values
