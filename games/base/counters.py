"""Where rates are counted: in this process, and on Redis as well if there is one."""

import logging
import math
import threading
import time
from collections import defaultdict
from functools import cache

from django.conf import settings

logger = logging.getLogger(__name__)

#: For each rate, so that a flood of one cannot push out another's counts.
_MOST_KEYS = 10_000
#: Seconds for which a Redis that failed is left alone, or every request would wait for it.
_RESPITE = 2


class _InMemory:
    """The store in `limits` goes by the wall clock, and scans all its keys every 10 ms."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        #: By rate and key: when the window ends, and its total.
        self._rates: defaultdict[str, dict[str, tuple[float, int]]] = defaultdict(dict)

    def count(self, rate: str, key: str, seconds: int, more: int) -> int:
        """The total with `more` added, in a window of `seconds` from the first use."""
        now = time.monotonic()
        with self._lock:
            windows = self._rates[rate]
            # A rate's windows are equally long, so the oldest is the first to end.
            while oldest := next(iter(windows.items()), None):
                if len(windows) <= _MOST_KEYS and oldest[1][0] > now:
                    break
                del windows[oldest[0]]
            ends, total = windows.get(key, (now + seconds, 0))
            if more:
                windows[key] = (ends, total + more)
            return total + more

    def clear(self) -> None:
        with self._lock:
            self._rates.clear()


in_this_process = _InMemory()


def count_everywhere(rate: str, key: str, seconds: int, more: int) -> int:
    own = in_this_process.count(rate, key, seconds, more)
    if not settings.REDIS_URL:
        return own
    shared = redis().count(rate, key, seconds, more)
    # Redis lacks whatever was counted while it was away.
    return max(own, shared) if time.monotonic() < redis().away_until + seconds else shared


class _OnRedis:
    def __init__(self, url: str) -> None:
        # Only here, since it is large and most servers have no Redis.
        from limits.storage import RedisStorage

        self.storage = RedisStorage(
            url, key_prefix="korchma:rate", socket_timeout=1, socket_connect_timeout=1
        )
        self.away_until = -math.inf

    def count(self, rate: str, key: str, seconds: int, more: int) -> int:
        if time.monotonic() < self.away_until:
            return 0
        key = f"{rate}:{key}"
        try:
            return self.storage.incr(key, seconds, more) if more else self.storage.get(key)
        except self.storage.base_exceptions as error:
            self.away_until = time.monotonic() + _RESPITE
            logger.warning("Each process counts rates by itself while Redis is away: %r", error)
            return 0


@cache
def redis() -> _OnRedis:
    return _OnRedis(settings.REDIS_URL)
