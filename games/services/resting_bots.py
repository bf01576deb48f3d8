"""Bots never tire, so a room whose bots are over a limit is paused until someone resumes it."""

from contextlib import suppress

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from games.base import limits
from games.base.refusals import NotFound, RateLimited
from games.models import Room, Seat, Status
from games.rooms.decisions import first_due
from games.rooms.table import Table, read_table
from games.services.announcing import announce_room
from games.services.locking import locked
from games.services.timing import reschedule

#: Running games in which no person plays: for one address, and in all.
MOST_OF_AN_ADDRESS, MOST_IN_ALL = 3, 12


def require_place_for_bots(table: Table) -> None:
    """Before its bots begin, or go on."""
    room, playing = table.room, [seat for seat in table.seats if not seat.resigned]
    if not (settings.KORCHMA_RATE_LIMITS and any(map(_is_bots, playing))):
        return
    limits.BOT_BYTES.check(room.opened_from)
    limits.THINKING.check(room.opened_from)
    if not all(map(_is_bots, playing)):
        return
    people = Seat.objects.filter(room=OuterRef("pk"), playing=True, bot="", stand_in=False)
    running = Room.objects.filter(status=Status.PLAYING, due_at__isnull=False).exclude(id=room.id)
    addresss = list(running.exclude(Exists(people)).values_list("opened_from", flat=True))
    message = _("Bots are playing %(most)d games by themselves already. Wait for one to end.")
    limits.check_count(addresss.count(room.opened_from), MOST_OF_AN_ADDRESS, message)
    limits.check_count(len(addresss), MOST_IN_ALL, message)


def rest_if_over_limit(room_id: str) -> bool:
    """Whether it has been paused. People's clocks are no concern of this."""
    if not (settings.KORCHMA_RATE_LIMITS and _is_over_limit(read_table(room_id))):
        return False
    with suppress(NotFound), locked(room_id) as table:
        if not _is_over_limit(table):
            return False
        table.room.paused_at = timezone.now()
        reschedule(table)
        announce_room(table)
    return True


def _is_over_limit(table: Table) -> bool:
    due = first_due(table.room, table.seats)
    try:
        if due and _is_bots(table.seats[due[1]]):
            require_place_for_bots(table)
    except RateLimited:
        return True
    return False


def _is_bots(seat: Seat) -> bool:
    return bool(seat.bot or seat.stand_in)
