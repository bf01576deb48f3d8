"""The channel layer for a single process."""

import time

from channels.layers import InMemoryChannelLayer

from games.rules.ruleset import Json


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """The stock layer scans every group on each send and receive. Once a second is enough."""

    _swept = 0.0

    async def group_send(self, group: str, message: Json) -> None:
        # The stock one makes a task for each member, and a group here has one: the hub.
        for channel in tuple(self.groups.get(group, ())):
            await self.send(channel, message)

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept > 1:
            self._swept = time.monotonic()
            super()._clean_expired()
