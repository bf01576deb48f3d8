"""The hunt's evaluator: it follows each choice to the turn's end, and the tables judge that."""

from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random
from typing import Any, Protocol

from msgspec.structs import replace

from games.rules.evaluation import Option, Solution, Standing
from games.rules.ruleset import Action, Event, Json
from games.rules.turns import facing
from hunts.evaluator.alone import Alone
from hunts.evaluator.habits import habit_of
from hunts.evaluator.limit import RaceToLimit
from hunts.evaluator.race import Race
from hunts.evaluator.reasons import reason_for
from hunts.evaluator.tables import Tables
from hunts.rules import Rules
from hunts.rules.chase import is_on_heels
from hunts.rules.hunter import Hunter, Role
from hunts.rules.odds import chance_of_tracks
from hunts.rules.order import turns_in
from hunts.rules.outcomes import Ending, Outcomes, forecast_of
from hunts.rules.ruleset import BEFORE_WALKING
from hunts.rules.state import ChaseState, HuntState
from hunts.rules.terrain import DELAYS
from hunts.rules.version_2 import ROLL_OFF
from hunts.rules.weighing import best_worth

#: Of the turns still to go, where they are solved closely and where they are estimated.
_TURNS_MARGIN, _ESTIMATED_TURNS_MARGIN = 0.002, 0.01
_CHANCE_MARGIN, _CHANCE_MARGIN_AT_A_LIMIT = 0.003, 0.02
#: Worths that differ by less than this share are the same but for rounding.
_SAME = 1e-5
#: The share of a win that a leader who may be stuck gives up on average, at a step, to move on.
_IMPATIENCE = 0.001
#: Steps that a review follows best play for.
_LONGEST_WAY = 12


class _Judge(Protocol):
    def worth(self, at: str, ending: Ending) -> float:
        """To the seat whose turn ends so. More is better."""

    def standing(self, worth: float) -> Standing: ...

    def standing_after(self, at: str, ending: Ending) -> Standing: ...


class HuntEvaluator:
    def __init__(self, rules: Rules[Any], solution: Solution) -> None:
        self._rules, self._tables = rules, Tables(rules, solution)
        # A position is asked about for its standing, for its worths and for a bot's move.
        self._judged = lru_cache(maxsize=8)(self._judge)

    def standing(self, shown: Json) -> Standing:
        state = self._load(shown)
        seats = range(len(state.hunters))
        if state.turn is None:
            return [float(seat == state.winner and len(seats) > 1) for seat in seats]
        if tied := shown.get("tied"):
            return [(seat in tied) / len(tied) for seat in seats]
        judge, worths = self._judged(state, alone=len(seats) == 1)
        return judge.standing(max(worths.values()))

    def worths(self, seat: int, shown: Json, actions: list[Action]) -> list[Standing]:
        if shown.get("tied"):
            return [self.standing(shown) for _ in actions]
        state = self._load(shown, seat)
        judge, worths = self._judged(state, alone=len(state.hunters) == 1)
        return [judge.standing(worths[_name_of(action)]) for action in actions]

    def margin(self, shown: Json) -> float:
        limited, close = self._rules.house.rounds, self._tables.layout.close
        if len(shown["hunters"]) > 1:
            return _CHANCE_MARGIN_AT_A_LIMIT if limited else _CHANCE_MARGIN
        share = _TURNS_MARGIN if close and not limited else _ESTIMATED_TURNS_MARGIN
        return share * self.standing(shown)[0]

    def turns_taken(self, events: list[Json]) -> int:
        return turns_in(events)

    def outcome(
        self, seat: int, before: Json, action: Action, events: list[Event], after: Json
    ) -> Standing:
        """Looking ahead from the next seat instead would shift every chance, with no cause."""
        chosen = any(event["type"] == "unicorn_chooses" for event in events)
        if chosen or before.get("tied") or after.get("tied"):
            return self.standing(after)
        state, now = self._load(before, seat), self._load(after, seat)
        alone = len(state.hunters) == 1
        if now.encounter or action["type"] in BEFORE_WALKING:
            judge, worths = self._judged(now, alone=alone)
            return judge.standing(max(worths.values()))
        judge, _ = self._judged(state, alone=alone)
        hunter = now.hunters[seat]
        delayed = any(event.get("what") in DELAYS for event in events)
        ending = Ending(hunter and replace(hunter, at=""), delayed=delayed)
        standing = judge.standing_after(hunter.at if hunter else self._rules.country.city, ending)
        return [max(1, standing[0] - turns_in(events))] if alone else standing

    def way_on(self, seat: int, shown: Json, action: Action) -> list[str]:
        """If nothing befell the hunter: up to the ground on which they would stay to hunt."""
        state, country = self._load(shown, seat), self._rules.country
        hunter = state.hunters[seat]
        # In a chase the way on is after the Unicorn, wherever that goes.
        if hunter is None or "to" not in action or (shown.get("chase") and not hunter.unicorn):
            return []
        way: list[str] = []
        at = action["to"]
        while at not in way and len(way) <= _LONGEST_WAY:
            way.append(at)
            if hunter.unicorn and at == country.city:
                return way[1:]
            hunters = (*state.hunters[:seat], replace(hunter, at=at), *state.hunters[seat + 1 :])
            _, worths = self._judged(replace(state, hunters=hunters), alone=len(hunters) == 1)
            at = max(country.neighbours[at], key=worths.__getitem__)
        # It ends by going round a few hexes, of which the one with the most Tracks is the ground.
        circuit = way[max(1, way.index(at)) :] if at in way else way[-1:]
        ground = max(circuit, key=lambda each: chance_of_tracks(country.terrain[each]))
        return way[1 : way.index(ground) + 1]

    def habit(self, seat: int, shown: Json, taken: Action, best: Action) -> str | None:
        """None for a hunter whose best play may be to fall, since staying alive is no bad habit."""
        hunter, rules = shown["hunters"][seat], self._rules
        better_fallen = not rules.variant.even_roles and hunter and hunter["role"] != Role.AMAZON
        return None if better_fallen else habit_of(taken, best)

    def reason(self, seat: int, shown: Json, taken: Option, best: Option) -> Json:
        return reason_for(self._rules, seat, shown, taken, best)

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        """The likeliest to win, and of those the quickest: a sure winner still has to finish."""
        if len(actions) == 1:
            return actions[0]
        state = self._load(shown, seat)
        racing = len(state.hunters) > 1 or self._rules.house.rounds
        best = self._best(state, actions, alone=not racing)
        if homeward := self._homeward_if_stuck(state, seat, actions):
            _, worths = self._judged(state, alone=not racing)
            home = self._best(state, homeward, alone=not racing)
            most, less = (worths[_name_of(each[0])] for each in (best, home))
            whole = 1 if racing else self._tables.par(state.round)
            if rng.random() * (most - less) < _IMPATIENCE * whole:
                best = home
        if racing and len(best) > 1:
            best = self._best(state, best, alone=True)
        return rng.choice(best)

    def _best(self, state: HuntState, actions: list[Action], *, alone: bool) -> list[Action]:
        _, worths = self._judged(state, alone=alone)
        most = max(worths[_name_of(action)] for action in actions)
        return [each for each in actions if worths[_name_of(each)] >= most - _SAME * abs(most)]

    def _homeward_if_stuck(
        self, state: HuntState, seat: int, actions: list[Action]
    ) -> list[Action]:
        """A leader who is chased, or whose build is read off between others', may find a risk on
        the way home greater than was promised, and so put it off for ever on safe ground."""
        hunter, layout = state.hunters[seat], self._tables.layout
        if hunter is None or not hunter.unicorn:
            return []
        grid = layout.alone if len(state.hunters) == 1 else layout.race
        solved = len(grid.columns_of(hunter.role, hunter.strength, hunter.agility)) == 1
        if solved and not self._rules.variant.chase:
            return []
        nearer = self._rules.country.nearer_home(hunter.at)
        return [action for action in actions if action.get("to") in nearer]

    def _load(self, shown: Json, seat: int | None = None) -> HuntState:
        """Without its scenes, which bear on nothing."""
        state: HuntState = self._rules.load(shown | {"scene": None, "scenes": []})
        return state if seat is None else facing(self._rules, state, seat)

    def _judge(self, state: HuntState, *, alone: bool) -> tuple[_Judge, dict[str, float]]:
        rules, tables, seat = self._rules, self._tables, state.turn
        assert seat is not None
        judge: _Judge
        if alone:
            judge = Alone(tables, state.round, rules.house.rounds, overtime=rules.variant.warming)
        elif rules.house.rounds:
            judge = RaceToLimit(tables, state, seat, rules)
        else:
            judge = Race(tables, state, seat, rules)
        return judge, {
            _name_of(action): max(
                best_worth(outcomes, partial(judge.worth, at))
                for at, outcomes in self._ways_on(state, seat, action)
            )
            for action in rules.actions(state)
        }

    def _ways_on(
        self, state: HuntState, seat: int, action: Action
    ) -> Iterator[tuple[str, Outcomes]]:
        """Where the turn may go on after that action, and all that can happen there."""
        country, hunter = self._rules.country, state.hunters[seat]
        house, cold = self._tables.layout.house_in(state.round), state.cold
        chase = state.chase if isinstance(state, ChaseState) else None
        if hunter is None:
            hunter = self._rules.recruit(Role(action["role"]))
        sheet = replace(hunter, at="")
        if action == ROLL_OFF:
            yield hunter.at, Ending(sheet, delayed=seat in state.delayed)
            return
        if state.encounter:
            forecast = forecast_of(sheet, house, cold=cold)
            options = forecast.facing(state.encounter, country.terrain[hunter.at])
            yield hunter.at, options[action["type"]]
            return
        for walker in _cures(sheet) if action["type"] == "heal" else [sheet]:
            forecast = forecast_of(walker, house, cold=cold)
            reach = [action["to"]] if "to" in action else self._rules.in_reach(state, hunter)
            for to in reach:
                meets = not is_on_heels(walker, to, chase)
                yield to, forecast.arriving(country.terrain[to]) if meets else forecast.unchanged


def _cures(hunter: Hunter) -> Iterator[Hunter]:
    """After one Life is bought, after two, and so on."""
    while hunter.can_heal:
        hunter = hunter.healed()
        yield hunter


def _name_of(action: Action) -> str:
    return str(action.get("to") or action.get("role") or action["type"])
