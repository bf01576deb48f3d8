"""Exact chances, found by playing every die through the real rules."""

from collections import Counter
from fractions import Fraction

from tests.hunts.rulebook import Hunt


class OutOfDiceError(Exception):
    pass


class SoFar:
    def __init__(self, dice):
        self.dice = list(dice)

    def die(self):
        if not self.dice:
            raise OutOfDiceError
        return self.dice.pop(0)


def outcomes(hunt, action):
    """Each hunt that the action can lead to, with its chance."""
    chances, hunts = Counter(), {}
    for after, chance in _after(hunt, action, ()):
        state, told = after.state, tuple(event["type"] for event in after.events)
        key = state.hunters, getattr(state, "encounters", state.encounter), state.delayed, told
        chances[key] += chance
        hunts[key] = after
    return [(hunts[key], chance) for key, chance in chances.items()]


def chance_that(holds, hunt, action):
    return sum(chance for after, chance in outcomes(hunt, action) if holds(after))


def best_of_turn(score, hunt, action):
    """The expected score at the end of seat 0's turn, taking the best of each later choice."""
    return sum(
        chance
        * (
            max(best_of_turn(score, after, answer) for answer in after.actions)
            if after.state.encounter
            else score(after)
        )
        for after, chance in outcomes(hunt, action)
    )


def _attempt(hunt, action, dice):
    try:
        return Hunt(hunt.rules, *hunt.rules.play(hunt.state, action, SoFar(dice)))
    except OutOfDiceError:
        return None


def _after(hunt, action, dice):
    if after := _attempt(hunt, action, dice):
        return [(after, Fraction(1))]
    # Dice that end any contest, to see what the next die is for.
    probe = _attempt(hunt, action, (*dice, *[1, 6, 2, 2, 5] * 4))
    rolled = probe.told("die")
    if rolled[len(dice)].get("side") != "foe":
        ways = {(die,): 1 for die in range(1, 7)}
    else:
        ways = _decisive_pairs(*(die["bonus"] for die in rolled[len(dice) :][:2]))
    return [
        (after, chance * Fraction(count, sum(ways.values())))
        for more, count in ways.items()
        for after, chance in _after(hunt, action, dice + more)
    ]


def _decisive_pairs(foe_bonus, own_bonus):
    """A winning and a losing pair of dice, each with how many are like it. Ties repeat."""
    pairs = [(foe, own) for foe in range(1, 7) for own in range(1, 7)]
    won = [pair for pair in pairs if pair[1] + own_bonus > pair[0] + foe_bonus]
    lost = [pair for pair in pairs if pair[1] + own_bonus < pair[0] + foe_bonus]
    return {alike[0]: len(alike) for alike in (won, lost) if alike}
