"""Reading rooms: lists, pages of moves and chat, and who is there."""

import logging
from collections.abc import Iterable
from copy import copy
from datetime import UTC, datetime, timedelta

from django.db import DatabaseError
from django.db.models import Case, OuterRef, QuerySet, Subquery, When

from games import shapes
from games.attendance import presence_at as presence_at
from games.attendance import presences_at
from games.decisions import decisions_in
from games.models import Message, Move, Room, Seat, Status, Visibility
from games.models.rooms import UNDER_WAY
from games.projection import Moment, Names, iso, names_at, show_heading
from games.table import Table

logger = logging.getLogger(__name__)

ROOMS_PER_PAGE = 50
MOVES_PER_PAGE = 200
MESSAGES_PER_PAGE = 100
LOBBY_ROWS = 12
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)


def show_room(table: Table, viewer: int | None, at: int | None = None) -> shapes.Room:
    if at is None:
        return Moment(table, table.last_move()).as_room(viewer)
    seats = [copy(seat) for seat in table.seats if seat.since <= at]
    for seat in seats:
        if seat.until and seat.until > at:
            seat.until = None
    return Moment(Table(table.room, seats), table.move(at), past=True).as_room(viewer)


def moves_after(
    table: Table, viewer: int | None, after: int, limit: int = MOVES_PER_PAGE
) -> list[shapes.Move]:
    last = min(after + limit, table.room.seq)
    moves = Move.objects.filter(room_id=table.room.id, seq__gt=after, seq__lte=last)
    return [Moment(table, move).as_move(viewer) for move in moves.order_by("seq")]


def list_rooms(
    viewer: int | None, *, status: str, game: str, cursor: str
) -> tuple[list[shapes.Listing], str | None]:
    """A page of public rooms, newest first, and the cursor of the next."""
    rooms = _public_rooms().defer("setup").order_by("-created", "-id")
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


def public_lobby() -> dict[str, list[shapes.Glimpse]]:
    rooms = _public_rooms().order_by("-created")
    return {
        "open": _glimpses(rooms.filter(status=Status.WAITING)[:LOBBY_ROWS], None),
        "live": _glimpses(
            rooms.filter(status=Status.PLAYING).order_by("-asked_at")[:LOBBY_ROWS], None
        ),
    }


def my_games(viewer: int | None) -> list[shapes.Glimpse]:
    """Those that wait for the viewer come first."""
    if viewer is None:
        return []
    to_act = Seat.objects.filter(room=OuterRef("id"), index=OuterRef("to_act"))
    rooms = unfinished_rooms_of(viewer).annotate(
        acting=Subquery(to_act.values("player_id")),
        my_turn=Case(When(acting=viewer, paused_at=None, then=True), default=False),
    )
    return _glimpses(rooms.order_by("-my_turn", "-asked_at")[: 4 * LOBBY_ROWS], viewer)


def unfinished_rooms_of(player_id: int) -> QuerySet[Room]:
    """Found by the indexes of unfinished things, so a long history costs nothing."""
    seated = Seat.objects.filter(player_id=player_id, playing=True).values_list("room_id")
    hosted = Room.objects.filter(host_id=player_id, status__in=UNDER_WAY).values_list("id")
    return Room.objects.filter(id__in=[room_id for (room_id,) in (*seated, *hosted)])


def messages_in(table: Table, before: int | None) -> list[shapes.Message]:
    messages = table.room.messages.select_related("player").order_by("-id")
    if before is not None:
        messages = messages.filter(id__lt=before)
    return [show_message(message) for message in reversed(messages[:MESSAGES_PER_PAGE])]


def show_message(message: Message) -> shapes.Message:
    return {
        "id": message.id,
        "player": message.player_id,
        "name": message.player.name,
        "text": message.text,
        "reaction": message.reaction or None,
        "spectator": message.spectator,
        "time": iso(message.time),
    }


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


def _public_rooms() -> QuerySet[Room]:
    return Room.objects.filter(visibility=Visibility.PUBLIC)


def _glimpses(rooms: Iterable[Room], viewer: int | None) -> list[shapes.Glimpse]:
    tables = tables_of(rooms)
    presences = presences_at(tables)
    glimpses: list[shapes.Glimpse] = []
    for table, listing in zip(tables, listings(tables, viewer), strict=True):
        room = table.room
        try:
            state = table.rules.show_state(table.state(), frozenset()) if room.seq else None
        except DatabaseError:
            raise
        except Exception:
            logger.exception("A damaged %s is left out of the lobby", room.game)
            continue
        watching = presences[room.id]["watching"]
        glimpses.append({**listing, "setup": room.setup, "state": state, "watching": watching})
    return glimpses
