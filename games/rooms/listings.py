"""Rooms as they stand in a list."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet

from games.models import Room, Seat, Visibility
from games.models.rooms import UNDER_WAY
from games.rooms import shapes
from games.rooms.decisions import awaited_seats, first_to_act
from games.rooms.projection import Names, iso, names_at, show_heading
from games.rooms.table import Table

ROOMS_PER_PAGE = 50
#: Of a public shelf: for one host, and for one address before others have had theirs.
_HOSTS_SHARE, _ADDRESS_SHARE = 3, 6
_MOST_SHELVED = 2000
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)


def list_rooms(
    viewer: int | None, *, status: str, game: str, cursor: str
) -> tuple[list[shapes.Listing], str | None]:
    """A page of public rooms, newest first, and the cursor of the next."""
    asked = {key: value for key, value in {"status": status, "game": game}.items() if value}
    page, following = page_of(public_rooms().filter(**asked), cursor, ROOMS_PER_PAGE)
    return listings(tables_of(page), viewer), following


def page_of(rooms: QuerySet[Room], cursor: str, size: int) -> tuple[list[Room], str | None]:
    rooms = rooms.order_by("-created", "-id")
    if cursor:
        moment, room_id = cursor.split(".")
        created = EPOCH + int(moment) * MICROSECOND
        rooms = rooms.filter(created__lte=created).exclude(created=created, id__gte=room_id)
    page = list(rooms[: size + 1])
    if not page[size:]:
        return page, None
    last = page[size - 1]
    return page[:size], f"{(last.created - EPOCH) // MICROSECOND}.{last.id}"


def unfinished_rooms_of(player_id: int) -> QuerySet[Room]:
    """Found by the indexes of unfinished things, so a long history costs nothing."""
    seated = Seat.objects.filter(player_id=player_id, playing=True).values_list("room_id")
    hosted = Room.objects.filter(host_id=player_id, status__in=UNDER_WAY).values_list("id")
    return Room.objects.filter(id__in=[room_id for (room_id,) in (*seated, *hosted)])


def tables_of(rooms: Iterable[Room]) -> list[Table]:
    tables = {room.id: Table(room, []) for room in rooms}
    for seat in Seat.objects.filter(room_id__in=tables):
        tables[seat.room_id].seats.append(seat)
    return list(tables.values())


def listings(tables: list[Table], viewer: int | None) -> list[shapes.Listing]:
    names = names_at(tables)
    return [_listing(table, names, viewer) for table in tables]


def _listing(table: Table, names: Names, viewer: int | None) -> shapes.Listing:
    waiting = awaited_seats(table.room)
    return {
        **show_heading(table, names, viewer),
        "seq": table.room.seq,
        "status": table.room.status,
        "to_act": first_to_act(table.seats_of(viewer), waiting),
        "waiting": waiting,
        "winner": table.room.winner,
        "created": iso(table.room.created),
    }


def as_seen_by(listing: shapes.Listing, viewer: int | None) -> shapes.Listing:
    """One that was read for a spectator."""
    own = [seat["seat"] for seat in listing["seats"] if viewer and seat["player"] == viewer]
    to_act = next((seat for seat in listing["waiting"] if seat in own), listing["to_act"])
    return {**listing, "you": own, "to_act": to_act}


def public_rooms() -> QuerySet[Room]:
    return Room.objects.filter(visibility=Visibility.PUBLIC)


def fair_share(rooms: QuerySet[Room]) -> list[str]:
    """The ids of those that get a place on a shelf, in its order."""
    taken: Counter[int | str | None] = Counter()
    turns = {}
    for room_id, host, address in rooms.values_list("id", "host", "opened_from")[:_MOST_SHELVED]:
        if taken[host] < _HOSTS_SHARE or not settings.KORCHMA_RATE_LIMITS:
            turns[room_id] = taken[address] // _ADDRESS_SHARE
            taken.update((host, address))
    return sorted(turns, key=turns.__getitem__)
