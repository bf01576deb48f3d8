"""Telling a room what has changed, once it is committed.

Each change is encoded once for spectators and once for each player who sees it differently, and
crosses the channel layer as one message.
"""

from collections.abc import Callable, Mapping
from functools import partial

from django.db import transaction

from games.base import rows
from games.base.encoding import json_bytes
from games.base.hub import hub, player_topic, room_topic
from games.base.transactions import current_database
from games.models import Visibility
from games.models.rooms import Manager
from games.notices import rooms as room_notices
from games.rooms.presence import presence_at
from games.rooms.projection import Moment
from games.rooms.table import Table
from games.rules.ruleset import Json

#: In place of a player's id: the sockets of those who are nobody, which a closing door ends.
STRANGERS = 0


def encode(kind: str, body: Mapping[str, object]) -> str:
    return json_bytes({"type": kind, **body}).decode()


def announce_move(moment: Moment) -> None:
    _announce(moment.table, "move", moment.as_move, moment.table.people)
    room_notices.moved(moment.table)


def announce_room(table: Table, *also: int | None) -> None:
    """For any change that is not a move. `also` are players who have just left it."""
    table.room.revision += 1
    rows.save(table.room, "revision")
    moment = Moment(table, table.last_move())
    _announce(table, "room", moment.as_room, moment.room_audiences, *also)
    room_notices.changed(table)
    if table.room.club_id:
        announce_club(table.room.club_id)
    if table.room.manager == Manager.CUP:
        for player_id in {*table.people, *filter(None, also)}:
            transaction.on_commit(partial(hub.publish, calls_topic(player_id), {"kind": "calls"}))
    # Whoever sits down or stands up changes from a spectator to a player, or back.
    presence = presence_at(table)
    if presence["players"] or presence["watching"]:
        announce_aside(table.room.id, "presence", presence)


def announce_aside(room_id: str, kind: str, body: Mapping[str, object]) -> None:
    """For what everyone sees alike and that has no place in the order of moves."""
    bulletin = {"kind": "aside", "text": encode(kind, body)}
    transaction.on_commit(lambda: hub.publish(room_topic(room_id), bulletin))


def announce_gone(room_id: str, players: set[int], *, listed: bool) -> None:
    """After the commit. Its sockets connect again, and learn that it is gone."""
    hub.publish(room_topic(room_id), {"kind": "close"})
    hub.refresh_lobbies(players, listed=listed)


def club_topic(club_id: str) -> str:
    return f"club.{club_id}"


def calls_topic(player_id: int) -> str:
    return f"calls.{player_id}"


def announce_club(club_id: str) -> None:
    """Its pages, and those of its cups, are read again."""
    transaction.on_commit(lambda: hub.publish(club_topic(club_id), {"kind": "club"}))


def close_sockets(player_id: int) -> None:
    """A socket learns who is there only when it opens, so it must open again."""
    transaction.on_commit(lambda: hub.publish(player_topic(player_id), {"kind": "close"}))


def _announce(
    table: Table,
    kind: str,
    show: Callable[[int | None], Mapping[str, object]],
    audiences: set[int],
    *also: int | None,
) -> None:
    room, public = table.room, show(None)
    views = {player: show(player) for player in audiences}
    bulletin: Json = {
        "kind": kind,
        "seq": room.seq,
        "revision": room.revision,
        "text": encode(kind, public),
        "own": {str(who): encode(kind, view) for who, view in views.items() if view != public},
    }
    concerned = {each for each in (*table.party, *also) if each}
    listed, due = room.visibility == Visibility.PUBLIC, room.due_at is not None

    def send() -> None:
        hub.publish(room_topic(room.id), bulletin)
        hub.refresh_lobbies(concerned, listed=listed, due=due)

    current_database().on_commit(send)
