"""Database work for the event loop: one hop, on a connection that stays open.

Channels would queue all of it on one thread and reconnect after each call.
"""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import Error, connection

Result = TypeVar("Result")

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="database")
_tasks: set[asyncio.Task[None]] = set()


async def in_thread(work: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_threads, _run, work)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """The loop holds its tasks weakly, so someone else must."""
    task = asyncio.get_running_loop().create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


def _run(work: Callable[[], Result]) -> Result:
    try:
        return work()
    except Error:
        connection.close()
        raise
