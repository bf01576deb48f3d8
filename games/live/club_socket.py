"""`/ws/clubs/{id}` and `/ws/cups/{id}`: the whole of it first, and again whenever it changes."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl

from games.base.hub import hub
from games.base.refusals import RefusalError, Unavailable
from games.base.threads import in_thread, spawn, then_resting
from games.clubs.access import find_club, find_cup, require_reader
from games.clubs.bracket import CupView
from games.clubs.membership import HERE_FOR, mark_here
from games.clubs.overview import ClubView
from games.live.socket import NO_SUCH_ROOM, Socket
from games.rules.ruleset import Json
from games.services.announcing import club_topic, encode

logger = logging.getLogger(__name__)

#: Seconds after which leases are renewed, and all is read again in case a bulletin was lost.
_LONGEST_UNREAD = HERE_FOR.total_seconds() / 3


class ClubSocket(Socket):
    def __init__(self) -> None:
        super().__init__()
        self.cup_id: str | None = None
        self.invite = self._shown = ""
        self._board: _Board | None = None

    async def opened(self) -> None:
        route = self.scope["url_route"]["kwargs"]
        self.cup_id = route.get("cup_id")
        self.invite = dict(parse_qsl(self.scope["query_string"].decode("latin-1"))).get(
            "invite", ""
        )
        try:
            club_id = await self.ask(lambda: self._admit(route.get("club_id", "")))
        except RefusalError as refusal:
            await self.refuse(refusal)
            await self.end(1000 if isinstance(refusal, Unavailable) else NO_SUCH_ROOM)
        self._board = _boards.get(club_id) or _Board(club_id)
        self._board.add(self)

    def closed(self) -> None:
        if self._board:
            self._board.discard(self)

    async def handle(self, message: Json) -> None:
        if message["type"] != "ping":
            raise self.unknown_message(message)
        await self.pong(message, 0)

    async def show(self, view: ClubView | CupView | None) -> None:
        """It is closed once there is no such thing, or its viewer may not read it."""
        text = ""
        with suppress(RefusalError):
            if view:
                shown = view.shown_to(self.viewer, self.invite)
                text = encode("cup" if self.cup_id else "club", shown)
        if not text:
            self.closed()
            await self.close(NO_SUCH_ROOM)
        elif text != self._shown:
            self._shown = text
            await self.send(text)

    def _admit(self, club_id: str) -> str:
        club = find_cup(self.cup_id).club if self.cup_id else find_club(club_id)
        require_reader(club, self.viewer, self.invite)
        return club.id


class _Board:
    """Reads a club and its cups once for all of this process's sockets, while it has any."""

    def __init__(self, club_id: str) -> None:
        self._club_id = club_id
        self._sockets: set[ClubSocket] = set()
        self._changed = asyncio.Event()
        self._leased: set[int] = set()
        self._renewed_at = 0.0
        _boards[club_id] = self
        spawn(self._keep_showing())

    def add(self, socket: ClubSocket) -> None:
        self._sockets.add(socket)
        self._changed.set()

    def discard(self, socket: ClubSocket) -> None:
        self._sockets.discard(socket)
        self._changed.set()

    async def on_bulletin(self, bulletin: Json) -> None:
        self._changed.set()

    async def _keep_showing(self) -> None:
        await hub.subscribe(club_topic(self._club_id), self)
        while self._sockets or self._leased:
            self._changed.clear()
            async with then_resting(5, least=0.25, most=3):
                await self._show_or_close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LONGEST_UNREAD)
        del _boards[self._club_id]
        await hub.unsubscribe(club_topic(self._club_id), self)

    async def _show_or_close(self) -> None:
        try:
            await self._mind_leases()
            await self._show()
        except Exception as error:
            logger.error("A club could not be read: %r", error)
            self._leased = set()
            for socket in list(self._sockets):
                self.discard(socket)
                await socket.close()

    async def _mind_leases(self) -> None:
        here = {socket.viewer for socket in self._sockets if socket.viewer}
        mark = partial(mark_here, club_id=self._club_id)
        if gone := self._leased - here:
            await in_thread(partial(mark, players=gone, here=False))
        if here - self._leased or (here and time.monotonic() - self._renewed_at > _LONGEST_UNREAD):
            self._renewed_at = time.monotonic()
            await in_thread(partial(mark, players=here, here=True))
        self._leased = here

    async def _show(self) -> None:
        sockets = list(self._sockets)
        for cup_id in {socket.cup_id for socket in sockets}:
            view = await in_thread(partial(self._read, cup_id))
            for socket in sockets:
                if socket.cup_id == cup_id and socket in self._sockets:
                    await socket.show(view)
                    await asyncio.sleep(0)

    def _read(self, cup_id: str | None) -> ClubView | CupView | None:
        with suppress(RefusalError):
            return CupView(cup_id) if cup_id else ClubView(self._club_id)
        return None


_boards: dict[str, _Board] = {}
