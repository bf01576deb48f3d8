"""Rooms as they stand in a list."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet

from games import shapes
from games.decisions import decisions_in
from games.models import Room, Seat, Visibility
from games.models.rooms import UNDER_WAY
from games.projection import Names, iso, names_at, show_heading
from games.table import Table

ROOMS_PER_PAGE = 50
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)


def list_rooms(
    viewer: int | None, *, status: str, game: str, cursor: str
) -> tuple[list[shapes.Listing], str | None]:
    """A page of public rooms, newest first, and the cursor of the next."""
    rooms = public_rooms().defer("setup").order_by("-created", "-id")
    rooms = rooms.filter(**{key: v for key, v in {"status": status, "game": game}.items() if v})
    if cursor:
        moment, room_id = cursor.split(".")
        created = EPOCH + int(moment) * MICROSECOND
        rooms = rooms.filter(created__lte=created).exclude(created=created, id__gte=room_id)
    page = list(rooms[: ROOMS_PER_PAGE + 1])
    following = None
    if page[ROOMS_PER_PAGE:]:
        last = page[ROOMS_PER_PAGE - 1]
        following = f"{(last.created - EPOCH) // MICROSECOND}.{last.id}"
    return listings(tables_of(page[:ROOMS_PER_PAGE]), viewer), following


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
    waiting = [each.seat for each in decisions_in(table.room)]
    return {
        **show_heading(table, names, viewer),
        "seq": table.room.seq,
        "status": table.room.status,
        "to_act": table.to_act_for(viewer, waiting),
        "waiting": waiting,
        "winner": table.room.winner,
        "created": iso(table.room.created),
    }


def public_rooms() -> QuerySet[Room]:
    return Room.objects.filter(visibility=Visibility.PUBLIC)
