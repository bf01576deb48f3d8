"""The standing of a shown duel and the worth of its actions, by the best play to the turn's end."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from duels.evaluator._hands import Hand, Values
from duels.evaluator._prospects import Pairing, Prospects, guards
from duels.evaluator._throws import Kit
from duels.evaluator._trials import after_card
from duels.evaluator._turn import Turn
from duels.rules import HAND_LIMIT, Duel, Duelist, Edition, Effect, Face, Phase
from duels.rules import turn as course
from duels.rules.dice import Faces, Roll, score
from duels.rules.offers import offers
from duels.rules.table import Table
from games.rules.evaluation import Solution, Standing
from games.rules.ruleset import Action, Json

_TURNS_KEPT = 16
#: The margin: the least, and the turns that it spans for each turn by which hands differ.
_LEAST_MARGIN, _TURNS_IN_DOUBT = 0.001, 0.6
#: Taken off a roll, so that it loses a tie even if the dice cannot miss.
_HASTE = 4e-6


class _Seen(NamedTuple):
    """A duel with no deck, in which a hidden hand has only its size right."""

    duel: Duel
    #: For each seat, whether its hand is shown.
    known: tuple[bool, ...]

    def then(self, duel: Duel) -> "_Seen":
        return _Seen(duel, self.known)


class Judge:
    def __init__(self, edition: Edition, solution: Solution) -> None:
        self._edition, self._kit = edition, Kit(edition)
        self._hands = self._kit.hands
        self._guards = guards(self._hands)
        self._pairing = lru_cache(8)(lambda *heroes: Pairing(self._kit, solution, *heroes))
        self._turns = lru_cache(_TURNS_KEPT)(self._make_turn)
        #: How far apart hands are in worth, in turns: 0 if cards do nothing.
        self._spread = float((solution["lead"] + solution["reserve"])[:, 1:].std(axis=2).mean())

    def standing(self, shown: Json) -> Standing:
        seen = self._read(shown)
        seat = seen.duel.to_act
        if seat is None:
            return _at_the_end(shown)
        if not seen.known[seat]:
            return _standing(seat, self._chance(seen, seat))
        actions = offers(self._edition, seen.duel)
        return _standing(seat, max(self._worth(seen, seat, action) for action in actions))

    def worths(self, seat: int, shown: Json, actions: list[Action]) -> list[Standing]:
        seen = self._read(shown)
        return [_standing(seat, self._worth(seen, seat, action)) for action in actions]

    def margin(self, shown: Json) -> float:
        seen = self._read(shown)
        if seen.duel.to_act is None:
            return _LEAST_MARGIN
        prospects = self._turn(seen).endings
        chances = self._chance(seen, seen.duel.turn), float(self._hands.usual @ prospects.forfeited)
        a_turn = prospects.own_turn * max(chance * (1 - chance) for chance in chances)
        return _LEAST_MARGIN + _TURNS_IN_DOUBT * self._spread * a_turn

    def turns_taken(self, events: list[Json]) -> int:
        return sum(event["type"] == "turn" for event in events)

    def _read(self, shown: Json) -> _Seen:
        any_card = self._hands.kinds[0].id
        duelists = tuple(
            Duelist(
                one["hero"],
                one["life"],
                tuple(one["hand"] or [any_card] * one["cards"]),
                one["air_bell"],
            )
            for one in shown["duelists"]
        )
        values = tuple(die["value"] for die in shown["dice"])
        faces = tuple(Face(die["face"]) for die in shown["dice"])
        phase = shown["phase"]
        if phase == "discard":
            scored = Phase.READY if shown["successes"] else Phase.TRADED
            phase = scored if score(faces) else Phase.MISS
        duel = Duel(
            duelists,
            deck=(),
            discard=tuple(shown["discard"]),
            turn=shown["turn"],
            phase=Phase(phase),
            successes=shown["successes"],
            roll=Roll(shown["rolled_by"], values, faces) if faces else None,
            strike_card=shown["strike"] and shown["strike"]["card"],
        )
        return _Seen(duel, tuple(one["hand"] is not None for one in shown["duelists"]))

    def _unseen(self, seen: _Seen) -> tuple[int, ...]:
        """How many of each kind may be in a hidden hand."""
        cards = list(seen.duel.discard)
        for duelist, known in zip(seen.duel.duelists, seen.known, strict=True):
            cards += duelist.hand if known else ()
            cards += [duelist.air_bell] if duelist.air_bell else ()
        unseen = list(self._hands.copies)
        for card in cards:
            unseen[self._hands.kind_of[card]] -= 1
        return tuple(unseen)

    def _turn(self, seen: _Seen) -> Turn[Prospects]:
        duel = seen.duel
        reach = self._kit.throws(duel.attacker.hero).reach
        limit = min(reach + duel.successes if 2 * duel.successes > reach else reach, self._kit.top)
        unseen = None if seen.known[1 - duel.turn] else self._unseen(seen)
        return self._turns(replace(duel.attacker, hand=()), duel.defender, unseen, limit)

    def _make_turn(
        self, attacker: Duelist, defender: Duelist, unseen: tuple[int, ...] | None, limit: int
    ) -> Turn[Prospects]:
        if unseen is None:
            theirs = self._hands.certain(self._hands.of(defender.hand))
        else:
            theirs = self._hands.chances(len(defender.hand), unseen)
        pairing = self._pairing(attacker.hero, defender.hero)
        prospects = Prospects(self._kit, pairing, (attacker, defender), theirs, self._guards)
        return Turn(self._kit, attacker.hero, prospects, limit)

    def _chance(self, seen: _Seen, seat: int) -> float:
        """That this seat wins."""
        duel, hands = seen.duel, self._hands
        if duel.winner is not None:
            return float(duel.winner == seat)
        values, held = self._values(seen), len(duel.attacker.hand)
        if seen.known[duel.turn]:
            kept = combinations(hands.of(duel.attacker.hand), min(held, HAND_LIMIT))
            chance = float(max(values[hands.place[hand]] for hand in kept))
        else:
            for _ in range(held - HAND_LIMIT):
                values = hands.before_a_draw(values)
            chance = float(hands.chances(min(held, HAND_LIMIT), self._unseen(seen)) @ values)
        return chance if seat == duel.turn else 1 - chance

    def _values(self, seen: _Seen) -> Values:
        """The attacker's chance with each hand."""
        duel, turn = seen.duel, self._turn(seen)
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

    def _worth(self, seen: _Seen, seat: int, action: Action) -> float:
        duel, card = seen.duel, action.get("card")
        table = Table(self._edition, duel)
        match action["type"]:
            case "discard":
                course.discard(table, action["card"])
            case "strike":
                course.declare_strike(table, card)
            case "pass" if duel.phase is Phase.DEFENCE:
                course.land_strike(table, None)
            case "play":
                return self._card_worth(seen, seat, action)
            case kind:
                turn, hand = self._turn(seen), self._hands.place[self._kept(duel, None)]
                if kind == "roll":
                    idle = max(duel.successes - self._kit.top, 0)
                    return float(turn.rolled(duel.successes)[hand]) / (1 + _HASTE * (1 + idle**2))
                return float((turn.traded if kind == "trade" else turn.endings.forfeited)[hand])
        return self._chance(seen.then(table.step().state), seat)

    def _card_worth(self, seen: _Seen, seat: int, action: Action) -> float:
        duel, hands = seen.duel, self._hands
        effect = self._edition.cards[action["card"]].effect
        if effect is Effect.STEAL:
            return self._theft(seen, self._kept(duel, action["card"]))
        if effect not in (Effect.REROLL_ONE, Effect.REROLL_ALL):
            return self._chance(seen.then(after_card(self._edition, duel, action)), seat)
        turn, hand = self._turn(seen), hands.place[self._kept(duel, action["card"])]
        if effect is Effect.REROLL_ALL:
            return float(turn.rerolled(duel.successes, turn.missed(duel.successes))[hand])
        die, faces = action["die"], duel.faces
        return fmean(
            self._with_dice(duel, turn, (*faces[:die], face, *faces[die + 1 :]))[hand]
            for face in self._edition.dice_of(duel.attacker.hero)[die]
        )

    def _theft(self, seen: _Seen, kept: Hand) -> float:
        duel, hands = seen.duel, self._hands
        robbed = replace(duel.defender, hand=duel.defender.hand[1:])
        duelists = (robbed, duel.attacker) if duel.turn else (duel.attacker, robbed)
        # Judged as if their hand were hidden, whoever is shown it.
        known = tuple(seat == duel.turn for seat in range(len(duelists)))
        after = _Seen(replace(duel, duelists=duelists), known)
        values, unseen = self._values(after), self._unseen(after)
        taken = [kind for kind, copies in enumerate(unseen) if copies > 0]
        return fmean(
            [values[hands.place[tuple(sorted((*kept, kind)))]] for kind in taken],
            [unseen[kind] for kind in taken],
        )

    def _kept(self, duel: Duel, played: str | None) -> Hand:
        cards = list(duel.attacker.hand)
        if played:
            cards.remove(played)
        return self._hands.of(cards)


def _standing(seat: int, chance: float) -> Standing:
    chance = min(max(chance, 0.0), 1.0)
    return [1 - chance, chance] if seat else [chance, 1 - chance]


def _at_the_end(shown: Json) -> Standing:
    """A state does not say who resigned, so the server goes by the winner there."""
    alive = [one["life"] > 0 for one in shown["duelists"]]
    return [each / sum(alive) for each in alive]
