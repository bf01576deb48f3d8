"""Coming to a cup's match: “I am here”, and how long that holds. All inside its room's lock."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Seat
from games.models.clubs import Side
from games.notices import clubs as club_notices
from games.rooms.permissions import PATIENCE
from games.rooms.presence import presence_at
from games.rooms.table import Table
from games.services.beginning import begin_game
from games.services.club_results import wake_match


def arrive(table: Table, seat: Seat) -> None:
    """The game begins if all the others are still there."""
    table.room.departures.filter(player=seat.player_id).delete()
    is_news = seat.expected
    if is_news:
        seat.expected = False
        seat.save(update_fields=["expected"])
        _side_of(table, seat).update(came_at=timezone.now())
    expect_the_departed(table)
    if len(table.seats) == 1:
        wake_match(table.room)  # Nobody is left to play, and coming was all that it took.
    elif not any(each.expected for each in table.seats):
        begin_game(table)
    elif is_news:
        club_notices.tell_of_arrival(table, seat)


def expect_the_departed(table: Table) -> None:
    """Whoever came and has gone must come again, or the clock would run for an empty chair.

    They have gone two minutes after their last socket closed, so a program with none stays.
    A clock of a day needs nobody at the table.
    """
    if table.room.options["clock"] == "daily":
        return
    gone = table.room.departures.filter(time__lte=timezone.now() - PATIENCE)
    gone = gone.exclude(player_id__in=presence_at(table)["players"])
    left_at = dict(gone.values_list("player_id", "time"))
    for seat in table.seats:
        if not seat.expected and seat.player_id in left_at:
            seat.expected = True
            seat.save(update_fields=["expected"])
            for side in _side_of(table, seat):
                side.waited = time_waited(side, left_at[seat.player_id])
                side.save(update_fields=["waited"])


def time_waited(side: Side, until: datetime) -> float:
    """In all, for someone who is at the table until then."""
    return side.waited + max(0, (until - (side.came_at or until)).total_seconds())


def _side_of(table: Table, seat: Seat) -> QuerySet[Side]:
    return Side.objects.filter(match=table.room.match_id, entrant__player=seat.player_id)
