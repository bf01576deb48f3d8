"""The standing of a shown duel and the worth of its actions, by the best play to the turn's end.

A cancel is searched for the card being played. Later cards are taken to stand.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product
from random import Random
from statistics import fmean

import numpy as np

from duels.evaluator.changes import announced, resolved
from duels.evaluator.habits import habit_of
from duels.evaluator.hands import Values
from duels.evaluator.prospects import Pairing, Prospects, Sequel, guards
from duels.evaluator.reasons import reason_for
from duels.evaluator.shown import BLANK, likely_hands, read_shown, unseen, with_hand
from duels.evaluator.throws import Kit
from duels.evaluator.turn import Turn
from duels.rules import HAND_LIMIT, Duel, Duelist, Edition, Effect, Phase, When
from duels.rules import turn as course
from duels.rules.dice import Faces, score, with_face
from duels.rules.effects import may_be_answered
from duels.rules.offers import offers
from duels.rules.pieces import Pieces
from duels.rules.state import Play
from games.rules.evaluation import Option, Solution, Standing, best_of
from games.rules.ruleset import Action, Json

_TURNS_KEPT = 16
#: The margin: the least, and the turns that it spans for each turn by which hands differ.
_LEAST_MARGIN, _TURNS_IN_DOUBT = 0.001, 0.6
#: Taken off a roll, so that it loses a tie even if the dice cannot miss.
_HASTE = 4e-6
#: What it adds to an even chance to learn one card of the opponent's.
_INSIGHT = 0.002


class DuelEvaluator:
    def __init__(self, edition: Edition, solution: Solution) -> None:
        self._edition, self._kit = edition, Kit(edition)
        self._hands = self._kit.hands
        self._guards = guards(self._hands)
        self._pairing = lru_cache(8)(lambda *heroes: Pairing(self._kit, solution, *heroes))
        self._turns = lru_cache(_TURNS_KEPT)(self._make_turn)
        #: How far apart hands are in worth, in turns: 0 if cards do nothing.
        self._spread = float((solution["lead"] + solution["reserve"])[:, 1:].std(axis=2).mean())

    def standing(self, shown: Json) -> Standing:
        duel = read_shown(shown)
        seat = duel.to_act
        if seat is None:
            return _at_the_end(shown)
        if shown["duelists"][seat]["hand"] is None:
            return _standing(seat, self._chance(duel, seat))
        actions = offers(self._edition, duel)
        return _standing(seat, max(self._worth(duel, seat, action) for action in actions))

    def worths(self, seat: int, shown: Json, actions: list[Action]) -> list[Standing]:
        duel = read_shown(shown)
        return [_standing(seat, self._worth(duel, seat, action)) for action in actions]

    def margin(self, shown: Json) -> float:
        duel = read_shown(shown)
        if duel.to_act is None:
            return _LEAST_MARGIN
        prospects = self._turn(duel).endings
        chances = self._chance(duel, duel.turn), float(self._hands.usual @ prospects.forfeited)
        a_turn = prospects.own_turn * max(chance * (1 - chance) for chance in chances)
        return _LEAST_MARGIN + _TURNS_IN_DOUBT * self._spread * a_turn

    def turns_taken(self, events: list[Json]) -> int:
        return sum(event["type"] == "turn" for event in events)

    def habit(self, seat: int, shown: Json, taken: Action, best: Action) -> str | None:
        return habit_of(taken, best)

    def reason(self, seat: int, shown: Json, taken: Option, best: Option) -> Json:
        return reason_for(self._edition, shown, taken, best)

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        if len(actions) == 1:
            return actions[0]
        return actions[best_of(self.worths(seat, shown, actions), seat, "chance")]

    def _turn(self, duel: Duel) -> Turn[Prospects]:
        reach = self._kit.throws(duel.attacker.hero).reach
        limit = min(reach + duel.successes if 2 * duel.successes > reach else reach, self._kit.top)
        left = unseen(self._hands, duel) if BLANK in duel.defender.hand else self._hands.copies
        sequel = Sequel.GAINED if duel.again else Sequel.SETTLED if duel.extra_turn else Sequel.OPEN
        return self._turns(replace(duel.attacker, hand=()), duel.defender, left, limit, sequel)

    def _make_turn(
        self,
        attacker: Duelist,
        defender: Duelist,
        left: tuple[int, ...],
        limit: int,
        sequel: Sequel,
    ) -> Turn[Prospects]:
        theirs = likely_hands(self._hands, defender.hand, left)
        pairing, duelists = self._pairing(attacker.hero, defender.hero), (attacker, defender)
        prospects = Prospects(self._kit, pairing, duelists, theirs, self._guards, sequel)
        return Turn(self._kit, attacker.hero, prospects, limit)

    def _chance(self, duel: Duel, seat: int) -> float:
        """That this seat wins."""
        if duel.winner is not None:
            return float(duel.winner == seat)
        if duel.pending:
            return self._before_the_answer(duel, seat)
        return self._by_hand(duel, seat, self._values(duel))

    def _by_hand(self, duel: Duel, seat: int, values: Values) -> float:
        """`values` is the attacker's chance with each hand."""
        hands, held = self._hands, duel.attacker.hand
        if BLANK in held:
            for _ in range(len(held) - HAND_LIMIT):
                values = hands.before_a_draw(values)
            chance = float(likely_hands(hands, held, unseen(hands, duel)) @ values)
        else:
            kept = combinations(hands.of(held), min(len(held), HAND_LIMIT))
            chance = float(max(values[hands.place[hand]] for hand in kept))
        return chance if seat == duel.turn else 1 - chance

    def _values(self, duel: Duel) -> Values:
        turn = self._turn(duel)
        match duel.phase:
            case Phase.READY:
                return turn.ready(duel.successes)
            case Phase.MISS:
                return self._with_dice(duel, turn, duel.faces)
            case Phase.DEFENCE:
                return turn.endings.struck(duel.successes, duel.strike_card)
        return turn.endings.forfeited

    def _with_dice(self, duel: Duel, turn: Turn[Prospects], faces: Faces) -> Values:
        if gained := score(faces):
            return turn.ready(duel.successes + gained)
        column = self._kit.throws(duel.attacker.hero).column_of(faces)
        return turn.missed(duel.successes)[:, column]

    def _worth(self, duel: Duel, seat: int, action: Action) -> float:
        table = Pieces(self._edition, duel)
        match action["type"]:
            case "discard":
                course.discard(table, action["card"])
            case "strike":
                course.declare_strike(table, action.get("card"))
            case "play":
                table = announced(self._edition, duel, Play.of(seat, action))
                if table.pending and not may_be_answered(table):
                    return self._allowed(table.step().state, seat)
            case "pass" if duel.pending:
                return self._allowed(duel, seat)
            case "pass" if duel.phase is Phase.DEFENCE:
                course.land_strike(table, None)
            case "roll":
                idle = max(duel.successes - self._kit.top, 0)
                rolled = self._by_hand(duel, seat, self._turn(duel).rolled(duel.successes))
                return rolled / (1 + _HASTE * (1 + idle**2))
            case "trade":
                return self._by_hand(duel, seat, self._turn(duel).traded)
            case "pass":
                return self._by_hand(duel, seat, self._turn(duel).endings.forfeited)
        return self._chance(table.step().state, seat)

    def _before_the_answer(self, duel: Duel, seat: int) -> float:
        """Whoever holds a cancel plays it if that is better for them."""
        hands, asked, allowed = self._hands, duel.to_act, self._allowed(duel, seat)
        assert asked is not None
        [kind], held = hands.at(When.ANSWER), duel.duelists[asked].hand
        holders, _ = hands.holding[kind]
        holds = float(likely_hands(hands, held, unseen(hands, duel))[holders].sum())
        if not holds:
            return allowed
        cancel = next((card for card in held if hands.kind_of.get(card) == kind), None)
        if cancel is None:
            cancel = hands.kinds[kind].id
            duel = with_hand(duel, asked, (*held[:-1], cancel))
        after = announced(self._edition, duel, Play(asked, cancel)).step().state
        best = (max if asked == seat else min)(allowed, self._chance(after, seat))
        return allowed + holds * (best - allowed)

    def _allowed(self, duel: Duel, seat: int) -> float:
        """That seat's chance if the pending card does its work."""
        assert duel.pending
        card = self._edition.cards[duel.pending.card]
        spent = replace(duel, pending=None, discard=(*duel.discard, card.id))
        match card.effect:
            case Effect.REROLL_ONE | Effect.REROLL_ALL:
                return self._by_hand(spent, seat, self._rerolled(spent, duel.pending.die))
            case Effect.SEE_HAND:
                chance = self._chance(spent, seat)
                learnt = _INSIGHT * 4 * chance * (1 - chance) * duel.defender.hand.count(BLANK)
                return chance + learnt if seat == duel.turn else chance - learnt
            case Effect.DRAW_CARDS if card.amount > len(duel.deck):
                duel = replace(duel, deck=duel.deck + (BLANK,) * len(duel.discard), discard=())
            case Effect.STEAL | Effect.FORCE_DISCARD:
                places = (range(size) for size in range(len(duel.defender.hand), 0, -1))
                picks = product(*list(places)[: card.amount or 1])
                outcomes = [resolved(self._edition, duel, each) for each in picks]
                return fmean(self._chance(outcome, seat) for outcome in outcomes)
        return self._chance(resolved(self._edition, duel), seat)

    def _rerolled(self, duel: Duel, die: int | None) -> Values:
        turn = self._turn(duel)
        if die is None:
            return turn.rerolled(duel.successes, turn.missed(duel.successes))
        sides = self._edition.dice_of(duel.attacker.hero)[die]
        thrown = [self._with_dice(duel, turn, with_face(duel.faces, die, face)) for face in sides]
        values: Values = np.mean(thrown, axis=0, dtype=np.float64)
        return values


def _standing(seat: int, chance: float) -> Standing:
    chance = min(max(chance, 0.0), 1.0)
    return [1 - chance, chance] if seat else [chance, 1 - chance]


def _at_the_end(shown: Json) -> Standing:
    """A state does not say who resigned, so the server goes by the winner there."""
    alive = [one["life"] > 0 for one in shown["duelists"]]
    return [each / sum(alive) for each in alive]
