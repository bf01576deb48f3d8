"""Each seat's chance to bring the Unicorn home first.

Each hunter's lead gives its odds against ordinary rivals, and the hunters who are searching share
the win in proportion to those. One who leads the Unicorn has the first try, since the trail is
cold for the others, and joins them if it fails. In a chase the pursuers share that first try.
"""

from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from hunts.evaluator.chasing import Chasing
from hunts.evaluator.tables import Tables
from hunts.rules import Rules
from hunts.rules.hunter import Hunter
from hunts.rules.outcomes import Ending, forecast_of
from hunts.rules.state import ChaseState, HuntState, RoundState
from hunts.rules.weighing import best_worth

#: Keeps odds finite and above 0.
_LEAST = 1e-6
#: Renown counts in the search and again in the chase, so an edge counts for more. Fitted to bots.
_EDGE_IN_A_CHASE = 0.12


class Runner(NamedTuple):
    hunter: Hunter | None
    at: str
    #: When its next turn comes.
    round: int
    #: Its share of the search, against the others'.
    weight: float
    #: If it leads the Unicorn and nobody can chase it, the chance that it gets home with it.
    gets_home: float | None


class Race:
    """Judges the ways for one seat's turn to end, by that seat's chance."""

    def __init__(self, tables: Tables, state: HuntState, seat: int, rules: Rules[Any]) -> None:
        self.tables, self.state, self.seat = tables, state, seat
        seats, together = len(state.hunters), rules.variant.together
        self._chasing = None
        if rules.variant.chase and isinstance(state, ChaseState):
            self._chasing = Chasing(rules, state, seat)
        order = [(seat + step) % seats for step in range(1, seats + 1)]
        order = [each for each in order if each not in state.resigned]
        self.seats = max(2, len(order))
        self.scale = tables.scale(self.seats, state.round)
        odds = self.scale.even_odds
        self._even = odds / (1 + odds)
        self._kept = self.scale.toll(leading=False).kept
        unfinished = state.unfinished if together and isinstance(state, RoundState) else None
        this_round = [n for n in order[:-1] if (n in unfinished if unfinished else n > seat)]
        # A rival's failure, if it comes, will come in its own turn.
        leader = state.leader
        start = order.index(leader) + 1 if leader in order else 0
        waits = {each: (order.index(each) - start) % len(order) for each in order}
        if together:
            soon = this_round if leader is None else ()
            waits = {each: 0 if each in soon else len(order) for each in order}
        self._haste = {each: self.scale.unhurried**wait for each, wait in waits.items()}
        self.rivals = {each: self._rival(each, now=each in this_round) for each in order[:-1]}
        self._theirs = sum(rival.weight for rival in self.rivals.values())
        self._their_homes = {n: each.gets_home for n, each in self.rivals.items() if each.gets_home}

    def worth(self, at: str, ending: Ending) -> float:
        runner = self.runner(at, ending)
        homes = self.homes(runner, ending)
        share = runner.weight / (runner.weight + self._theirs)
        return homes.get(self.seat, 0) + (1 - sum(homes.values())) * share

    def standing(self, worth: float) -> list[float]:
        homes = self._chasing.as_it_stands() if self._chasing else self._their_homes
        return self._shared_out(worth, homes)

    def standing_after(self, at: str, ending: Ending) -> list[float]:
        return self._shared_out(self.worth(at, ending), self.homes(self.runner(at, ending), ending))

    def homes(self, runner: Runner, ending: Ending) -> dict[int, float]:
        """By seat, the chance to bring home the Unicorn that is led after that ending."""
        if self._chasing:
            return self._chasing.after(runner.at, ending)
        return self._their_homes | {self.seat: runner.gets_home or 0}

    def _shared_out(self, worth: float, homes: dict[int, float]) -> list[float]:
        chances = [0.0] * len(self.state.hunters)
        theirs = sum(homes.get(seat, 0) for seat in self.rivals)
        later = 1 - theirs - worth
        if self._chasing and self.state.leader is not None:
            # The seat's choice moves its rivals' parts in the chase, and hardly their proportions.
            later = (1 - sum(homes.values())) * len(self.rivals) / self.seats
        whole = (1 - worth) / max(theirs + max(0, later), _LEAST) if self._chasing else 1
        for seat, rival in self.rivals.items():
            share = rival.weight / self._theirs
            chances[seat] = max(0, whole) * (homes.get(seat, 0) + max(0, later) * share)
        chances[self.seat] = worth
        return within_one(chances, self.seat)

    def runner(self, at: str, ending: Ending) -> Runner:
        """The seat itself, after that ending."""
        at, round_ = self.tables.hex_after(at, ending), self.state.round + 1 + ending.delayed
        lead = self.tables.lead(self.seats, round_, ending.hunter, at)
        return self._runner(self.seat, ending.hunter, at, round_, lead, delayed=ending.delayed)

    def _rival(self, seat: int, *, now: bool) -> Runner:
        state, tables = self.state, self.tables
        hunter, delayed = state.hunters[seat], seat in state.delayed
        at = hunter.at if hunter else tables.country.city
        sheet, round_ = hunter and replace(hunter, at=""), state.round + (not now) + delayed
        encounter = state.encounters[seat] if isinstance(state, RoundState) else None
        if sheet and encounter and not (self._chasing and sheet.unicorn):
            forecast = forecast_of(sheet, tables.layout.house_in(round_), cold=state.cold)
            options = forecast.facing(encounter, tables.country.terrain[at])
            lead = best_worth(options, partial(self._lead_before, at))
        else:
            lead = tables.lead(self.seats, round_, sheet, at)
        return self._runner(seat, sheet, at, round_, lead, delayed=delayed)

    def _lead_before(self, at: str, ending: Ending) -> float:
        """Within the turn that ends so."""
        hunter, turns = ending.hunter, 1 + ending.delayed
        at = self.tables.hex_after(at, ending)
        lead = self.tables.lead(self.seats, self.state.round + turns, hunter, at)
        toll = self.scale.toll(leading=hunter is not None and hunter.unicorn)
        for _ in range(turns):
            lead = lead * toll.kept - toll.cost
        return lead

    def _runner(
        self, seat: int, hunter: Hunter | None, at: str, round_: int, lead: float, *, delayed: bool
    ) -> Runner:
        chance, gets_home = self.chance_of(lead), None
        if hunter and hunter.unicorn and self._chasing:
            # It would search on only after losing the Unicorn, which is mostly by a wound. Its hex
            # is left out, or it would linger on good hunting ground.
            wounded = replace(hunter, unicorn=False, life=hunter.life - 1)
            lead = self.tables.lead(
                self.seats, round_, None if wounded.fallen else wounded, self.tables.ground
            )
            chance = self.chance_of(lead)
        elif hunter and hunter.unicorn:
            afresh = self.chance_of(self.tables.new_hunter(self.seats, round_))
            failed = afresh * self._kept
            gets_home = 1 if lead >= 1 else max(0, (chance - failed) / (1 - failed))
            chance = min(afresh, chance / self._kept)
        elif delayed:
            chance *= self._kept
        odds = chance / (1 - chance)
        if self._chasing:
            odds *= (odds / self.scale.even_odds) ** _EDGE_IN_A_CHASE
        return Runner(hunter, at, round_, self._haste[seat] * odds, gets_home)

    def chance_of(self, lead: float) -> float:
        """Against ordinary rivals."""
        return min(max(self._even + (1 - self._even) * lead, _LEAST), 1 - _LEAST)


def within_one(chances: list[float], seat: int) -> list[float]:
    """Rounding may have put a chance, or their sum, a hair over 1."""
    own = min(chances[seat], 1.0)
    others = sum(chance for each, chance in enumerate(chances) if each != seat)
    room = max(0.0, 1 - own - 1e-12)
    scale = room / others if others > room else 1
    return [own if each == seat else chance * scale for each, chance in enumerate(chances)]
