"""The duel as rooms, replays and bots run it."""

from collections.abc import Sequence

from duels.rules import storage, turn
from duels.rules.drama import DuelDrama
from duels.rules.effects import allow, play_card
from duels.rules.heroes import LIFE
from duels.rules.odds import odds_of
from duels.rules.offers import offers
from duels.rules.pieces import Pieces
from duels.rules.reader import read_edition
from duels.rules.sight import show_event, show_state
from duels.rules.state import Duel, Duelist, Phase
from games.rules.chance import Chance
from games.rules.ruleset import Action, Event, IllegalActionError, Json, Sight, Step

SEATS = (0, 1)
COIN = "coin"


class DuelRules(DuelDrama):
    def __init__(self, options: Json, setup: Json) -> None:
        """Raises ValueError for a bad `first`, and EditionError for a broken edition."""
        first = options.get("first", COIN)
        if first != COIN and not (type(first) is int and first in SEATS):
            raise ValueError(f'first must be "coin", 0 or 1, not {first!r}')
        self.first: int | None = None if first == COIN else first
        self.edition = read_edition(setup["edition"])
        self._last_offered: tuple[Duel | None, list[Action]] = None, []

    def start(self, characters: Sequence[str], chance: Chance) -> Step[Duel]:
        if len(characters) != len(SEATS) or len(LIFE.keys() & characters) != len(SEATS):
            raise ValueError(f"a duel needs two different heroes, not {list(characters)}")
        duelists = tuple(Duelist(hero, LIFE[hero]) for hero in characters)
        pieces = Pieces(self.edition, Duel(duelists, tuple(self.edition.deck()), turn_number=0))
        first = self.first
        if first is None:
            first = chance.pick(len(SEATS))
            pieces.tell("coin", seat=first)
        pieces.shuffle(chance)
        for seat in SEATS:
            pieces.draw(seat, chance)
        pieces.begin_turn(first)
        return pieces.step()

    def actions(self, state: Duel) -> list[Action]:
        # A move asks five times: to check the action, and to show what follows it.
        known, offered = self._last_offered
        if known is not state:
            offered = offers(self.edition, state)
            self._last_offered = state, offered
        return [action.copy() for action in offered]

    def play(self, state: Duel, action: Action, chance: Chance) -> Step[Duel]:
        seat = state.to_act
        # To Python, true and 1.0 equal 1; to the protocol they name no die.
        if (
            seat is None
            or action not in self.actions(state)
            or type(action.get("die", 0)) is not int
        ):
            raise IllegalActionError(f"{action} is not on offer")
        pieces = Pieces(self.edition, state)
        match action["type"]:
            case "roll":
                turn.roll(pieces, chance)
            case "strike":
                turn.declare_strike(pieces, action.get("card"))
            case "trade":
                turn.trade(pieces, chance)
            case "discard":
                turn.discard(pieces, action["card"])
            case "play":
                play_card(pieces, seat, action, chance)
            case "pass" if state.pending:
                allow(pieces, chance)
            case "pass" if state.phase is Phase.DEFENCE:
                turn.land_strike(pieces, None)
            case "pass":
                turn.forfeit(pieces)
        turn.go_on_to_a_choice(pieces)
        return pieces.step()

    def resign(self, state: Duel, seat: int) -> Step[Duel]:
        if state.phase is Phase.OVER or seat not in SEATS:
            raise IllegalActionError(f"seat {seat} is not duelling")
        pieces = Pieces(self.edition, state)
        pieces.tell("resign", seat=seat)
        pieces.end_duel(winner=1 - seat)
        return pieces.step()

    def to_act(self, state: Duel) -> int | None:
        return state.to_act

    def winner(self, state: Duel) -> int | None:
        return state.winner

    def odds(self, state: Duel) -> list[Json]:
        return [odds_of(self.edition, state, action) for action in self.actions(state)]

    def dump(self, state: Duel) -> Json:
        return storage.dump(state)

    def load(self, stored: Json) -> Duel:
        return storage.load(stored)

    def show_state(self, state: Duel, sight: Sight) -> Json:
        return show_state(self.edition, state, sight)

    def show_events(self, events: list[Event], sight: Sight) -> list[Event]:
        return [show_event(event, sight) for event in events]
