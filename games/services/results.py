"""What a finished game leaves on its players' profiles."""

from django.db.models import F
from openskill.models import PlackettLuce

from games.models import Player, Rating, Seat, Tally, Visibility
from games.table import Table

NEWCOMER = 1000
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
        _rate(room.game, sorted(table.seats, key=lambda seat: seat.index != room.winner))


def _rate(game: str, winner_first: list[Seat]) -> None:
    fresh = {"mu": _model.mu, "sigma": _model.sigma, "points": NEWCOMER}
    ratings = [
        Rating.objects.get_or_create(player=seat.player, game=game, defaults=fresh)[0]
        for seat in winner_first
    ]
    teams = _model.rate([[_model.rating(each.mu, each.sigma)] for each in ratings])
    for seat, rating, (rated,) in zip(winner_first, ratings, teams, strict=True):
        # The skill that the model is nearly sure of.
        points = round(NEWCOMER + 40 * rated.ordinal())
        seat.rating_change = points - rating.points
        seat.save(update_fields=["rating_change"])
        rating.mu, rating.sigma, rating.points = rated.mu, rated.sigma, points
        rating.played += 1
        rating.save()
