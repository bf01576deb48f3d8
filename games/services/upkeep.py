"""What the server does by itself: leases and idle rooms."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import timedelta
from operator import attrgetter
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from games.base.hub import hub
from games.base.refusals import NotFound
from games.base.transactions import writing, writing_unsynced
from games.models import Move, Presence, Room, Status, Visibility
from games.models.rooms import Ending, Manager
from games.rooms.presence import presence_at
from games.rooms.table import Table, read_table
from games.services.announcing import announce_aside, announce_club
from games.services.ending import end_room
from games.services.locking import locked
from games.services.play import resign_seat

LEASE = timedelta(seconds=12)
IDLE = {Status.WAITING: timedelta(days=3), Status.PLAYING: timedelta(weeks=3)}
#: A valid setup can be all but impossible to win, and bots would play it for ever.
ENDLESS = 20_000
#: Rooms that one round of upkeep deals with.
MOST_AT_ONCE = 500


class Connected(NamedTuple):
    players: list[int]
    strangers: int
    #: Whose sockets have closed since the last report, though it may never have named them.
    left: Collection[int] = ()
    #: Those of the players whose pages are all out of sight.
    hidden: Collection[int] = ()


def report_presence(*, process: str, rooms: Mapping[str, Connected]) -> None:
    """Rooms go in order, each lease before its departures, so no two wait for each other."""
    with writing():
        # An uploaded Record's room can be deleted under its watchers.
        for room_id in sorted(Room.objects.filter(id__in=rooms).values_list("id", flat=True)):
            players, strangers, left, hidden = rooms[room_id]
            own = Presence.objects.filter(room_id=room_id, process=process)
            before = {each for lease in own.select_for_update() for each in lease.players}
            _note_departures(room_id, {*before, *left} - set(players))
            if players or strangers:
                expires = timezone.now() + LEASE
                lease = {"players": players, "strangers": strangers, "expires": expires}
                lease["hidden"] = list(hidden)
                Presence.objects.update_or_create(room_id=room_id, process=process, defaults=lease)
            else:
                own.delete()
    for room_id in rooms:
        _announce_presence(room_id)


def renew_leases(*, process: str) -> int:
    """Returns how many this process still holds. Those of dead processes are dropped."""
    now, own = timezone.now(), Presence.objects.filter(process=process)
    # A lease that is locked is being reported or dropped, and to wait for it could deadlock.
    free = Presence.objects.select_for_update(skip_locked=True)
    with writing_unsynced():
        own.filter(id__in=free.filter(process=process).values("id")).update(expires=now + LEASE)
        held = own.count()
    with writing_unsynced():
        lapsed = list(free.filter(expires__lt=now)[:MOST_AT_ONCE])
        for lease in sorted(lapsed, key=attrgetter("room_id")):
            _note_departures(lease.room_id, set(lease.players))
            lease.delete()
    for room_id in {lease.room_id for lease in lapsed}:
        _announce_presence(room_id)
    return held


def close_idle_rooms() -> None:
    now, idle = timezone.now(), Q(due_at__isnull=False, seq__gte=ENDLESS)
    for status, patience in IDLE.items():
        idle |= Q(status=status, asked_at__lt=now - patience)
    # Until its game begins, a match has a deadline of its own.
    idle &= Q(match=None) | Q(status=Status.PLAYING)
    for room_id in list(Room.objects.filter(idle).values_list("id", flat=True)[:MOST_AT_ONCE]):
        with suppress(NotFound), locked(room_id) as table:
            if Room.objects.filter(idle, id=room_id).exists():
                _close_idle(table)
    with writing():
        Session.objects.filter(expire_date__lt=now).delete()


def _close_idle(table: Table) -> None:
    room = table.room
    if room.due_at and room.seq >= ENDLESS:
        end_room(table, Ending.ENDLESS)
    elif room.manager == Manager.PLAYERS and room.to_act is not None and not room.paused_at:
        # Or staying away would be a way out of a lost game.
        resign_seat(table, table.seats[room.to_act], by=Move.By.CLOCK)
    else:
        end_room(table, Ending.IDLE)


def _note_departures(room_id: str, players: set[int]) -> None:
    table = read_table(room_id) if players else None
    if table and not table.room.over:
        for player_id in sorted(players & table.party):
            now = {"time": timezone.now()}
            table.room.departures.update_or_create(player_id=player_id, defaults=now)


def _announce_presence(room_id: str) -> None:
    try:
        table = read_table(room_id)
    except NotFound:
        return
    announce_aside(room_id, "presence", presence_at(table))
    hub.refresh_lobbies(set(), listed=table.room.visibility == Visibility.PUBLIC)
    if table.room.club_id:
        announce_club(table.room.club_id)
