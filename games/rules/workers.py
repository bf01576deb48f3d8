"""Other processes to work in, so that no work holds up a move and any work can be stopped."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from queue import LifoQueue, SimpleQueue
from typing import Any, NoReturn, TypeVar

Result = TypeVar("Result")

#: What a worker may allocate. With the libraries that it maps, it stays under 300 MB.
_MOST_BYTES = 270 * 1024 * 1024
#: What NumPy sets aside and hardly touches, which the cap would count all the same.
_NUMPY_RESERVES = 70 * 1024 * 1024
#: Seconds for a new process's imports, which do not count against its first job.
_LONGEST_START = 60
#: Seconds between looks at whether work is still wanted.
_GLANCE = 0.05


class Worker:
    """One process for one caller at a time. It starts when needed, and again after any end."""

    def __init__(
        self, name: str, niceness: int, prepare: Callable[[], object] | None = None
    ) -> None:
        self._settings = name, niceness, prepare
        self._process: BaseProcess | None = None

    def call(
        self,
        job: Callable[..., Result],
        *arguments: Any,
        seconds: float | None = None,
        unless: Callable[[], bool] | None = None,
    ) -> Result:
        """Raises what the job raised, TimeoutError, or BrokenExecutor if the process died.

        As soon as `unless` holds, the work is stopped with CancelledError.
        """
        new = not (self._process and self._process.is_alive())
        if new:
            self._start()
        try:
            self._pipe.send((job, arguments))
            if new:
                self._receive(_LONGEST_START, unless)
            answer = self._receive(seconds, unless)
        except (TimeoutError, CancelledError):
            self.stop()
            raise
        except (EOFError, OSError):
            self.stop()
            raise BrokenExecutor("The worker's process died.") from None
        result: Result
        result, error = answer
        if isinstance(error, MemoryError):
            # A new process starts with empty caches.
            self.stop()
        if error:
            raise error
        return result

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _receive(self, seconds: float | None, unless: Callable[[], bool] | None) -> Any:
        began = time.monotonic()
        while not self._pipe.poll(_GLANCE if unless else seconds):
            if unless and unless():
                raise CancelledError
            if not unless or (seconds and time.monotonic() - began > seconds):
                raise TimeoutError(f"The worker took over {seconds} s, and was stopped.")
        return self._pipe.recv()

    def _start(self) -> None:
        self.stop()
        # A fork would copy the server's sockets and threads.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end, *self._settings), daemon=True)
        with far_end:
            process.start()
        self._process = process


class Workers:
    """A few of them, taking jobs in the order given. Each job may run for `seconds`."""

    def __init__(
        self, count: int, niceness: int = 5, seconds: float | None = None, name: str = "bots"
    ) -> None:
        self._unstarted, self._seconds = count, seconds
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[..., Any], Any]] = SimpleQueue()
        # The last one used goes first: its caches are warm, and the rest may never have to start.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for _ in range(count):
            self._idle.put(Worker(name, niceness))
        self._lock = threading.Lock()

    def submit(self, job: Callable[..., Result], *arguments: Any) -> Future[Result]:
        outcome: Future[Result] = Future()
        self._jobs.put((outcome, job, arguments))
        with self._lock:
            if self._unstarted:
                self._unstarted -= 1
                threading.Thread(target=self._hand_out, daemon=True).start()
        return outcome

    def _hand_out(self) -> None:
        while True:
            outcome, job, arguments = self._jobs.get()
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(self._call(job, arguments))
                except Exception as error:
                    outcome.set_exception(error)

    def _call(self, job: Callable[..., Result], arguments: Any) -> Result:
        worker = self._idle.get()
        try:
            return worker.call(job, *arguments, seconds=self._seconds)
        finally:
            self._idle.put(worker)


def timed(job: Callable[..., Result], *arguments: Any) -> tuple[Result, int]:
    """In a worker: its result, and the microseconds of the processor that it took."""
    began = time.process_time_ns()
    return job(*arguments), (time.process_time_ns() - began) // 1000


def plain_error(error: BaseException) -> Exception:
    """A future cannot carry StopIteration, and SystemExit would end whoever awaits it."""
    if isinstance(error, Exception) and not isinstance(error, StopIteration):
        return error
    wrapped = RuntimeError(f"The work raised {error!r}")
    wrapped.__cause__ = error
    return wrapped


def settle_in(niceness: int = 0) -> None:
    """For a pool's process, which leaves Ctrl+C to its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority(niceness)
    end_with_parent()


def make_room_for_numpy() -> None:
    """In a worker that is about to load it. Anywhere else it does nothing."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        wanted = _MOST_BYTES + _NUMPY_RESERVES
        if soft == _MOST_BYTES and (hard == resource.RLIM_INFINITY or hard >= wanted):
            resource.setrlimit(resource.RLIMIT_DATA, (wanted, hard))


def give_memory_back() -> None:
    """Python and glibc keep what has been freed, for a next time that may be long in coming."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


def end_at_once() -> NoReturn:
    """For a server that has stopped. Python's own exit can wait for ever on a job's thread.

    All that anyone saw is saved already, and an unfinished job is taken up again.
    """
    sys.stdout.flush()
    os._exit(0)


def end_with_parent() -> None:
    """A parent that is killed outright cannot stop its children itself."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _serve(
    pipe: Connection, name: str, niceness: int, prepare: Callable[[], object] | None
) -> None:
    settle_in()
    _cap_memory()
    if prepare:
        prepare()
    with suppress(EOFError, OSError):
        asked = pipe.recv()
        # Only after its imports, which would take minutes at a low priority on a busy computer.
        _lower_priority(niceness)
        _take_name(name)
        pipe.send(None)
        while True:
            pipe.send(_answer(*asked))
            asked = pipe.recv()


def _lower_priority(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


def _take_name(name: str) -> None:
    """So that `top` tells the workers apart."""
    with suppress(OSError):
        Path("/proc/self/comm").write_text(f"korchma-{name}")


def _answer(job: Callable[..., Any], arguments: Any) -> tuple[Any, Exception | None]:
    try:
        return job(*arguments), None
    except BaseException as error:
        # Its frames would keep alive whatever filled the memory.
        return None, plain_error(error.with_traceback(None))


def _cap_memory() -> None:
    # NumPy would set aside a buffer and a thread for every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > _MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, hard))
