"""`/ws/rooms/{id}`: the room first, then every move in order."""

import asyncio
from functools import partial
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _

from games.base import rows
from games.base.hub import room_topic
from games.base.parsing import read_form
from games.base.refusals import NoPlayer, NotFound, RefusalError
from games.base.threads import spawn
from games.live import standings
from games.live.asides import Asides
from games.live.presence import presence_leases
from games.live.socket import NO_SUCH_ROOM, Socket
from games.models import Room
from games.rooms.forms import MoveForm
from games.rooms.selectors import moves_after, show_room
from games.rooms.table import read_table
from games.rules.ruleset import Json
from games.services.announcing import encode
from games.services.play import make_move


class Progress(NamedTuple):
    """How far along a room is, or a socket that follows it."""

    seq: int
    revision: int


class RoomSocket(Socket):
    def __init__(self) -> None:
        super().__init__()
        self.room_id = ""
        self._sent: Progress | None = None
        self._catching_up: asyncio.Task[None] | None = None
        self._behind = False
        self._hidden = False
        self._asides: Asides | None = None

    async def opened(self) -> None:
        self.room_id = self.scope["url_route"]["kwargs"]["room_id"]
        # Subscribe first, then read, so that no move falls between the two.
        await self.subscribe(room_topic(self.room_id))
        await standings.watch(self.room_id, self)
        try:
            if settings.KORCHMA_BULLETINS_CAN_BE_LOST:
                self._asides = Asides(self.room_id)
                await self.ask(self._asides.start)
            progress, texts = await self.ask(self._read_news)
        except RefusalError as refusal:
            await self.refuse(refusal)
            await self.end(NO_SUCH_ROOM if isinstance(refusal, NotFound) else 1000)
        await self.send(texts[0])
        self._sent = progress
        presence_leases.arrive(self.room_id, self.viewer)
        if self._behind:
            self._catch_up()

    def closed(self) -> None:
        standings.stop_watching(self.room_id, self)
        if self._sent is not None:
            self._note_hidden(False)
            presence_leases.depart(self.room_id, self.viewer)

    async def handle(self, message: Json) -> None:
        if message["type"] == "move":
            await self.ask(partial(self._move, message), moving=True, room_id=self.room_id)
        elif message["type"] == "ping":
            self._note_hidden(message.get("hidden") is True)
            await self._answer_ping(message)
        else:
            raise self.unknown_message(message)

    async def on_own_bulletin(self, bulletin: Json) -> None:
        sent, kind = self._sent, bulletin["kind"]
        if sent is None:
            self._behind = True
        elif kind == "aside":
            if self._asides is None or self._asides.is_news(bulletin["text"]):
                await self.send(bulletin["text"])
        elif bulletin["seq"] > sent.seq or bulletin["revision"] > sent.revision:
            progress = Progress(bulletin["seq"], bulletin["revision"])
            expected = Progress(sent.seq + (kind == "move"), sent.revision + (kind == "room"))
            if progress == expected and self._catching_up is None:
                self._sent = progress
                await self.send(bulletin["own"].get(str(self.viewer), bulletin["text"]))
            else:
                self._catch_up()

    async def show_standing(self, seq: int, text: str) -> None:
        # Never before its move, which a socket that is catching up may not have been sent.
        if self._sent and self._sent.seq >= seq and self._catching_up is None:
            await self.send(text)

    def _note_hidden(self, hidden: bool) -> None:
        if self.viewer and hidden != self._hidden:
            self._hidden = hidden
            presence_leases.note_hidden(self.room_id, self.viewer, hidden=hidden)

    async def _answer_ping(self, ping: Json) -> None:
        asides = self._asides
        progress, missed = await self.ask(
            lambda: (self._read_progress(), asides and asides.read_missed())
        )
        if asides and missed:
            for text in asides.catch_up(missed):
                await self.send(text)
        if progress != self._sent:
            await asyncio.shield(self._catch_up())
        await self.pong(ping, progress.seq)

    def _catch_up(self) -> asyncio.Task[None]:
        """Bulletins can be lost or overtaken, and then the database has to be asked."""
        self._behind = True
        if self._catching_up is None:
            self._catching_up = spawn(self._send_news())
        return self._catching_up

    async def _send_news(self) -> None:
        try:
            while self._behind:
                self._behind = False
                self._sent, texts = await self.ask(self._read_news)
                for text in texts:
                    await self.send(text)
        except RefusalError:
            await self.close()
        finally:
            self._catching_up = None

    def _read_news(self) -> tuple[Progress, list[str]]:
        table, sent = read_table(self.room_id), self._sent
        progress = Progress(table.room.seq, table.room.revision)
        texts = []
        if sent is not None:
            moves = moves_after(table, self.viewer, sent.seq, progress.seq - sent.seq)
            texts = [encode("move", move) for move in moves]
        if sent is None or sent.revision != progress.revision:
            texts.append(encode("room", show_room(table, self.viewer)))
        return progress, texts

    def _read_progress(self) -> Progress:
        for room in rows.select(Room, without=("options", "decisions"), id=self.room_id):
            return Progress(room.seq, room.revision)
        raise NotFound(_("There is no such room. Check the link."))

    def _move(self, message: Json) -> None:
        form = read_form(MoveForm, message)
        if self.player is None:
            raise NoPlayer(_("You are only watching. Take a seat to play."))
        make_move(
            player=self.player,
            room_id=self.room_id,
            seq=form.seq,
            action=form.as_action(),
            seat=form.seat,
            sent_from=self.address,
        )
