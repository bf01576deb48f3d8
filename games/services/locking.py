"""One outermost transaction for each change, and the guards that most of them share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.utils.translation import gettext as _

from games.models import Player, Status
from games.refusals import NotHost, WrongStatus
from games.table import Table, read_table

# SQLite has one writer, and makes the others poll for their turn. A lock queues them instead.
_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def locked(room_id: str) -> Iterator[Table]:
    with writing():
        yield read_table(room_id, lock=True)


def require_status(table: Table, *allowed: Status) -> None:
    if table.room.status not in allowed:
        reasons: dict[str, str] = {
            Status.WAITING: _("The game has not started yet."),
            Status.PLAYING: _("The game is under way."),
            Status.FINISHED: _("The game is over."),
            Status.ABANDONED: _("The room is closed."),
        }
        raise WrongStatus(reasons[table.room.status])


def require_host(table: Table, player: Player) -> None:
    if table.room.host_id != player.id:
        raise NotHost(_("Only the room's host can do that."))
