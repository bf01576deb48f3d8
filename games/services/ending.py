"""The one way in which a room ends."""

from games import rows
from games.announcing import announce_room
from games.models import Room, Seat, Status
from games.models.rooms import Ending
from games.notices import rooms as room_notices
from games.reviews.judging import review_for_its_players
from games.services.club_results import record_scores, wake_match
from games.services.results import record_results
from games.table import Table, read_table


def end_room(table: Table, reason: Ending) -> None:
    """Inside the room's lock. Whatever follows from an ending belongs here."""
    room, played = table.room, reason == Ending.PLAYED
    room.status, room.ending = Status.FINISHED if played else Status.ABANDONED, reason
    room.to_act, room.decisions, room.due_at, room.paused_at = None, [], None, None
    rows.save(room, "status", "ending", "to_act", "decisions", "due_at", "paused_at")
    rows.update(Seat, {"playing": False}, room_id=room.id)
    for passing in (room.knocks, room.departures):
        passing.all().delete()
    table.game.close(table)
    if played:
        record_results(table)
        record_scores(table)
        review_for_its_players(table)
    else:
        _call_off_rematch(room)
    wake_match(room)
    room_notices.ended(table)
    announce_room(table)


def _call_off_rematch(room: Room) -> None:
    """The game before it is free to ask for another."""
    for earlier in Room.objects.filter(rematch=room).values_list("id", flat=True):
        table = read_table(earlier, lock=True)
        table.room.rematch = None
        table.room.save(update_fields=["rematch"])
        announce_room(table)
