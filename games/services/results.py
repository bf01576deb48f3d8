"""What a finished game leaves on its players' profiles."""

from django.db.models import F
from openskill.models import PlackettLuce

from games.models import Player, Rating, Tally, Visibility
from games.table import Table

_model = PlackettLuce()


def record_results(table: Table) -> None:
    room = table.room
    # In id order, so that two games ending at once cannot wait for each other.
    list(Player.objects.select_for_update(no_key=True).filter(id__in=table.people).order_by("id"))
    for seat in table.seats:
        if seat.player_id:
            tally, _ = Tally.objects.get_or_create(
                player_id=seat.player_id,
                game=room.game,
                character=seat.character,
                public=room.visibility == Visibility.PUBLIC,
            )
            won = int(seat.index == room.winner)
            Tally.objects.filter(id=tally.id).update(played=F("played") + 1, won=F("won") + won)
    if table.contested and not room.stood_in and room.winner is not None:
        winner = table.seats[room.winner].player_id
        _rate(room.game, sorted(table.people, key=lambda player: player != winner))


def _rate(game: str, winner_first: list[int]) -> None:
    fresh = {"mu": _model.mu, "sigma": _model.sigma, "points": 0}
    ratings = [
        Rating.objects.get_or_create(player_id=player, game=game, defaults=fresh)[0]
        for player in winner_first
    ]
    teams = _model.rate([[_model.rating(each.mu, each.sigma)] for each in ratings])
    for rating, (rated,) in zip(ratings, teams, strict=True):
        rating.mu, rating.sigma = rated.mu, rated.sigma
        # The skill that the model is nearly sure of, on a scale where a newcomer has 1000.
        rating.points = round(1000 + 40 * rated.ordinal())
        rating.played += 1
        rating.save()
