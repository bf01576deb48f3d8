"""A cup with its entrants and matches in hand, and what follows from those."""

from collections import defaultdict
from functools import cached_property

from games.catalogue import get_game
from games.clubs import pairing, placing
from games.clubs.placing import Outcome
from games.models.clubs import Cup, Entrant, Match, Side


def is_out(entrant: Entrant) -> bool:
    """A ban withdraws them a moment after it is stored, and counts from the first."""
    return bool(entrant.withdrawn) or entrant.player is None or not entrant.player.is_active


class CupSheet:
    def __init__(self, cup: Cup) -> None:
        self.cup, self.seats = cup, get_game(cup.game).max_seats
        self.knockout = cup.format == Cup.Format.KNOCKOUT
        self.entrants = list(cup.entrants.select_related("player").order_by("seed", "id"))
        self.by_seed = {entrant.seed: entrant for entrant in self.entrants}
        # Matches before their sides: one that is read as decided then has its places.
        opened = cup.matches.filter(round__lte=cup.round).select_related("decided_by")
        self.matches = list(opened.order_by("round", "index"))
        self.sides: dict[int, list[Side]] = defaultdict(list)
        by_id = {entrant.id: entrant for entrant in self.entrants}
        for side in Side.objects.filter(match__cup=cup, match__round__lte=cup.round).order_by("id"):
            side.entrant = by_id[side.entrant_id]
            self.sides[side.match_id].append(side)

    def matches_of(self, number: int) -> list[Match]:
        return [match for match in self.matches if match.round == number]

    def seeds_in(self, match: Match) -> list[int]:
        return [side.entrant.seed for side in self.sides[match.id]]

    def placed_in(self, match: Match) -> list[int]:
        places = ((side.place, side.entrant.seed) for side in self.sides[match.id] if side.place)
        return [seed for _place, seed in sorted(places)] if match.outcome else []

    def points_from(self, match: Match) -> dict[int, int]:
        """By seed, for each side of a league's decided match."""
        if self.knockout or not match.outcome:
            return {}
        earned = placing.points_from(self._result_of(match), self.seats)
        return dict.fromkeys(self.seeds_in(match), 0) | earned

    def _result_of(self, match: Match) -> placing.Result:
        sides = self.sides[match.id]
        return placing.Result(
            round=match.round,
            seeds=self.seeds_in(match),
            placed=self.placed_in(match),
            outcome=Outcome(match.outcome),
            came={side.entrant.seed for side in sides if side.came},
            played={side.entrant.seed for side in sides if side.played},
        )

    @cached_property
    def _results(self) -> list[placing.Result]:
        return [self._result_of(match) for match in self.matches if match.outcome]

    @cached_property
    def knocked_out(self) -> set[int]:
        decided = (match for match in self.matches if match.outcome and self.knockout)
        return {
            seed
            for match in decided
            for seed in set(self.seeds_in(match)) - set(self.placed_in(match)[: match.places])
        }

    @cached_property
    def standings(self) -> list[placing.Line]:
        results = self._results
        withdrawn = {entrant.seed for entrant in self.entrants if entrant.withdrawn}
        if not self.knockout:
            return placing.league_table(self.by_seed, results, withdrawn, self.seats)
        reached = {seed: match.round for match in self.matches for seed in self.seeds_in(match)}
        return placing.knockout_table(reached, results, withdrawn)

    def rounds_ahead(self) -> list[int]:
        """How many tables each round that is still to open should have."""
        current = self.matches_of(self.cup.round)
        if self.cup.status != Cup.Stage.PLAYING or not current:
            return []
        if not self.knockout:
            rounds = pairing.rounds_of_league(len(self.entrants), self.seats)
            return [len(current)] * (rounds - self.cup.round)
        tables = [self.seeds_in(match) for match in current]
        return pairing.knockout_plan(pairing.Round(tables, current[0].places), self.seats)[1:]

    def next_round(self) -> pairing.Round | None:
        """Once the present one is decided. None after the last."""
        number = self.cup.round + 1
        if number > 1 and not self.rounds_ahead():
            return None
        if not self.knockout:
            ranking = [line.seed for line in self.standings]
            if self.seats > 2:
                ranking = [seed for seed in ranking if not is_out(self.by_seed[seed])]
            return pairing.round_of_league(number, ranking, self.seats)
        if number == 1:
            return pairing.first_of_knockout(len(self.entrants), self.seats)
        through = [self.placed_in(m)[: m.places] for m in self.matches_of(self.cup.round)]
        return pairing.next_of_knockout(through, self.seats)

    def claimants(self) -> list[Entrant]:
        """Who may be champion in the end, best first: those who came, and won something."""
        if self.knockout:
            best = self.placed_in(self.matches[-1])
        else:
            best = [line.seed for line in self.standings if line.points]
        came = placing.who_came(self._results)
        entrants = (self.by_seed[seed] for seed in best if seed in came)
        return [entrant for entrant in entrants if not entrant.withdrawn]
