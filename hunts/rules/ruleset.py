"""The hunt's face to the tavern: what may be done, and doing it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar, cast

from msgspec.structs import replace

from games.rules.chance import Chance
from games.rules.drama import Dramatic, HeldThrow, Highlight, PublicOdds
from games.rules.ruleset import Action, Event, IllegalActionError, Json, Sight, Step
from games.rules.turns import facing, waiting_seats
from hunts.rules import contests, encounters
from hunts.rules.country import Country
from hunts.rules.drama import held_throws_in, highlights_in
from hunts.rules.foes import Foe
from hunts.rules.gifts import recruit
from hunts.rules.hunter import HEALING_PRICE, PRICE_OF_PASSING_BY, UNICORN_BONUS, Hunter, Role
from hunts.rules.odds import harm_by_terrain, odds_of
from hunts.rules.order import end_on_points, finish, pass_turn, seat_event, turn_event
from hunts.rules.stakes import stakes_of
from hunts.rules.state import MAX_SEATS, Choice, Encounter, HouseRules, HuntState, Variant
from hunts.rules.turn import Turn

ANSWERS = {
    Choice.THRESHOLD: ("enter", "pass_by"),
    Choice.CRY: ("answer", "pass_by"),
    Choice.ATTACKED: ("fight", "flee"),
    Choice.CAUGHT_UP: ("fight", "let_go"),
    Choice.TAMING: ("tame", "take_points"),
}
#: After these the same hunter still has to walk.
BEFORE_WALKING = ("new_hunter", "heal")

_State = TypeVar("_State", bound=HuntState)


class Rules(Dramatic[_State]):
    """The hunt itself, which is the same in every version. A version orders the turns."""

    variant = Variant()

    def __init__(self, options: Json, setup: Json) -> None:
        self.country = Country(setup["map"]["rows"])
        self.shows_odds = options.get("odds", True)
        self.house = HouseRules(
            **{key: options[key] for key in HouseRules._fields & options.keys()}
        )
        self._last_shown: tuple[_State | None, Json] = None, {}

    @abstractmethod
    def start(self, characters: Sequence[str], chance: Chance) -> Step[_State]: ...

    @abstractmethod
    def load(self, stored: Json) -> _State:
        """From what is stored, or from what is shown."""

    @abstractmethod
    def _end_turn(self, state: _State, seat: int) -> Step[_State]: ...

    @abstractmethod
    def _go_on_without(self, state: _State, seat: int) -> Step[_State]:
        """That seat has resigned, and others are left."""

    def recruit(self, role: Role) -> Hunter:
        """A new hunter in the City, with any gifts."""
        return recruit(role, self.country.city, self.house, even_roles=self.variant.even_roles)

    def house_in(self, round_: int) -> HouseRules:
        """The house rules, with the total that tracking needs in that round."""
        return self.house

    def close_round(self, state: _State) -> Step[_State] | None:
        at_limit = self.house.rounds and state.round >= self.house.rounds
        return self._at_limit(state) if at_limit else None

    def begin_round(self, state: _State) -> Step[_State]:
        return Step(state, [])

    def actions(self, state: _State) -> list[Action]:
        if state.turn is None:
            return []
        hunter = state.hunters[state.turn]
        if hunter is None:
            return [{"type": "new_hunter", "role": role} for role in Role]
        if state.encounter:
            answers = ANSWERS[state.encounter.choice]
            can_pay = state.encounter.foe is Foe.ROBBER and hunter.points > 0
            return [{"type": answer} for answer in (*answers, *["pay"] * can_pay)]
        walks = [{"type": "walk", "to": to} for to in self.in_reach(state, hunter)]
        if hunter.at == self.country.city and hunter.can_heal:
            return [*walks, {"type": "heal"}]
        return walks

    def play(self, state: _State, action: Action, chance: Chance) -> Step[_State]:
        if state.turn is None or action not in self.actions(state):
            raise IllegalActionError(action)
        turn = Turn(state, state.turn, self.country, self.house_in(state.round), chance)
        if state.encounter:
            _answer(turn, state.encounter, action["type"])
        else:
            self._open_turn(turn, action)
        state = cast("_State", turn.state)
        if state.encounter or action["type"] in BEFORE_WALKING:
            return Step(state, turn.events)
        if turn.alive and turn.hunter.unicorn and turn.hunter.at == self.country.city:
            state, ending = finish(state, turn.seat, "unicorn")
        else:
            state, ending = self._end_turn(state, turn.seat)
        return Step(state, turn.events + ending)

    def resign(self, state: _State, seat: int) -> Step[_State]:
        if state.turn is None or seat in state.resigned or seat not in range(len(state.hunters)):
            raise IllegalActionError({"type": "resign"})
        events = [seat_event(state, "resigned", seat)]
        if state.leader == seat:
            events.append(seat_event(state, "unicorn_fled", seat))
        state = replace(
            state,
            hunters=tuple(None if n == seat else each for n, each in enumerate(state.hunters)),
            resigned=state.resigned | {seat},
            delayed=state.delayed - {seat},
        )
        if len(state.resigned) == len(state.hunters):
            state, ending = finish(state, None, "resigned")
        else:
            state, ending = self._go_on_without(state, seat)
        return Step(state, events + ending)

    def join(self, state: _State, character: str) -> Step[_State]:
        """A latecomer starts in the City, last in the order."""
        if state.turn is None or len(state.hunters) == MAX_SEATS:
            raise IllegalActionError({"type": "join"})
        hunters, events = self._set_out([character], first_seat=len(state.hunters))
        return Step(replace(state, hunters=state.hunters + hunters), events)

    def to_act(self, state: _State) -> int | None:
        return state.turn

    def winner(self, state: _State) -> int | None:
        return state.winner

    def odds(self, state: _State) -> list[Json]:
        actions = self.actions(state)
        hunter = None if state.turn is None else state.hunters[state.turn]
        return self._odds_of(actions, hunter, state) if hunter else [{} for _ in actions]

    def dump(self, state: _State) -> Json:
        return state.to_json()

    def show_state(self, state: _State, sight: Sight) -> Json:
        """A hunt has no secrets, so its viewers share all but the seat that the state faces."""
        table = replace(state, turn=None if state.turn is None else 0, encounter=None)
        known, shown = self._last_shown
        if table != known:
            shown = self._show_table(table)
            self._last_shown = table, shown
        encounter = state.encounter and state.encounter._asdict()
        return shown | {"turn": state.turn, "encounter": encounter, "stakes": self._stakes(state)}

    def show_events(self, events: list[Event], sight: Sight) -> list[Event]:
        return events

    def highlights(self, events: list[Event]) -> list[Highlight]:
        return highlights_in(events)

    def held_throws(self, state: _State, events: list[Event]) -> list[HeldThrow]:
        return held_throws_in(state, events, self.house)

    def public_odds(self, state: _State) -> list[PublicOdds]:
        """Of encounters. Those of a walk are in the state already, as `harm`."""
        faced = (facing(self, state, seat) for seat in waiting_seats(self, state))
        return [self._odds_faced(each) for each in faced if each.encounter]

    def _show_table(self, state: _State) -> Json:
        """What is added here spares the browser from knowing the rules."""
        shown = state.to_json()
        shown["points_wanted"] = [hunter and hunter.points_wanted for hunter in state.hunters]
        shown["leading"] = self._leading(state)
        if self.shows_odds:
            shown["harm"] = [each and harm_by_terrain(each, self.house) for each in state.hunters]
        return shown

    def _at_limit(self, state: _State) -> Step[_State] | None:
        """A round at or past the limit has ended. With None the hunt goes on."""
        return end_on_points(state)

    def in_reach(self, state: _State, hunter: Hunter) -> Sequence[str]:
        return self.country.neighbours[hunter.at]

    def _walk(self, turn: Turn, to: str) -> None:
        encounters.walk(turn, to)

    def _odds_of(self, actions: list[Action], hunter: Hunter, state: _State) -> list[Json]:
        encounter, house = state.encounter, self.house
        return [odds_of(action, hunter, encounter, self.country, house) for action in actions]

    def _odds_faced(self, state: _State) -> PublicOdds:
        assert state.turn is not None
        return {"seat": state.turn, "actions": self.actions(state), "odds": self.odds(state)}

    def _stakes(self, state: _State) -> Json:
        hunter = None if state.turn is None else state.hunters[state.turn]
        if hunter is None or state.encounter is None:
            return {}
        return stakes_of(hunter, state.encounter, self.country.terrain[hunter.at], self.house)

    def _leading(self, state: _State) -> Json | None:
        if (seat := state.leader) is None or (hunter := state.hunters[seat]) is None:
            return None
        return {
            "seat": seat,
            "bonus": UNICORN_BONUS,
            "nearer": self.country.nearer_home(hunter.at),
            "way": self.country.way(hunter.at, self.country.city),
        }

    def _set_out(
        self, characters: Sequence[str], first_seat: int = 0
    ) -> tuple[tuple[Hunter, ...], list[Event]]:
        hunters = tuple(self.recruit(Role(role)) for role in characters)
        seated = enumerate(hunters, first_seat)
        return hunters, [{"type": "set_out", "seat": n, "role": each.role} for n, each in seated]

    def _open_turn(self, turn: Turn, action: Action) -> None:
        match action["type"]:
            case "new_hunter":
                turn.place(self.recruit(Role(action["role"])))
                turn.tell("set_out")
            case "heal":
                turn.change("points", -HEALING_PRICE, "healer")
                turn.change("life", +1, "healer")
            case "walk":
                self._walk(turn, action["to"])


class HuntRules(Rules[HuntState]):
    """Version 1: the printed game, in turns."""

    def start(self, characters: Sequence[str], chance: Chance) -> Step[HuntState]:
        hunters, events = self._set_out(characters)
        state = HuntState(hunters)
        return Step(state, [*events, turn_event(state, 0)])

    def load(self, stored: Json) -> HuntState:
        return HuntState.from_json(stored)

    def _end_turn(self, state: HuntState, seat: int) -> Step[HuntState]:
        return pass_turn(state, seat, self)

    def _go_on_without(self, state: HuntState, seat: int) -> Step[HuntState]:
        if state.turn != seat:
            return Step(state, [])
        return self._end_turn(replace(state, encounter=None), seat)


def _answer(turn: Turn, encounter: Encounter, answer: str) -> None:
    foe = encounter.foe
    match answer:
        case "enter":
            encounters.explore(turn)
        case "answer":
            encounters.answer_cry(turn)
        case "pass_by":
            cry = encounter.choice is Choice.CRY
            turn.tell("passed_by", what="maiden" if cry else turn.country.terrain[turn.hunter.at])
            turn.change("points", -PRICE_OF_PASSING_BY, "passing_by")
        case "fight" if foe:
            contests.fight(turn, foe, captor=encounter.captor)
        case "flee" if foe:
            contests.flee(turn, foe, captor=encounter.captor)
        case "let_go":
            turn.tell("let_go", foe=foe)
        case "pay":
            turn.change("points", -turn.hunter.ransom, "ransom")
        case "tame":
            turn.mark(dog=True)
            turn.tell("dog_tamed")
        case "take_points" if foe:
            contests.take_points(turn, foe)
