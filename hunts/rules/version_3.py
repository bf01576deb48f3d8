"""Version 3 of the rules: version 2 with Renown, and with the chase if the room has it."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.rules.chance import Chance
from games.rules.ruleset import Action, Event, IllegalActionError, Json, Step
from hunts.rules import chase, encounters
from hunts.rules.foes import FOES
from hunts.rules.hunter import Hunter
from hunts.rules.pursuit import pursuits_in
from hunts.rules.renown import points_to_next, renown_added, renown_for
from hunts.rules.state import ChaseState, Encounter
from hunts.rules.turn import Turn
from hunts.rules.version_2 import ROLL_OFF, RoundRules

_ON_HEELS = {"harm": 0.0, "tracks": 0.0, "finds": 0.0, "on_heels": True}


class HuntRulesV3(RoundRules[ChaseState]):
    state_type = ChaseState

    def actions(self, state: ChaseState) -> list[Action]:
        return [dict(ROLL_OFF)] if state.choosing else super().actions(state)

    def play(self, state: ChaseState, action: Action, chance: Chance) -> Step[ChaseState]:
        """The move that ends a round throws for all, and so for any round that all then miss."""
        events: list[Event] = []
        if not state.choosing:
            state, events = super().play(state, action, chance)
        elif action != ROLL_OFF:
            raise IllegalActionError(action)
        while state.choosing:
            state, thrown = chase.choose(state, chance)
            state, later = self._end_round(state)
            state, last = self._settle(state, chance)
            events += thrown + later + last
        return Step(state, events)

    def resign(self, state: ChaseState, seat: int) -> Step[ChaseState]:
        """It is handed no dice, so a choice that it brings about is put to the leader."""
        if state.chase:
            others = tuple(each for each in state.chase.on_heels if each != seat)
            state = replace(state, chase=state.chase._replace(on_heels=others))
        after, events = super().resign(state, seat)
        if after.choosing and not state.choosing:
            events.append({"type": "turn", "seat": after.leader, "round": after.round})
        return Step(after, events)

    def _odds_of(self, actions: list[Action], hunter: Hunter, state: ChaseState) -> list[Json]:
        odds = super()._odds_of(actions, hunter, state)
        for place, action in enumerate(actions if state.chase else ()):
            if chase.is_on_heels(hunter, action.get("to", ""), state.chase):
                odds[place] = dict(_ON_HEELS)
        return odds

    def _show_table(self, state: ChaseState) -> Json:
        faced = zip(state.hunters, state.encounters, strict=True)
        bonuses = chase.bonuses_in(state)
        throwers = chase.throwers_of(bonuses, state.leader) if bonuses else []
        if not self.shows_odds:
            throwers = [each | {"chance": None} for each in throwers]
        return super()._show_table(state) | {
            "renown": [hunter and _renown_of(hunter, encounter) for hunter, encounter in faced],
            "throwers": throwers,
            "pursuit": self._pursuits_shown(state),
        }

    def in_reach(self, state: ChaseState, hunter: Hunter) -> Sequence[str]:
        if state.chase is None or hunter.unicorn:
            return super().in_reach(state, hunter)
        stays = chase.is_on_heels(hunter, hunter.at, state.chase)
        return [*self.country.rides[hunter.at], *[hunter.at] * stays]

    def _pursuits_shown(self, state: ChaseState) -> list[Json | None] | None:
        leader = next((each for each in state.hunters if each and each.unicorn), None)
        if not self.variant.chase or leader is None or state.turn is None:
            return None
        pursuits = pursuits_in(state, self.country, together=self.variant.together)
        return [
            each._asdict() | {"way": list(each.way), "outshone": chase.is_outshone(hunter, leader)}
            if each
            else None
            for each, hunter in zip(pursuits, state.hunters, strict=True)
        ]

    def _walk(self, turn: Turn, to: str) -> None:
        state = turn.state
        assert isinstance(state, ChaseState)
        if state.chase is None or not chase.is_on_heels(turn.hunter, to, state.chase):
            encounters.walk(turn, to)
            return
        on_heels = tuple(sorted((*state.chase.on_heels, turn.seat)))
        turn.state = replace(state, chase=state.chase._replace(on_heels=on_heels))
        encounters.go(turn, to)
        turn.tell("on_heels")

    def close_round(self, state: ChaseState) -> Step[ChaseState] | None:
        if chase.bonuses_in(state):
            return Step(replace(state, choosing=True), [])
        return super().close_round(state)

    def begin_round(self, state: ChaseState) -> Step[ChaseState]:
        return chase.mark(state) if self.variant.chase else Step(state, [])

    def _go_on_without(self, state: ChaseState, seat: int) -> Step[ChaseState]:
        return self._end_round(state) if state.choosing else super()._go_on_without(state, seat)

    def _end_round(self, state: ChaseState) -> Step[ChaseState]:
        """It has waited for the Unicorn's choice."""
        waited = replace(state, choosing=False, unfinished=())
        return self._end_turn(waited, len(state.hunters) - 1)

    def _facing_first(self, state: ChaseState) -> ChaseState:
        if state.turn is None or state.tied:
            return super()._facing_first(replace(state, chase=None, choosing=False))
        if (leader := state.leader) is not None and state.choosing:
            return replace(state, unfinished=(leader,), turn=leader, encounter=None)
        return super()._facing_first(state)


def _renown_of(hunter: Hunter, encounter: Encounter | None) -> Json:
    foe = encounter and encounter.foe
    return {
        "now": renown_for(hunter.points),
        "next": points_to_next(hunter),
        "trophy": renown_added(hunter, FOES[foe].points) if foe else None,
    }
