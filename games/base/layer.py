"""The channel layer for a single process."""

import asyncio
import time

from channels.layers import InMemoryChannelLayer

from games.rules.ruleset import Json


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """The stock layer scans every group on each send and receive. Once a second is enough."""

    _swept = 0.0

    async def group_send(self, group: str, message: Json) -> None:
        # The stock one makes a task for each member, and a group here has one: the hub.
        for channel in tuple(self.groups.get(group, ())):
            # It also copies the message, which nobody here changes.
            self._queue_of(channel).put_nowait((time.time() + self.expiry, message))

    async def receive(self, channel: str) -> Json:
        # The stock one makes a queue for each message.
        self._clean_expired()
        _expires, message = await self._queue_of(channel).get()
        return message

    def _queue_of(self, channel: str) -> asyncio.Queue[tuple[float, Json]]:
        if channel not in self.channels:
            self.channels[channel] = asyncio.Queue(self.get_capacity(channel))
        return self.channels[channel]  # type: ignore[no-any-return]

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept > 1:
            self._swept = time.monotonic()
            super()._clean_expired()
