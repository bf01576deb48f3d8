"""`/ws/lobby`: the whole lobby first, and again whenever it changes."""

import logging
import time

from games import shapes
from games.announcing import encode
from games.live.hub import LOBBY_TOPIC, hub
from games.live.socket import Socket
from games.live.threads import in_thread, spawn
from games.rules.ruleset import Json
from games.selectors import my_games, public_lobby

logger = logging.getLogger(__name__)

LONGEST_UNREAD = 30


class LobbySocket(Socket):
    def __init__(self) -> None:
        super().__init__()
        self.mine: list[shapes.Glimpse] | None = None
        self.shown = ""

    async def opened(self) -> None:
        await noticeboard.add(self)

    def closed(self) -> None:
        noticeboard.sockets.discard(self)

    async def handle(self, message: Json) -> None:
        if message["type"] != "ping":
            raise self.unknown_message(message)
        noticeboard.refresh_if_old()
        await self.send(encode("pong", {"seq": 0}))


class Noticeboard:
    """Reads the public lists once for all of this process's lobbies."""

    def __init__(self) -> None:
        self.sockets: set[LobbySocket] = set()
        self._public: dict[str, list[shapes.Glimpse]] | None = None
        self._changes = 0
        self._refreshing = False
        self._read_whole_at = time.monotonic()

    async def add(self, socket: LobbySocket) -> None:
        self.sockets.add(socket)
        await hub.subscribe(LOBBY_TOPIC, self)
        # A newcomer must not be given lists that a notice still on its way would outdate.
        self._public = None
        self._refresh_soon()

    async def hear(self, notice: Json) -> None:
        if notice["listed"]:
            self._public = None
        players = set(notice["players"])
        for socket in self.sockets:
            if socket.viewer in players:
                socket.mine = None
        self._refresh_soon()

    def refresh_if_old(self) -> None:
        """In case a notice was lost."""
        if time.monotonic() - self._read_whole_at > LONGEST_UNREAD:
            self._read_whole_at, self._public = time.monotonic(), None
            for socket in self.sockets:
                socket.mine = None
            self._refresh_soon()

    def _refresh_soon(self) -> None:
        self._changes += 1
        if self.sockets and not self._refreshing:
            self._refreshing = True
            spawn(self._refresh())

    async def _refresh(self) -> None:
        try:
            seen = None
            while seen != self._changes:
                seen = self._changes
                await self._show_all()
        except Exception as error:
            logger.error("The lobby could not be read: %r", error)
            self._public = None
            for socket in tuple(self.sockets):
                await socket.close()
        finally:
            self._refreshing = False

    async def _show_all(self) -> None:
        # Each list is put in place before it is filled, so a notice meanwhile still clears it.
        if (public := self._public) is None:
            public = self._public = {}
            public.update(await in_thread(public_lobby))
        for socket in tuple(self.sockets):
            if (mine := socket.mine) is None:
                mine = socket.mine = []
                mine += await self._games_of(socket.viewer)
            text = encode("lobby", {**public, "mine": mine})
            if text != socket.shown:
                socket.shown = text
                await socket.send(text)

    @staticmethod
    async def _games_of(viewer: int | None) -> list[shapes.Glimpse]:
        return await in_thread(lambda: my_games(viewer)) if viewer else []


noticeboard = Noticeboard()
