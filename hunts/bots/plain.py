"""Hunters who go by rules of thumb."""

from collections.abc import Iterable
from random import Random
from typing import Any

from games.rules.ruleset import Action, Json
from hunts.rules import Rules
from hunts.rules.foes import FOES
from hunts.rules.hunter import Contest, Hunter, Role
from hunts.rules.state import Choice, Encounter, HuntState


class ReferenceHunter:
    """The yardstick for the strong bot.

    It steps at random among the neighbouring hexes with Tracks, or towards the nearest, fights
    only when stronger, answers a Maiden when it needs one and takes the shortest way home.
    After a fall it takes one of `roles`.
    """

    def __init__(self, rules: Rules[Any], roles: Iterable[Role] = Role) -> None:
        self.country, self.roles = rules.country, list(roles)
        self.steps_to_tracks = rules.country.steps_to_tracks

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        if shown.get("tied"):
            return actions[0]
        state = HuntState.from_json(shown)
        hunter = state.hunters[seat]
        if hunter is None:
            return {"type": "new_hunter", "role": rng.choice(self.roles)}
        if state.encounter:
            return {"type": _answer(hunter, state.encounter)}
        steps = self.country.steps_home if hunter.unicorn else self.steps_to_tracks
        walks = [action for action in actions if action["type"] == "walk"]
        fewest = min(steps[walk["to"]] for walk in walks)
        return rng.choice([walk for walk in walks if steps[walk["to"]] == fewest])


class EasyBot(ReferenceHunter):
    """The reference hunter, but it heals when it finds itself in the City.

    It takes any role after a fall, so it wins in the end even where no Maiden is to be found.
    """

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        heal = {"type": "heal"}
        return heal if heal in actions else super().choose(seat, shown, actions, rng)


def _answer(hunter: Hunter, encounter: Encounter) -> str:
    foe = encounter.foe
    stronger = foe is not None and hunter.bonus_in(Contest.FIGHT) > FOES[foe].strength
    return {
        Choice.THRESHOLD: "pass_by" if hunter.unicorn else "enter",
        Choice.CRY: "pass_by" if hunter.unicorn or hunter.can_capture else "answer",
        Choice.ATTACKED: "fight" if stronger else "flee",
        Choice.CAUGHT_UP: "fight" if stronger else "let_go",
        Choice.TAMING: "tame",
    }[encounter.choice]
