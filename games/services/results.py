"""What a finished game leaves on its players' profiles."""

from typing import Any

from openskill.models import PlackettLuce

from games import rows
from games.models import Move, Rating, Seat, Tally, Visibility
from games.rules.ruleset import Json
from games.services.locking import hold_players
from games.table import Table

NEWCOMER = 1000
_model = PlackettLuce()


def record_results(table: Table) -> None:
    room = table.room
    hold_players(table.people)
    for seat in table.seats:
        if seat.player_id:
            public = room.visibility == Visibility.PUBLIC
            tally = _own(Tally, seat, {}, game=room.game, character=seat.character, public=public)
            tally.played += 1
            tally.won += seat.index == room.winner
            rows.save(tally, "played", "won")
    if room.rated and room.winner is not None:
        helped = room.stood_in and (
            room.moves.filter(seat=room.winner).exclude(by=Move.By.PLAYER).exists()
        )
        winner_first = sorted(table.seats, key=lambda seat: seat.index != room.winner)
        _rate(room.game, winner_first, earned=not helped)


def _rate(game: str, winner_first: list[Seat], *, earned: bool) -> None:
    """A loss always costs. A win gains only if no bot decided for the winner."""
    fresh = {"mu": _model.mu, "sigma": _model.sigma, "points": NEWCOMER}
    ratings = [_own(Rating, seat, fresh, game=game) for seat in winner_first]
    teams = _model.rate([[_model.rating(each.mu, each.sigma)] for each in ratings])
    for seat, rating, (rated,) in zip(winner_first, ratings, teams, strict=True):
        before, lost = rating.points, seat is not winner_first[0]
        if lost or earned:
            rating.mu, rating.sigma = rated.mu, rated.sigma
            # The skill that the model is nearly sure of.
            points = round(NEWCOMER + 40 * rated.ordinal())
            rating.points = min(points, before - 1) if lost else points
        rating.played += 1
        rows.save(rating, "mu", "sigma", "points", "played")
        seat.rating_change = rating.points - before
        rows.save(seat, "rating_change")


def _own(model: type[rows.Row], seat: Seat, fresh: Json, **equal: Any) -> rows.Row:
    """That seat's player's, made if need be. They are held, so nobody else writes it."""
    equal["player_id"] = seat.player_id
    found = rows.select(model, **equal)
    return found[0] if found else model._default_manager.create(**equal, **fresh)
