"""Reading what players have done: past games, results, ratings and summaries."""

from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Sum
from django.utils.translation import gettext as _

from games import shapes
from games.models import Player, Rating, Room, Seat, Status, Visibility
from games.refusals import WrongStatus
from games.rules.ruleset import Json
from games.selectors import listings, tables_of
from games.table import Table

GAMES_PER_PAGE = 20
LEADERS = 50


class Result(NamedTuple):
    game: str
    character: str
    played: int
    won: int


def past_games(
    player: Player, *, own: bool, before: int | None
) -> tuple[list[shapes.Listing], int | None]:
    """Newest first, and what to pass as `before` for the next page."""
    seats = Seat.objects.filter(player=player, room__status=Status.FINISHED).order_by("-id")
    if not own:
        seats = seats.filter(room__visibility=Visibility.PUBLIC)
    if before is not None:
        seats = seats.filter(id__lt=before)
    page = list(seats.values_list("id", "room_id")[: GAMES_PER_PAGE + 1])
    ids = list(dict.fromkeys(room_id for _seat, room_id in page[:GAMES_PER_PAGE]))
    rooms = Room.objects.defer("setup").in_bulk(ids)
    following = page[GAMES_PER_PAGE - 1][0] if page[GAMES_PER_PAGE:] else None
    return listings(tables_of(rooms[room_id] for room_id in ids), player.id), following


def results_of(player: Player, *, own: bool) -> list[Result]:
    tallies = player.tallies.all() if own else player.tallies.filter(public=True)
    sums = tallies.values_list("game", "character").annotate(all=Sum("played"), wins=Sum("won"))
    return [Result(*row) for row in sums.order_by("-game", "-all")]


def leaders(game: str) -> list[Rating]:
    ratings = Rating.objects.filter(game=game, player__is_active=True).select_related("player")
    return list(ratings.order_by("-points")[:LEADERS])


def summary_of(table: Table) -> Json:
    if not table.room.over or not table.room.seq:
        raise WrongStatus(_("There is a summary once a game has been played to its end."))
    key = f"summary:{table.room.id}"
    summary: Json | None = cache.get(key)
    if summary is None:
        moves = table.room.moves.order_by("seq").iterator()
        summary = table.game.summarise(table.rules, moves)
        summary["rating_changes"] = [seat.rating_change for seat in table.seats]
        cache.set(key, summary, 3600)
    return summary
