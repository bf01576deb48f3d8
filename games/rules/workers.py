"""A bounded pool of processes for thinking, so that it never holds up a move."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")


class Workers:
    """Starts its processes when first needed, and again if one is killed."""

    def __init__(self, count: int, niceness: int = 5) -> None:
        self._count, self._niceness = count, niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def submit(self, job: Callable[..., Result], *arguments: Any) -> Future[Result]:
        with self._lock:
            if self._pool is not None:
                try:
                    return self._pool.submit(job, *arguments)
                except BrokenExecutor:
                    self._pool.shutdown(wait=False)
            # A fork would copy the server's sockets and threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._count, context, settle_in, (self._niceness,))
            return self._pool.submit(job, *arguments)


def settle_in(niceness: int = 0) -> None:
    """For a pool's process, which leaves Ctrl+C to its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_parent()


def end_with_parent() -> None:
    """A parent that is killed outright cannot stop its children itself."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
