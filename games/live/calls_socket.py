"""`/ws/calls`: the cups' tables that want its player, and again whenever those change."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from django.conf import settings

from games.base.refusals import Unavailable
from games.base.threads import spawn
from games.clubs import shapes
from games.clubs.calls import calls_of, stay_within_call
from games.live.socket import Socket
from games.rules.ruleset import Json
from games.services.announcing import calls_topic, encode

#: Seconds after which a page in sight says so again, and all is read in case a bulletin was lost.
_LONGEST_UNREAD = 10


class CallsSocket(Socket):
    def __init__(self) -> None:
        super().__init__()
        self._calls: list[shapes.Call] | None = None
        self._reading = asyncio.Lock()
        self._minded_at = -float("inf")

    async def opened(self) -> None:
        if self.viewer:
            await self.subscribe(calls_topic(self.viewer))
        await self._show()

    async def on_own_bulletin(self, bulletin: Json) -> None:
        # The hub has other sockets to tell meanwhile.
        spawn(self._show())

    async def handle(self, message: Json) -> None:
        if message["type"] != "ping":
            raise self.unknown_message(message)
        await self.pong(message, 0)
        if not self.viewer or time.monotonic() - self._minded_at < _LONGEST_UNREAD:
            return
        self._minded_at = time.monotonic()
        if self._calls is None or settings.KORCHMA_BULLETINS_CAN_BE_LOST:
            await self._show()
        if self._calls and message.get("hidden") is not True:
            await self.ask(partial(stay_within_call, self.viewer, self._calls))

    async def _show(self) -> None:
        """If the database is away, a later ping tries again."""
        async with self._reading:
            shown, self._calls = self._calls, None
            with suppress(Unavailable):
                self._calls = await self.ask(partial(calls_of, self.viewer or 0))
                if self._calls != shown:
                    await self.send(encode("calls", {"calls": self._calls}))
