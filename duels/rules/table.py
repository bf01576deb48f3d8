"""The pieces during one move. Whatever is done to them is also told as an event."""

from typing import Any

from duels.rules.edition import Edition
from duels.rules.heroes import LIFE
from duels.rules.state import Duel, Duelist, Phase
from duels.rules.strike import strike_damage
from games.rules.chance import Chance
from games.rules.ruleset import Event, Step


class Table:
    """A working copy of a duel, so that the duel itself never changes."""

    def __init__(self, edition: Edition, duel: Duel) -> None:
        self.edition = edition
        self.events: list[Event] = []
        self.heroes = [one.hero for one in duel.duelists]
        self.life = [one.life for one in duel.duelists]
        self.hands = [list(one.hand) for one in duel.duelists]
        self.air_bells = [one.air_bell for one in duel.duelists]
        self.deck = list(duel.deck)
        self.discard = list(duel.discard)
        self.turn = duel.turn
        self.turn_number = duel.turn_number
        self.phase = duel.phase
        self.successes = duel.successes
        self.roll = duel.roll
        self.strike_card = duel.strike_card
        self.winner = duel.winner

    def step(self) -> Step[Duel]:
        hands = map(tuple, self.hands)
        duel = Duel(
            duelists=tuple(map(Duelist, self.heroes, self.life, hands, self.air_bells)),
            deck=tuple(self.deck),
            discard=tuple(self.discard),
            turn=self.turn,
            turn_number=self.turn_number,
            phase=self.phase,
            successes=self.successes,
            roll=self.roll,
            strike_card=self.strike_card,
            winner=self.winner,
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

    def give_up(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        self.discard.append(card)

    def begin_turn(self, seat: int) -> None:
        self.turn, self.turn_number = seat, self.turn_number + 1
        self.phase, self.successes, self.strike_card = Phase.READY, 0, None
        self.tell("turn", seat=seat, number=self.turn_number)

    def end_turn(self) -> None:
        self.begin_turn(self.opponent)

    def end_duel(self, winner: int) -> None:
        self.winner = winner
        self.phase, self.successes, self.strike_card = Phase.OVER, 0, None
        self.tell("victory", seat=winner)
