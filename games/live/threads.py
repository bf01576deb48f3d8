"""Database work for the event loop: one hop, on a connection that stays open.

Channels would queue all of it on one thread and reconnect after each call.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, connection

Result = TypeVar("Result")

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="database")
# SQLite has one writer anyway, and a connection keeps its cache only while no other writes.
_writers = _threads
if settings.DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    _writers = ThreadPoolExecutor(max_workers=1, thread_name_prefix="moves")
_tasks: set[asyncio.Task[None]] = set()
_this_thread = threading.local()


def in_thread(work: Callable[[], Result], *, moving: bool = False) -> asyncio.Future[Result]:
    outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
    (_writers if moving else _threads).submit(_run, work, outcome)
    return outcome


def on_loop(loop: asyncio.AbstractEventLoop, errand: Callable[[], None]) -> None:
    """From any thread. One of ours takes it back with its result, and so wakes the loop once."""
    errands = getattr(_this_thread, "errands", None)
    if errands is None:
        loop.call_soon_threadsafe(errand)
    else:
        errands.append(errand)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """The loop holds its tasks weakly, so someone else must."""
    task = asyncio.get_running_loop().create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def _run(work: Callable[[], Result], outcome: asyncio.Future[Result]) -> None:
    errands: list[Callable[[], None]] = []
    _this_thread.errands = errands
    try:
        settle = partial(outcome.set_result, work())
    except Exception as error:
        settle = partial(outcome.set_exception, error)
        if isinstance(error, Error):
            with suppress(Error):
                connection.close()

    def finish() -> None:
        for errand in errands:
            errand()
        if not outcome.cancelled():
            settle()

    outcome.get_loop().call_soon_threadsafe(finish)
