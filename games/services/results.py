"""What a finished game leaves on its players' profiles."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from openskill.models import PlackettLuce

from games.base import rows
from games.models import Move, Rating, Seat, Tally, Visibility
from games.rooms.table import Table
from games.rules.ruleset import Json
from games.rules.turns import facing
from games.services.locking import hold_players

NEWCOMER = 1000
_model = PlackettLuce()


def record_results(table: Table) -> int | None:
    """Returns the player whose win it is, if it is anyone's."""
    room, winner = table.room, _earner_of_win(table)
    hold_players(table.people)
    for seat in table.own_seats:
        if seat.player_id:
            public = room.visibility == Visibility.PUBLIC
            tally = _own(Tally, seat, {}, game=room.game, character=seat.character, public=public)
            tally.played += 1
            tally.won += seat is winner
            rows.save(tally, "played", "won")
    if room.rated and room.winner is not None:
        helped = room.stood_in and any(_choices_made_for(table, room.winner))
        winner_first = sorted(table.seats, key=lambda seat: seat.index != room.winner)
        _rate(room.game, winner_first, earned=not helped)
    return winner.player_id if winner else None


def _earner_of_win(table: Table) -> Seat | None:
    """Nobody, if a friend at their screen won, or a bot made most of the seat's choices."""
    room = table.room
    seat = next((each for each in table.own_seats if each.index == room.winner), None)
    # A latecomer may have been given a bot's seat.
    if seat is None or not (room.stood_in or table.game.takes_latecomers):
        return seat
    own_moves = room.moves.filter(seat=seat.index, by=Move.By.PLAYER).count()
    beyond_their_own = islice(_choices_made_for(table, seat.index), own_moves, None)
    return None if any(beyond_their_own) else seat


def _choices_made_for(table: Table, seat: int) -> Iterator[int]:
    """The moves that a bot made in that seat. One that was the only action on offer is no help."""
    rules, moves = table.rules, table.room.moves.filter(seat=seat).exclude(by=Move.By.PLAYER)
    for seq in moves.values_list("seq", flat=True):
        before = facing(rules, rules.load(table.move(seq - 1).state), seat)
        if len(rules.actions(before)) > 1:
            yield seq


def _rate(game: str, winner_first: list[Seat], *, earned: bool) -> None:
    """A loss always costs. A win gains only if no bot chose for the winner."""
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
