"""Where rates are counted: in this process, and on Redis as well if there is one."""

import logging
import threading
import time
from collections import defaultdict
from functools import cache
from typing import Any, cast

from django.core.cache import caches
from django.core.cache.backends.base import BaseCache
from limits.storage import RedisStorage

logger = logging.getLogger(__name__)

#: For each rate, so that a flood of one cannot push out another's counts.
_MOST_KEYS = 10_000
#: Seconds for which a Redis that failed is left alone, or every request would wait for it.
_RESPITE = 2


class _InMemory:
    """By a clock that nobody can set back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        #: By rate and key: when the window ends, and its total.
        self._rates: defaultdict[str, dict[str, tuple[float, int]]] = defaultdict(dict)

    def count(self, rate: str, key: str, seconds: int, more: int) -> int:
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


class Counters(BaseCache):
    """Django chooses and clears it as a cache. Its LOCATION is Redis's address, or empty."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._redis = _redis_at(location) if location else None

    def count(self, rate: str, key: str, seconds: int, more: int) -> int:
        """The total with `more` added, in a window of `seconds` from the first use."""
        own = in_this_process.count(rate, key, seconds, more)
        return max(own, self._redis.count(rate, key, seconds, more)) if self._redis else own

    def reach(self) -> None:
        """Raises whatever keeps Redis from answering."""
        if self._redis:
            self._redis.storage.get("start")

    def clear(self) -> None:
        in_this_process.clear()
        if self._redis:
            self._redis.storage.reset()


def counters() -> Counters:
    return cast(Counters, caches["limits"])


class _OnRedis:
    def __init__(self, url: str) -> None:
        self.storage = RedisStorage(
            url, key_prefix="korchma:rate", socket_timeout=1, socket_connect_timeout=1
        )
        self._away_until = 0.0

    def count(self, rate: str, key: str, seconds: int, more: int) -> int:
        if time.monotonic() < self._away_until:
            return 0
        key = f"{rate}:{key}"
        try:
            return self.storage.incr(key, seconds, more) if more else self.storage.get(key)
        except self.storage.base_exceptions as error:
            self._away_until = time.monotonic() + _RESPITE
            logger.warning("Each process counts rates by itself while Redis is away: %r", error)
            return 0


@cache
def _redis_at(location: str) -> _OnRedis:
    """Django makes a cache anew for each request."""
    return _OnRedis(location)
