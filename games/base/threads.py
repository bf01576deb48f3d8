"""Database work for the event loop: one hop, on a connection that stays open.

Channels would queue all of it on one thread and reconnect after each call.
"""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from math import inf
from typing import Any, TypeVar

from django.db import Error, connection
from django.utils import translation

from games.base.transactions import InRoom, attempt_together, writer_if_free
from games.rules.workers import plain_error

_logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Errand = Callable[[], None]
Job = tuple[Callable[[], Any], asyncio.Future[Any]]

MOST_IN_A_BATCH = 100

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="database")
_tasks: set[asyncio.Task[None]] = set()
_this_thread = threading.local()


class MoveQueue:
    """SQLite has one writer, so moves take turns on one thread.

    Those that are waiting go over together and share a commit, with its wait for the disk.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="moves")
        self._waiting: list[Job] = []
        self._busy = False
        #: The server's, once it has queued anything.
        self.loop: asyncio.AbstractEventLoop | None = None

    def add(self, job: Job) -> None:
        self._waiting.append(job)
        if not self._busy:
            self._busy = True
            self.loop = asyncio.get_running_loop()
            self.loop.call_soon(self._send_batch)

    def _send_batch(self) -> None:
        batch, self._waiting = self._waiting[:MOST_IN_A_BATCH], self._waiting[MOST_IN_A_BATCH:]
        self._busy = bool(batch)
        if batch:
            self._thread.submit(_run, batch, self._send_batch)


# PostgreSQL has many writers, and joins their syncs itself.
_moves = MoveQueue() if connection.vendor == "sqlite" else None


def in_thread(
    work: Callable[[], Result], *, moving: bool = False, room_id: str | None = None
) -> asyncio.Future[Result]:
    """Work that is `moving` shares a commit. If it names the room that it locks, also the reads."""
    outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
    if moving and _moves:
        _moves.add((InRoom(room_id, work) if room_id else work, outcome))
    else:
        _threads.submit(_run, [(work, outcome)])
    return outcome


def with_other_moves(room_id: str, work: Callable[[], Result]) -> Result:
    """From a request's thread: if it must wait, it shares the commit of the moves that do."""
    if _moves is None or _moves.loop is None or not _moves.loop.is_running():
        return work()
    with writer_if_free() as free:
        if free:
            return work()
    translated = translation.override(translation.get_language())(work)

    async def queued() -> Result:
        return await in_thread(translated, moving=True, room_id=room_id)

    return asyncio.run_coroutine_threadsafe(queued(), _moves.loop).result()


def on_loop(loop: asyncio.AbstractEventLoop, errand: Errand) -> None:
    """From any thread. One of ours takes it back with its results, and so wakes the loop once."""
    errands = getattr(_this_thread, "errands", None)
    if errands is None:
        loop.call_soon_threadsafe(errand)
    else:
        errands.append(errand)


@asynccontextmanager
async def then_resting(times: float, *, least: float = 0, most: float = inf) -> AsyncIterator[None]:
    """Rests so many times as long as the work took, so that it leaves moves most of the loop."""
    began = time.monotonic()
    yield
    await asyncio.sleep(min(most, max(least, times * (time.monotonic() - began))))


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """The loop holds its tasks weakly, so someone else must."""
    task = asyncio.get_running_loop().create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def _run(jobs: list[Job], *afterwards: Errand) -> None:
    errands: list[Errand] = []
    _this_thread.errands = errands
    works = [work for work, _outcome in jobs]
    for (_work, outcome), (result, error) in zip(jobs, attempt_together(works), strict=True):
        if error is None:
            errands.append(partial(_settle, outcome, outcome.set_result, result))
        else:
            errands.append(partial(_settle, outcome, outcome.set_exception, plain_error(error)))
            if isinstance(error, Error):
                with suppress(Error):
                    connection.close()
    jobs[0][1].get_loop().call_soon_threadsafe(_do, [*errands, *afterwards])


def _settle(outcome: asyncio.Future[Any], settle: Callable[[Any], None], value: object) -> None:
    if not outcome.cancelled():
        settle(value)


def _do(errands: list[Errand]) -> None:
    for errand in errands:
        try:
            errand()
        except Exception:
            # The last errand sends the next batch of moves.
            _logger.exception("An errand on the event loop failed")
