"""`/ws/lobby`: the whole lobby first, and again whenever it changes."""

import asyncio
import logging
import time
from functools import partial
from urllib.parse import parse_qsl

from games.base.hub import LOBBY_TOPIC, hub
from games.base.threads import in_thread, spawn, then_resting
from games.live.lobby_texts import (
    NO_GAMES,
    ShelfText,
    Shelves,
    lobby_text,
    read_own_shelves,
    read_public_shelves,
)
from games.live.socket import Socket
from games.rules.ruleset import Json

logger = logging.getLogger(__name__)

#: Seconds after which all is read again, in case a bulletin was lost.
LONGEST_UNREAD = 30
#: After a round of messages the noticeboard rests this many times as long, so that however many
#: lobbies are open they are only told less often, and take no more of the processor.
_REST, _LONGEST_REST = 11, 15
#: Sockets told, or players read, before anything else gets a turn.
_AT_A_STRETCH = 8
_MOST_SETUPS_KNOWN = 200


class LobbySocket(Socket):
    def __init__(self) -> None:
        super().__init__()
        self.shown: tuple[Shelves, str] | None = None
        #: The ids of the setups that a lean socket has. Others are sent them every time.
        self.known: set[str] | None = None

    async def opened(self) -> None:
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        if query.get("lean") == "1":
            self.known = {
                each[:24] for each in query.get("have", "").split(",")[:_MOST_SETUPS_KNOWN]
            }
        await noticeboard.add(self)

    def closed(self) -> None:
        noticeboard.sockets.discard(self)

    async def handle(self, message: Json) -> None:
        if message["type"] != "ping":
            raise self.unknown_message(message)
        noticeboard.refresh_if_old()
        await self.pong(message, 0)

    def lacks(self, shelves: Shelves) -> tuple[str, ...] | None:
        """The setups to send it with these, which it is then taken to have."""
        if self.known is None:
            return None
        needed = {key for shelf in shelves for key in shelf.setups}
        new = needed - self.known
        self.known = needed if len(self.known) > _MOST_SETUPS_KNOWN else self.known | new
        return tuple(sorted(new))


class Noticeboard:
    """Reads and encodes each shelf once for all of this process's lobbies."""

    def __init__(self) -> None:
        self.sockets: set[LobbySocket] = set()
        self._public = (NO_GAMES, NO_GAMES, "null")
        self._own: dict[int, ShelfText] = {}
        #: The players whose own shelves are out of date.
        self._outdated: set[int] = set()
        self._reading = asyncio.Lock()
        self._public_read_at = self._public_changed_at = self._rested_at = 0.0
        self._read_whole_at = time.monotonic()
        self._due = self._refreshing = False

    async def add(self, socket: LobbySocket) -> None:
        self.sockets.add(socket)
        await hub.subscribe(LOBBY_TOPIC, self)
        # A newcomer must not be given lists that a bulletin still on its way would outdate.
        self._public_changed_at = time.monotonic()
        self._outdated.add(socket.viewer or 0)
        await self._show([socket])

    async def on_bulletin(self, bulletin: Json) -> None:
        if bulletin["listed"]:
            self._public_changed_at = time.monotonic()
        self._outdated.update(bulletin["players"])
        self._refresh_soon()

    def refresh_if_old(self) -> None:
        if time.monotonic() - self._read_whole_at > LONGEST_UNREAD:
            self._read_whole_at = self._public_changed_at = time.monotonic()
            self._outdated.update(self._own)
            self._refresh_soon()

    def _refresh_soon(self) -> None:
        self._due = True
        if not self._refreshing:
            self._refreshing = True
            spawn(self._refresh())

    async def _refresh(self) -> None:
        try:
            while self._due:
                self._due = False
                viewers = {socket.viewer for socket in self.sockets}
                self._own = {who: shelf for who, shelf in self._own.items() if who in viewers}
                self._outdated &= viewers
                async with then_resting(_REST, most=_LONGEST_REST):
                    await self._show(list(self.sockets))
        finally:
            self._refreshing = False

    async def _show(self, sockets: list[LobbySocket]) -> None:
        try:
            await self._read(sockets)
        except Exception as error:
            logger.error("The lobby could not be read: %r", error)
            for socket in sockets:
                await socket.close()
            return
        for count, socket in enumerate(sockets, 1):
            open_tables, live, closest = self._public
            shelves = (open_tables, live, self._own.get(socket.viewer or 0, NO_GAMES))
            if (shelves, closest) == socket.shown:
                continue
            socket.shown = (shelves, closest)
            await socket.send(lobby_text(shelves, closest, socket.lacks(shelves)))
            if count % _AT_A_STRETCH == 0:
                await asyncio.sleep(0)

    async def _read(self, sockets: list[LobbySocket]) -> None:
        """Whoever waited for the lock finds most of it read already."""
        changed_at = self._public_changed_at
        async with self._reading:
            if sockets and self._public_read_at <= changed_at:
                # A stream of newcomers would otherwise have it read without a break.
                await asyncio.sleep(self._rested_at - time.monotonic())
                began = time.monotonic()
                self._public, self._public_read_at = await in_thread(read_public_shelves), began
                self._rested_at = time.monotonic() + min(1, _REST * (time.monotonic() - began))
        viewers = {socket.viewer for socket in sockets if socket.viewer}
        stale = [each for each in viewers if each in self._outdated or each not in self._own]
        for start in range(0, len(stale), _AT_A_STRETCH):
            few = stale[start : start + _AT_A_STRETCH]
            async with self._reading:
                self._outdated.difference_update(few)
                read = await in_thread(partial(read_own_shelves, few))
                self._own |= read


noticeboard = Noticeboard()
