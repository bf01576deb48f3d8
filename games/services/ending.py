"""The one way in which a room ends."""

from games.base import rows
from games.models import Room, Seat, Status
from games.models.rooms import Ending
from games.notices import rooms as room_notices
from games.reviews.judging import review_for_its_players
from games.rooms.table import Table, read_table
from games.services.announcing import announce_room
from games.services.club_results import record_scores, wake_match
from games.services.results import record_results


def end_room(table: Table, reason: Ending) -> None:
    """Inside the room's lock. Whatever follows from an ending belongs here."""
    room = table.room
    played = reason == Ending.PLAYED or room.winner is not None
    room.status, room.ending = Status.FINISHED if played else Status.ABANDONED, reason
    room.to_act, room.decisions, room.due_at, room.paused_at = None, [], None, None
    rows.save(room, "status", "ending", "winner", "to_act", "decisions", "due_at", "paused_at")
    rows.update(Seat, {"playing": False}, room_id=room.id)
    for passing in (room.knocks, room.departures):
        passing.all().delete()
    table.game.close(room)
    if played:
        record_scores(table, record_results(table))
        review_for_its_players(table)
    else:
        _call_off_rematch(room)
    wake_match(room)
    # The cup tells what came of a match whose game was not played out.
    if played or not room.match_id:
        room_notices.ended(table)
    announce_room(table)


def award_to_last_left(table: Table) -> None:
    """A cup's game ends when one seat is left, though its rules would let that seat play on."""
    room, left = table.room, [seat for seat in table.seats if not seat.resigned]
    if room.match_id and not room.over and len(left) == 1:
        room.winner = left[0].index
        end_room(table, Ending.AWARDED)


def _call_off_rematch(room: Room) -> None:
    """The game before it is free to ask for another."""
    for earlier in Room.objects.filter(rematch=room).values_list("id", flat=True):
        table = read_table(earlier, lock=True)
        table.room.rematch = None
        table.room.save(update_fields=["rematch"])
        announce_room(table)
