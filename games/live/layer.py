"""The channel layer for a single process."""

import time

from channels.layers import InMemoryChannelLayer


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """The stock layer scans every group on each send and receive. Once a second is enough."""

    _swept = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept > 1:
            self._swept = time.monotonic()
            super()._clean_expired()
