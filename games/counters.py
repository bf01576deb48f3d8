"""Where rates are counted: atomically, by the `limits` library, in memory or on Redis."""

import logging
import threading
import time
from collections import defaultdict
from functools import cache
from typing import Any, cast

from django.core.cache import caches
from django.core.cache.backends.base import BaseCache
from limits.storage import MemoryStorage, RedisStorage

logger = logging.getLogger(__name__)

#: For each rate, so that a flood of one cannot push out another's counts.
_MOST_KEYS = 10_000
#: Seconds for which a Redis that failed is left alone, or every request would wait for it.
_RESPITE = 2


class Counters(BaseCache):
    """Django chooses and clears it as a cache. Its LOCATION is Redis's address, or empty."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._store = _store_at(location)

    def count(self, rate: str, key: str, seconds: int, more: int) -> int:
        """The total with `more` added, in a window of `seconds` from the first use."""
        return self._store.count(rate, key, seconds, more)

    def reach(self) -> None:
        """Raises whatever keeps Redis from answering."""
        if isinstance(self._store, _OnRedis):
            self._store.storage.get("start")

    def clear(self) -> None:
        self._store.clear()


def counters() -> Counters:
    return cast(Counters, caches["limits"])


class _InMemory:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._rates: defaultdict[str, MemoryStorage] = defaultdict(self._unswept_storage)

    def count(self, rate: str, key: str, seconds: int, more: int) -> int:
        with self._lock:
            storage = self._rates[rate]
            total = storage.incr(key, seconds, more) if more else storage.get(key)
            # A rate's windows are equally long, so the oldest is the first to end.
            while oldest := next(iter(storage.expirations), None):
                if len(storage.expirations) <= _MOST_KEYS and storage.get(oldest):
                    break
                storage.clear(oldest)
            return total

    def clear(self) -> None:
        with self._lock:
            self._rates.clear()

    @staticmethod
    def _unswept_storage() -> MemoryStorage:
        """Unless its `timer` is alive, it starts a thread to scan every key, 100 times a second."""
        storage = MemoryStorage()
        storage.timer.cancel()
        storage.timer = cast(threading.Timer, threading.main_thread())
        return storage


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
            # Better no limit for a moment than no games.
            self._away_until = time.monotonic() + _RESPITE
            logger.warning("A rate could not be counted: %r", error)
            return 0

    def clear(self) -> None:
        self.storage.reset()


@cache
def _store_at(location: str) -> _InMemory | _OnRedis:
    """Django makes a cache anew for each request."""
    return _OnRedis(location) if location else _InMemory()
