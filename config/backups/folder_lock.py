"""The data folder's lock. It lasts until its process dies, through a suspension too."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management.base import CommandError
from filelock import ReadWriteLock, Timeout

#: Seconds, for a server that is just stopping.
_PATIENCE = 3


@contextmanager
def alone_in_folder(purpose: str) -> Iterator[None]:
    busy = f"A server is using {settings.KORCHMA_DATA}. Stop it, and then {purpose}."
    with _holding(busy, shared=False):
        yield


@contextmanager
def serving_folder(*, shared: bool) -> Iterator[None]:
    busy = (
        f"Another Korchma is serving {settings.KORCHMA_DATA}, or changing it. Stop it, or choose "
        "another folder with --data. Several servers for one site need REDIS_URL."
    )
    with _holding(busy, shared=shared):
        yield


@contextmanager
def _holding(busy: str, *, shared: bool) -> Iterator[None]:
    path = settings.KORCHMA_DATA / "serving.lock"
    try:
        if path.exists() and path.stat().st_size:
            os.truncate(path, 0)  # It holds nothing, so whatever is in it is damage.
        lock = ReadWriteLock(path)
        (lock.acquire_read if shared else lock.acquire_write)(_PATIENCE)
    except Timeout:
        raise CommandError(busy) from None
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot lock {path}: {error}. Check the data folder.") from None
    try:
        yield
    finally:
        lock.release()
