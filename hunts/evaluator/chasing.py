"""The chase at a real table: its hunters, hexes and half-played round, put to `homecoming`."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from hunts.evaluator.homecoming import NEVER, Homecoming, Stand, homecoming_of
from hunts.rules import Rules
from hunts.rules.chase import RIDE, may_pursue
from hunts.rules.country import Country
from hunts.rules.hunter import Hunter, Role
from hunts.rules.outcomes import Ending, Outcomes, forecast_of
from hunts.rules.pursuit import misses_next_round, still_to_walk
from hunts.rules.renown import renown_for
from hunts.rules.state import ChaseState, HouseRules
from hunts.rules.terrain import DELAYS, TABLES, Terrain
from hunts.rules.weighing import best_worth

_NEW = Hunter.setting_out(Role.AMAZON, "")


#: All that bears on a leader's risk, in the order of a hunter's sheet.
_Bearing = tuple[int, int, int, int, bool, bool]


class _Rider(NamedTuple):
    at: str
    renown: int
    leads: bool
    pursues: bool
    bearing: _Bearing
    misses_next: bool
    #: It will throw in this round's choice.
    throws: bool
    #: The hexes that it can still go in this round.
    steps: int = 0


class Chasing:
    """By seat, the chance to bring the led Unicorn home, for each way that one seat's turn ends."""

    def __init__(self, rules: Rules[ChaseState], state: ChaseState, seat: int) -> None:
        self._state, self._seat, self._country = state, seat, rules.country
        self._house, self._together = rules.house._replace(rounds=None), rules.variant.together
        self._marked = state.chase.marked if state.chase else None
        self._led_by_rival = state.leader not in (None, seat)
        self._homes = cache(self._homes_with)

    def after(self, at: str, ending: Ending) -> dict[int, float]:
        """`at` is where the seat then stands."""
        hunter = ending.hunter or _NEW
        if not (hunter.unicorn or self._led_by_rival):
            return {}
        before = self._state.hunters[self._seat] or hunter
        throws = at == self._marked and may_pursue(before)
        # A pursuer's wounds hardly bear on it, and would multiply the work.
        bearing = _bearing(hunter if hunter.unicorn else before)
        return self._homes(_Rider(at, *_standing_of(hunter), bearing, ending.delayed, throws))

    def as_it_stands(self) -> dict[int, float]:
        return {} if self._state.leader is None else self._homes(self._riders[self._seat])

    @cached_property
    def _riders(self) -> dict[int, _Rider]:
        seats = range(len(self._state.hunters))
        return {seat: self._rider(seat) for seat in seats if seat not in self._state.resigned}

    def _rider(self, seat: int) -> _Rider:
        state, country, chase = self._state, self._country, self._state.chase
        hunter = state.hunters[seat] or replace(_NEW, at=country.city)
        steps = still_to_walk(state, seat, together=self._together) * (RIDE if chase else 1)
        throws = chase is not None and (
            seat in chase.on_heels
            or (steps > 0 and country.steps_to(chase.marked)[hunter.at] <= steps)
        )
        missed = misses_next_round(state, seat, together=self._together)
        return _Rider(hunter.at, *_standing_of(hunter), _bearing(hunter), missed, throws, steps)

    def _homes_with(self, own: _Rider) -> dict[int, float]:
        seats, riders = zip(*(self._riders | {self._seat: own}).items(), strict=True)
        holder = next(place for place, each in enumerate(riders) if each.leads)
        leader = riders[holder]
        if leader.at == self._country.city:
            return {seats[holder]: 1.0}
        ahead = self._from(leader.at, riders)
        if leader.steps:
            return dict(zip(seats, ahead.from_round(0)[holder].tolist(), strict=True))
        chances = ahead.from_round(1, delayed=leader.misses_next)[holder]
        if self._marked:
            behind = self._from(self._marked, riders)
            choice = behind.choice(0)[holder].copy()
            kept, choice[holder] = choice[holder], 0
            chances = kept * chances + choice @ behind.from_round(1)
        return dict(zip(seats, (self._still_held * chances).tolist(), strict=True))

    @cached_property
    def _still_held(self) -> float:
        """After an encounter that a leading rival is in."""
        state, seat = self._state, self._state.leader
        if seat is None or seat == self._seat:
            return 1
        hunter, encounter = state.hunters[seat], state.encounters[seat]
        if hunter is None or encounter is None:
            return 1
        forecast = forecast_of(replace(hunter, at=""), self._house)
        return _chance_to_hold(forecast.facing(encounter, self._country.terrain[hunter.at]))

    def _from(self, at: str, riders: Sequence[_Rider]) -> Homecoming:
        country, stands = self._country, []
        for place, stand in enumerate(_safest_ways(country, self._house)[at]):
            terrain, steps = country.terrain[stand], country.steps_to(stand)
            # Being early for a hex gains nothing, so riders that differ only in that share tables.
            soonest = min(place, NEVER - 1)
            arrivals = tuple(max(soonest, self._arrival(each, stand, steps)) for each in riders)
            risks = tuple(_risk(each.bearing, terrain, self._house) for each in riders)
            stands.append(Stand(arrivals, risks, _chance_of_delay(terrain)))
        return homecoming_of(tuple(each.renown for each in riders), tuple(stands))

    def _arrival(self, rider: _Rider, at: str, steps: dict[str, int]) -> int:
        if rider.leads or (rider.pursues and rider.throws and at == self._marked):
            return 0
        if not rider.pursues:
            return NEVER
        further = steps[rider.at] - rider.steps
        return min(NEVER, max(1, ceil(further / RIDE) + (rider.misses_next and further > 0)))


def _standing_of(hunter: Hunter) -> tuple[int, bool, bool]:
    return renown_for(hunter.points), hunter.unicorn, hunter.can_capture


def _chance_to_hold(outcomes: Outcomes) -> float:
    return best_worth(outcomes, lambda end: float(end.hunter is not None and end.hunter.unicorn))


def _bearing(hunter: Hunter) -> _Bearing:
    figures = min(hunter.life, 2), hunter.strength, hunter.agility, min(hunter.points, 1)
    return *figures, hunter.dog, hunter.maiden


@lru_cache(maxsize=4096)
def _risk(bearing: _Bearing, terrain: Terrain, house: HouseRules) -> float:
    leader = Hunter(Role.AMAZON, "", *bearing, unicorn=True)
    return 1 - _chance_to_hold(forecast_of(leader, house).arriving(terrain))


@cache
def _chance_of_delay(terrain: Terrain) -> float:
    return sum(find in DELAYS for find in TABLES.get(terrain, ())) / 6


@lru_cache(maxsize=8)
def _safest_ways(country: Country, house: HouseRules) -> dict[str, tuple[str, ...]]:
    """From each hex to the gate, both included: the least risky of the shortest ways."""
    ways: dict[str, tuple[str, ...]] = {country.city: ()}
    tolls = {country.city: 0.0}
    for at in list(country.steps_home)[1:]:
        onward, terrain = min(country.nearer_home(at), key=tolls.__getitem__), country.terrain[at]
        ways[at] = (at, *ways[onward])
        tolls[at] = (
            tolls[onward] + _risk(_bearing(_NEW), terrain, house) + _chance_of_delay(terrain) / 2
        )
    return ways
