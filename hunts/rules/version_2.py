"""Version 2 of the rules: the same hunt with all together, even roles or the warming trail."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from games.rules.chance import Chance
from games.rules.ruleset import Action, Event, IllegalActionError, Json, Step
from games.rules.turns import SeveralAtOnce
from hunts.rules import tie_breaks, warming
from hunts.rules.encounters import chance_to_track
from hunts.rules.hunter import Hunter
from hunts.rules.odds import chance_to_find
from hunts.rules.order import open_round, pass_round, pass_turn, turn_event
from hunts.rules.ruleset import Rules
from hunts.rules.state import HouseRules, RoundState, Variant

ROLL_OFF = {"type": "roll_off"}

_State = TypeVar("_State", bound=RoundState)


class RoundRules(Rules[_State], SeveralAtOnce[_State]):
    """What version 3 shares with it."""

    state_type: type[_State]

    def __init__(self, options: Json, setup: Json) -> None:
        super().__init__(options, setup)
        self.variant = Variant.of(options)

    def start(self, characters: Sequence[str], chance: Chance) -> Step[_State]:
        hunters, events = self._set_out(characters)
        nothing = (None,) * len(hunters)
        state = self.state_type(hunters, encounters=nothing, scenes=nothing)
        opening = [turn_event(state, 0)]
        if self.variant.together:
            state, opening = open_round(state)
        return Step(self._facing_first(state), events + opening)

    def waiting(self, state: _State) -> list[int]:
        return list(state.unfinished)

    def facing(self, state: _State, seat: int) -> _State:
        return replace(state, turn=seat, encounter=state.encounters[seat])

    def actions(self, state: _State) -> list[Action]:
        return [dict(ROLL_OFF)] if state.tied else super().actions(state)

    def play(self, state: _State, action: Action, chance: Chance) -> Step[_State]:
        if (seat := state.turn) is None or (state.tied and action != ROLL_OFF):
            raise IllegalActionError(action)
        events: list[Event] = []
        if not state.tied:
            latest = state.scene
            state, events = super().play(replace(state, scene=state.scenes[seat]), action, chance)
            own_is_latest = action["type"] == "walk" or (latest and latest.seat == seat)
            state = replace(
                state,
                encounters=_with(state.encounters, seat, state.encounter),
                scenes=_with(state.scenes, seat, state.scene),
                scene=state.scene if own_is_latest else latest,
            )
        state, thrown = self._settle(state, chance)
        return Step(state, events + thrown)

    def resign(self, state: _State, seat: int) -> Step[_State]:
        """It is handed no dice, so a roll-off that it brings about is put to a tied seat."""
        after, events = super().resign(state, seat)
        after = self._facing_first(replace(after, encounters=_with(after.encounters, seat, None)))
        if after.tied and after.tied[:1] != state.tied[:1]:
            events.append(turn_event(after, after.tied[0]))
        return Step(after, events)

    def join(self, state: _State, character: str) -> Step[_State]:
        """At the pace of all together, a latecomer starts in the next round."""
        state, events = super().join(state, character)
        state = replace(state, encounters=(*state.encounters, None), scenes=(*state.scenes, None))
        return Step(state, events)

    def house_in(self, round_: int) -> HouseRules:
        return warming.house_in(round_, self.house) if self.variant.warming else self.house

    def load(self, stored: Json) -> _State:
        return self.state_type.from_json(stored)

    def _odds_of(self, actions: list[Action], hunter: Hunter, state: _State) -> list[Json]:
        odds = super()._odds_of(actions, hunter, state)
        tracked = 0 if state.cold else chance_to_track(hunter, self.house_in(state.round))
        for action, each in zip(actions, odds, strict=True):
            if "tracks" in each:
                terrain = self.country.terrain[action.get("to", hunter.at)]
                each["finds"] = chance_to_find(terrain, *tracked.as_integer_ratio())
        return odds

    def _show_table(self, state: _State) -> Json:
        fall = None
        if self.variant.warming:
            fall = warming.next_fall(state.round, self.house)
        trail = {"needed": self.house_in(state.round).tracking, "next": fall and fall._asdict()}
        return super()._show_table(state) | {"trail": trail}

    def _at_limit(self, state: _State) -> Step[_State] | None:
        warms = self.variant.warming
        return tie_breaks.end_unless_led(state) if warms else super()._at_limit(state)

    def _settle(self, state: _State, chance: Chance) -> Step[_State]:
        """At the end of a move, with any roll-off that it has brought about."""
        state, thrown = tie_breaks.roll_off(state, chance) if state.tied else (state, [])
        return Step(self._facing_first(state), thrown)

    def _end_turn(self, state: _State, seat: int) -> Step[_State]:
        if not self.variant.together:
            return pass_turn(state, seat, self)
        others = tuple(each for each in state.unfinished if each != seat)
        return pass_round(replace(state, unfinished=others), self)

    def _go_on_without(self, state: _State, seat: int) -> Step[_State]:
        if state.tied:
            return tie_breaks.withdraw(state, seat)
        return self._end_turn(state, seat) if seat in state.unfinished else Step(state, [])

    def _facing_first(self, state: _State) -> _State:
        if state.turn is None:
            return replace(state, unfinished=(), encounters=(None,) * len(state.hunters))
        seats = state.tied[:1] or (state.unfinished if self.variant.together else (state.turn,))
        return replace(state, unfinished=seats, turn=seats[0], encounter=state.encounters[seats[0]])


class HuntRulesV2(RoundRules[RoundState]):
    state_type = RoundState


def _with(by_seat: tuple[Any, ...], seat: int, own: Any) -> tuple[Any, ...]:
    return (*by_seat[:seat], own, *by_seat[seat + 1 :])
