"""The hunt's face to the tavern: what may be done, and doing it."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules.chance import Chance
from games.rules.ruleset import Action, Event, IllegalActionError, Json, Sight, Step
from hunts.rules import contests, encounters
from hunts.rules.country import Country
from hunts.rules.foes import Foe
from hunts.rules.hunter import (
    FULL_LIFE,
    HEALING_PRICE,
    PRICE_OF_PASSING_BY,
    UNICORN_BONUS,
    Hunter,
    Role,
)
from hunts.rules.odds import harm_by_terrain, odds_of
from hunts.rules.order import finish, pass_turn
from hunts.rules.stakes import stakes_of
from hunts.rules.state import MAX_SEATS, Choice, Encounter, HouseRules, HuntState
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


class HuntRules:
    def __init__(self, options: Json, setup: Json) -> None:
        self.country = Country(setup["map"]["rows"])
        self.shows_odds = options.get("odds", True)
        self.house = HouseRules(
            **{key: options[key] for key in HouseRules._fields & options.keys()}
        )

    def start(self, characters: Sequence[str], chance: Chance) -> Step[HuntState]:
        hunters = tuple(Hunter.setting_out(Role(role), self.country.city) for role in characters)
        events = [_set_out(seat, hunter) for seat, hunter in enumerate(hunters)]
        return Step(HuntState(hunters), [*events, {"type": "turn", "seat": 0, "round": 1}])

    def actions(self, state: HuntState) -> list[Action]:
        if state.turn is None:
            return []
        hunter = state.hunters[state.turn]
        if hunter is None:
            return [{"type": "new_hunter", "role": role} for role in Role]
        if state.encounter:
            answers = ANSWERS[state.encounter.choice]
            can_pay = state.encounter.foe is Foe.ROBBER and hunter.points > 0
            return [{"type": answer} for answer in (*answers, *["pay"] * can_pay)]
        walks = [{"type": "walk", "to": to} for to in self.country.neighbours[hunter.at]]
        at_home = hunter.at == self.country.city
        if at_home and hunter.life < FULL_LIFE and hunter.points >= HEALING_PRICE:
            return [*walks, {"type": "heal"}]
        return walks

    def play(self, state: HuntState, action: Action, chance: Chance) -> Step[HuntState]:
        if state.turn is None or action not in self.actions(state):
            raise IllegalActionError(action)
        turn = Turn(state, state.turn, self.country, self.house, chance)
        if state.encounter:
            _answer(turn, state.encounter, action["type"])
        else:
            _open_turn(turn, action)
        if turn.state.encounter or action["type"] in BEFORE_WALKING:
            return Step(turn.state, turn.events)
        if turn.alive and turn.hunter.unicorn and turn.hunter.at == self.country.city:
            state, ending = finish(turn.state, turn.seat, "unicorn")
        else:
            state, ending = pass_turn(turn.state, turn.seat, self.house.rounds)
        return Step(state, turn.events + ending)

    def resign(self, state: HuntState, seat: int) -> Step[HuntState]:
        if state.turn is None or seat in state.resigned or seat not in range(len(state.hunters)):
            raise IllegalActionError({"type": "resign"})
        hunter = state.hunters[seat]
        events = [{"type": "resigned", "seat": seat, "role": hunter and hunter.role}]
        if hunter and hunter.unicorn:
            events.append({"type": "unicorn_fled", "seat": seat, "role": hunter.role})
        state = replace(
            state,
            hunters=tuple(None if n == seat else each for n, each in enumerate(state.hunters)),
            resigned=state.resigned | {seat},
            delayed=state.delayed - {seat},
        )
        ending: list[Event] = []
        if len(state.resigned) == len(state.hunters):
            state, ending = finish(state, None, "resigned")
        elif state.turn == seat:
            state, ending = pass_turn(replace(state, encounter=None), seat, self.house.rounds)
        return Step(state, events + ending)

    def join(self, state: HuntState, character: str) -> Step[HuntState]:
        """A latecomer starts in the City, last in the order."""
        if state.turn is None or len(state.hunters) == MAX_SEATS:
            raise IllegalActionError({"type": "join"})
        hunter = Hunter.setting_out(Role(character), self.country.city)
        events = [_set_out(len(state.hunters), hunter)]
        return Step(replace(state, hunters=(*state.hunters, hunter)), events)

    def to_act(self, state: HuntState) -> int | None:
        return state.turn

    def winner(self, state: HuntState) -> int | None:
        return state.winner

    def odds(self, state: HuntState) -> list[Json]:
        hunter = None if state.turn is None else state.hunters[state.turn]
        return [
            odds_of(action, hunter, state.encounter, self.country, self.house) if hunter else {}
            for action in self.actions(state)
        ]

    def dump(self, state: HuntState) -> Json:
        return state.to_json()

    def load(self, stored: Json) -> HuntState:
        return HuntState.from_json(stored)

    def show_state(self, state: HuntState, sight: Sight) -> Json:
        """A hunt has no secrets. What is added here spares the browser from knowing the rules."""
        shown = state.to_json()
        shown["points_wanted"] = [hunter and hunter.points_wanted for hunter in state.hunters]
        shown["leading"] = self._leading(state)
        shown["stakes"] = self._stakes(state)
        if self.shows_odds:
            shown["harm"] = [each and harm_by_terrain(each, self.house) for each in state.hunters]
        return shown

    def show_events(self, events: list[Event], sight: Sight) -> list[Event]:
        return events

    def _stakes(self, state: HuntState) -> Json:
        hunter = None if state.turn is None else state.hunters[state.turn]
        if hunter is None or state.encounter is None:
            return {}
        return stakes_of(hunter, state.encounter, self.country.terrain[hunter.at], self.house)

    def _leading(self, state: HuntState) -> Json | None:
        for seat, hunter in enumerate(state.hunters):
            if hunter and hunter.unicorn:
                return {
                    "seat": seat,
                    "bonus": UNICORN_BONUS,
                    "nearer": self.country.nearer_home(hunter.at),
                    "way": self.country.way_home(hunter.at),
                }
        return None


def _set_out(seat: int, hunter: Hunter) -> Event:
    return {"type": "set_out", "seat": seat, "role": hunter.role}


def _open_turn(turn: Turn, action: Action) -> None:
    match action["type"]:
        case "new_hunter":
            turn.place(Hunter.setting_out(Role(action["role"]), turn.country.city))
            turn.tell("set_out")
        case "heal":
            turn.change("points", -HEALING_PRICE, "healer")
            turn.change("life", +1, "healer")
        case "walk":
            encounters.walk(turn, action["to"])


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
