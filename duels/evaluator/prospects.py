"""The attacker's chance to win after each way that a real turn can end.

It is an estimate, but a lethal strike that no possible card can stop is exactly 1.
"""

from enum import Enum
from math import copysign, exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from duels.evaluator.changes import Change
from duels.evaluator.hands import Hands, Values
from duels.evaluator.solving import air_bells
from duels.evaluator.throws import Kit
from duels.rules import LIFE, Duelist, When
from duels.rules.strike import drained, reflected, uncancelled
from games.rules.evaluation import Solution

#: Of the logarithm of any odds, so that no chance rounds to 0 or 1 before the end.
_LONGEST_ODDS = 13.0
#: A turn saved on average is worth a free turn in a long race, and half of one when any strike
#: would end it. At so much Life it is halfway between. It also counts for less to a duelist who
#: may not live to use their cards.
_SHORT_RACE = 5
#: The share of its worth that healing or an Air Bell keeps by staying in hand for another turn,
#: and the Life at which half of that is lost too, since the turn may never come.
_KEEPS, _FRAIL = 0.9, 1.5
#: The defender's lead by the attacker's Life, and their reserve by their own.
_Lead = list[list[float]]
#: The turns that an Air Bell, or none, costs the other duelist, by its owner's Life.
_Delays = dict[str | None, list[float]]


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-_bounded(log_odds)))


def _bounded(log_odds: float) -> float:
    return log_odds if abs(log_odds) < _LONGEST_ODDS else copysign(_LONGEST_ODDS, log_odds)


class Pairing:
    """One attacker's part of a solution, against one defender who is about to move."""

    def __init__(self, kit: Kit, solution: Solution, attacker: str, defender: str) -> None:
        own, other = list(LIFE).index(attacker), list(LIFE).index(defender)
        moving, waiting = solution["odds"][own, other], -solution["odds"][other, own].T
        lives = np.arange(len(moving))
        in_time = (lives + 1) / (lives + 2)
        counted = np.outer(in_time, (lives + _SHORT_RACE / 2) / (lives + _SHORT_RACE))
        own_turn, other_turn = (moving - waiting) * counted, (moving - waiting) * counted.T
        lead = solution["lead_waiting"][own]
        usual_lead = lead @ kit.hands.usual
        lasts = _KEEPS * lives / (lives + _FRAIL)
        reserve = (solution["reserve"][other] * lasts[:, None]).astype(np.float32)
        usual_reserve = (reserve @ kit.hands.usual)[:, None]
        usual = waiting + own_turn * usual_lead + other_turn * usual_reserve
        #: These three go by the attacker's Life and then the defender's: the odds with the
        #: usual hand, and what a turn of lead adds to them for either duelist.
        self.odds: list[list[float]] = usual.tolist()
        self.own_turn: list[list[float]] = own_turn.tolist()
        self.other_turn: list[list[float]] = other_turn.tolist()
        #: What it adds to the odds if the attacker has the next turn instead.
        self.again: list[list[float]] = (moving - waiting).tolist()
        #: How far each hand is ahead of the usual one, by the defender's Life and the attacker's.
        self.own_lead: Values = lead - usual_lead[:, None]
        self.own_reserve: Values = reserve - usual_reserve
        self.other_lead: Values = np.array([solution["lead"][other], solution["reserve"][own]])
        bells = [None, *air_bells(kit.edition)]
        self.own_delay: _Delays = dict(zip(bells, solution["bell"][own].tolist(), strict=True))
        self.other_delay: _Delays = dict(zip(bells, solution["bell"][other].tolist(), strict=True))


class Guard(NamedTuple):
    """All the hands that hold the same defence cards."""

    #: One for each hand, 1 if it is among them.
    members: Values
    #: None or a card, with the hand that is left of each.
    answers: dict[str | None, NDArray[np.intp]]


def guards(hands: Hands) -> list[Guard]:
    defences = {*hands.at(When.DEFENCE), *hands.at(When.ANSWER)}
    places = np.arange(len(hands.all))
    held = [tuple(sorted(defences.intersection(hand))) for hand in hands.all]
    left = {kind: places.copy() for kind in defences}
    for kind, after in left.items():
        holders, rest = hands.holding[kind]
        after[holders] = rest
    return [
        Guard(
            np.array([each == kinds for each in held], np.float32),
            {None: places} | {hands.kinds[kind].id: left[kind] for kind in kinds},
        )
        for kinds in sorted(set(held))
    ]


class Sequel(Enum):
    """Whose the next turn is."""

    OPEN = "the defender's, unless a card gains it"
    GAINED = "the attacker's"
    SETTLED = "the defender's"


class Prospects:
    """`theirs` is the chance of each hand that the defender may hold."""

    won = 1.0

    def __init__(
        self,
        kit: Kit,
        pairing: Pairing,
        duelists: tuple[Duelist, Duelist],
        theirs: Values,
        all_guards: list[Guard],
        sequel: Sequel,
    ) -> None:
        self._kit, self._pairing, self._sequel = kit, pairing, sequel
        self._attacker, self._defender = duelists
        self._their_lead: _Lead = (pairing.other_lead @ theirs).tolist()
        #: The chance of each guard, and the defender's lead after each of its answers.
        self._guards: list[tuple[float, dict[str | None, _Lead]]] = []
        for members, answers in all_guards:
            if chance := float(members @ theirs):
                among = members * theirs / chance
                left = {
                    card: np.bincount(rest, among, len(rest)).astype(np.float32)
                    for card, rest in answers.items()
                }
                leads = {card: (pairing.other_lead @ each).tolist() for card, each in left.items()}
                self._guards.append((chance, leads))
        self._gains: dict[tuple[Change, ...], Values] = {}
        own, other = self._attacker.life, self._defender.life
        self._now = self._odds(own, other, self._their_lead, self._defender.air_bell)
        self.forfeited = self._by_hand(self._now, own, other)

    @property
    def own_turn(self) -> float:
        """What a turn of lead adds to the logarithm of the attacker's odds."""
        return self._pairing.own_turn[self._attacker.life][self._defender.life]

    def _odds(self, own: int, other: int, their_lead: _Lead, their_bell: str | None) -> float:
        """Their logarithm, at those Lives, for an attacker who is left with the usual hand."""
        pairing = self._pairing
        gained = pairing.other_delay[self._attacker.air_bell][own] - their_lead[0][own]
        lost = pairing.own_delay[their_bell][other] + their_lead[1][other]
        return (
            pairing.odds[own][other]
            + pairing.other_turn[own][other] * gained
            - pairing.own_turn[own][other] * lost
            + (pairing.again[own][other] if self._sequel is Sequel.GAINED else 0)
        )

    def _by_hand(self, log_odds: float, own: int, other: int) -> Values:
        pairing = self._pairing
        against = pairing.own_lead[other] * -pairing.own_turn[own][other] - log_odds
        against -= pairing.own_reserve[own] * pairing.other_turn[own][other]
        np.minimum(against, _LONGEST_ODDS, out=against)
        np.maximum(against, -_LONGEST_ODDS, out=against)
        chances: Values = 1 / (1 + np.exp(against))
        return chances

    def struck(self, successes: int, card: str | None) -> Values:
        """The defender answers as is best for them, with whatever they hold."""
        lives: dict[str | None, tuple[int, int]] = {}
        survived = chance_then = likeliest = 0.0
        for chance, leads in self._guards:
            best = None
            for answer, lead in leads.items():
                if answer not in lives:
                    lives[answer] = self._lives_after(successes, card, answer)
                own, other = lives[answer]
                if other > 0:
                    outcome = self._odds(own, other, lead, None), own, other
                    best = min(best or outcome, outcome)
            if best:
                survived += chance
                chance_then += chance * _chance(best[0])
                if chance > likeliest:
                    likeliest, usual_lives = chance, best[1:]
        if not survived:
            return np.ones_like(self.forfeited)
        values = self._by_hand(log(chance_then / (survived - chance_then)), *usual_lives)
        return values if lives[None][1] > 0 else 1 - survived + survived * values

    def _lives_after(self, successes: int, card: str | None, answer: str | None) -> tuple[int, int]:
        edition, attacker, defender = self._kit.edition, self._attacker, self._defender
        card = uncancelled(edition, card, answer)
        damage = self._kit.damage(successes, card, defender.air_bell, answer)
        own = attacker.life + drained(edition, card, damage, attacker.wounds)
        return own - reflected(edition, answer, damage, own), defender.life - damage

    def changed(self, values: Values, changes: tuple[Change, ...]) -> Values:
        """A change is taken to multiply the odds as it would if the turn were forfeited."""
        if (gains := self._gains.get(changes)) is None:
            gain = {change: exp(self._gain(change)) for change in set(changes)}
            gains = self._gains[changes] = np.array([gain[each] for each in changes], np.float32)
        raised = values * gains
        chances: Values = raised / (raised + abs(1 - values))
        return chances

    def _gain(self, change: Change) -> float:
        attacker, defender, pairing = self._attacker, self._defender, self._pairing
        if change.harm >= defender.life:
            return 3 * _LONGEST_ODDS
        own = attacker.life + min(change.healed, attacker.wounds)
        other = defender.life - change.harm
        lead = self._their_lead
        if change.again:
            return pairing.again[own][other] if self._sequel is Sequel.OPEN else -_LONGEST_ODDS
        if change.strips:
            if not defender.hand:
                return -_LONGEST_ODDS
            share = min(change.strips / len(defender.hand), 1)
            lead = (lead - (np.array(lead) - pairing.other_lead[:, :, 0]) * share).tolist()
        gain = self._odds(own, other, lead, defender.air_bell) - self._now
        if not attacker.air_bell:
            gain += pairing.other_turn[own][other] * pairing.other_delay[change.air_bell][own]
        return _bounded(gain)
