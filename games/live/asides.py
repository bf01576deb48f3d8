"""Chat and presence have no place in the order of moves, so a lost bulletin of them leaves no gap.

Only Redis loses bulletins. With it, each room's socket remembers what it has passed on, and
compares that with the database at each ping.
"""

import json
from typing import NamedTuple

from django.db import connection

from games.base import rows
from games.models import Message, Presence
from games.rooms.presence import presence_at
from games.rooms.selectors import show_message
from games.rooms.table import read_table
from games.services.announcing import encode

#: How many of a room's latest messages are watched.
_WATCHED = 200
_LATEST = (
    f"SELECT id FROM {Message._meta.db_table} WHERE room_id = %s AND id > %s "
    f"ORDER BY id DESC LIMIT {_WATCHED}"
)


class _Missed(NamedTuple):
    #: Messages up to this id are not watched any more.
    horizon: int
    said: dict[int, str]
    removed: set[int]
    presence: str | None


class Asides:
    """`start` and `read_missed` run on a database thread, and the rest on the loop."""

    def __init__(self, room_id: str) -> None:
        self._room_id = room_id
        self._known: frozenset[int] = frozenset()
        self._horizon = 0
        self._presence = ""
        self._presence_is_flowing = False
        self._leases: object = None

    def start(self) -> None:
        ids, self._horizon = self._read_ids()
        self._known = frozenset(ids)

    def is_news(self, text: str) -> bool:
        """Take note of a bulletin. A ping may have found its message first."""
        aside = json.loads(text)
        if aside["type"] == "presence":
            self._presence, self._presence_is_flowing = text, True
        elif aside["type"] == "chat_removed":
            self._known -= {aside["id"]}
        elif aside["type"] == "chat":
            if aside["id"] in self._known:
                return False
            self._known |= {aside["id"]}
            if len(self._known) > _WATCHED:
                self._forget_up_to(min(self._known))
        return True

    def read_missed(self) -> _Missed:
        # Taken before the query, so that a message which comes meanwhile does not seem removed.
        known = self._known
        ids, horizon = self._read_ids()
        said = {}
        if new := ids - known:
            messages = Message.objects.filter(id__in=new).select_related("player").order_by("id")
            said = {each.id: encode("chat", show_message(each)) for each in messages}
        removed = {each for each in known - ids if each > horizon}
        return _Missed(horizon, said, removed, self._read_presence())

    def catch_up(self, missed: _Missed) -> list[str]:
        """What to send, less what bulletins brought while the database was being read."""
        texts = [encode("chat_removed", {"id": each}) for each in missed.removed & self._known]
        texts += [text for each, text in missed.said.items() if each not in self._known]
        self._known = self._known.union(missed.said) - missed.removed
        self._forget_up_to(missed.horizon)
        if missed.presence and missed.presence != self._presence and not self._presence_is_flowing:
            self._presence = missed.presence
            texts.append(missed.presence)
        self._presence_is_flowing = False
        return texts

    def _forget_up_to(self, horizon: int) -> None:
        if horizon > self._horizon:
            self._horizon = horizon
            self._known = frozenset(each for each in self._known if each > horizon)

    def _read_ids(self) -> tuple[set[int], int]:
        horizon = self._horizon
        with connection.cursor() as cursor:
            cursor.execute(_LATEST, [self._room_id, horizon])
            ids = {each for (each,) in cursor.fetchall()}
        return ids, min(ids) - 1 if len(ids) == _WATCHED else horizon

    def _read_presence(self) -> str | None:
        """None if it cannot have changed unheard."""
        if self._presence_is_flowing:
            self._leases = None
            return None
        held = rows.select(Presence, room_id=self._room_id)
        leases = {each.process: (each.players, each.strangers) for each in held}
        if leases == self._leases:
            return None
        self._leases = leases
        return encode("presence", presence_at(read_table(self._room_id)))
