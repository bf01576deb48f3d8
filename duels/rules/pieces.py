"""The pieces during one move. Whatever is done to them is also told as an event."""

from typing import Any

from duels.rules.edition import Edition
from duels.rules.heroes import LIFE
from duels.rules.state import Duel, Duelist, Phase
from duels.rules.strike import strike_damage
from games.rules.chance import Chance
from games.rules.ruleset import Event, Step


class Pieces:
    """A working copy of a duel, so that the duel itself never changes."""

    def __init__(self, edition: Edition, duel: Duel) -> None:
        self.edition = edition
        self.events: list[Event] = []
        self.heroes = [one.hero for one in duel.duelists]
        self.life = [one.life for one in duel.duelists]
        self.hands = [list(one.hand) for one in duel.duelists]
        self.air_bells = [one.air_bell for one in duel.duelists]
        self.seen = [list(one.seen) for one in duel.duelists]
        self.deck = list(duel.deck)
        self.discard = list(duel.discard)
        self.turn = duel.turn
        self.turn_number = duel.turn_number
        self.phase = duel.phase
        self.successes = duel.successes
        self.roll = duel.roll
        self.strike_card = duel.strike_card
        self.winner = duel.winner
        self.pending = duel.pending
        self.again = duel.again
        self.extra_turn = duel.extra_turn
        self.drew = duel.drew

    def step(self) -> Step[Duel]:
        hands, seen = map(tuple, self.hands), map(tuple, self.seen)
        duel = Duel(
            duelists=tuple(map(Duelist, self.heroes, self.life, hands, self.air_bells, seen)),
            deck=tuple(self.deck),
            discard=tuple(self.discard),
            turn=self.turn,
            turn_number=self.turn_number,
            phase=self.phase,
            successes=self.successes,
            roll=self.roll,
            strike_card=self.strike_card,
            winner=self.winner,
            pending=self.pending,
            again=self.again,
            extra_turn=self.extra_turn,
            drew=self.drew,
        )
        return Step(duel, self.events)

    @property
    def opponent(self) -> int:
        return 1 - self.turn

    def tell(self, kind: str, **facts: Any) -> None:
        self.events.append({"type": kind, **facts})

    def damage(self, defence: str | None = None) -> int:
        """What a strike would deal as things stand."""
        bell = self.air_bells[self.opponent]
        return strike_damage(self.edition, self.successes, self.strike_card, bell, defence)

    def tell_stake(self, kind: str, **facts: Any) -> None:
        self.tell(kind, seat=self.turn, successes=self.successes, damage=self.damage(), **facts)

    def wounds(self, seat: int) -> int:
        return LIFE[self.heroes[seat]] - self.life[seat]

    def change_life(self, seat: int, amount: int, card: str | None) -> None:
        """By that card, or by a strike if there is none. At 0 the duel ends."""
        amount = max(-self.life[seat], min(amount, self.wounds(seat)))
        if amount == 0:
            return
        self.life[seat] += amount
        self.tell("life", seat=seat, amount=amount, life=self.life[seat], card=card)
        if self.life[seat] == 0:
            self.end_duel(winner=1 - seat)

    def shuffle(self, chance: Chance) -> None:
        """Fisher and Yates, from the bottom card up. Outside checkers repeat these picks."""
        deck = self.deck
        for place in range(len(deck) - 1, 0, -1):
            other = chance.pick(place + 1)
            deck[place], deck[other] = deck[other], deck[place]
        self.tell("shuffle", deck=len(deck))

    def draw(self, seat: int, chance: Chance) -> None:
        if not self.deck:
            if not self.discard:
                return
            self.deck, self.discard = self.discard, []
            self.shuffle(chance)
        card = self.deck.pop(0)
        self.hands[seat].append(card)
        self.tell("draw", seat=seat, card=card, deck=len(self.deck))

    def release(self, seat: int, card: str, place: int | None = None) -> None:
        """Out of that hand. Of two copies it is the seen one that goes, or the other would show."""
        hand = self.hands[seat]
        del hand[hand.index(card) if place is None else place]
        if card in self.seen[seat]:
            self.seen[seat].remove(card)

    def release_at_random(self, seat: int, chance: Chance) -> str:
        place = chance.pick(len(self.hands[seat]))
        card = self.hands[seat][place]
        self.release(seat, card, place)
        return card

    def give_up(self, seat: int, card: str) -> None:
        self.release(seat, card)
        self.discard.append(card)

    def begin_turn(self, seat: int) -> None:
        self.turn, self.turn_number = seat, self.turn_number + 1
        self.phase, self.successes, self.strike_card = Phase.READY, 0, None
        self.again, self.extra_turn, self.drew = None, self.again is not None, False
        gained = {"again": True} if self.extra_turn else {}
        self.tell("turn", seat=seat, number=self.turn_number, **gained)

    def end_turn(self) -> None:
        self.begin_turn(self.turn if self.again else self.opponent)

    def end_duel(self, winner: int) -> None:
        if self.pending:
            self.discard.append(self.pending.card)
        self.winner = winner
        self.phase, self.successes, self.strike_card = Phase.OVER, 0, None
        self.pending, self.again, self.extra_turn, self.drew = None, None, False, False
        self.tell("victory", seat=winner)
