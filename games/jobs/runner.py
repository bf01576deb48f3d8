"""The part of each server process that runs jobs."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import django
from django.db import connection
from django.utils import translation

from games.base import limits
from games.jobs import claims
from games.jobs.queue import work_to_do
from games.models.jobs import Haste, Job
from games.rules.workers import Worker, plain_error, timed

logger = logging.getLogger(__name__)

_WORKERS, _THREADS = 2, 4
#: Light jobs at once, with those that only wait for another host.
_MOST_THREADS = 200
#: Below the bots' 5, and a thirtieth of a core that moves fill. At 19, anything else on the
#: computer would all but stop the work.
_NICENESS = 15
#: Seconds: between looks at the queue, and until an idle worker gives its memory back.
_BEAT, _LONGEST_IDLE = 1.0, 60
#: Seconds of work that are worth the start of another worker.
_A_START = 1
#: Seconds past its limit after which a job that could not be killed is given up for lost.
_GRACE = 5


@dataclass
class _Slot:
    """A place for one job. A heavy job's has a worker."""

    worker: Worker | None
    job: Job | None = None
    since: float = 0
    limit: float = 0
    on_the_network: bool = False


_this_thread = threading.local()


@contextmanager
def on_the_network() -> Iterator[None]:
    """A light job that waits for another host leaves its place and its connection to others."""
    slot: _Slot | None = getattr(_this_thread, "slot", None)
    if slot:
        connection.close()
        slot.on_the_network = True
        work_to_do.set()
    yield


class Runner:
    def __init__(self) -> None:
        self.started = False
        #: Notified whenever a try ends in this process.
        self.progress = threading.Condition()
        self._heavy = [_Slot(Worker("jobs", _NICENESS, django.setup)) for _ in range(_WORKERS)]
        self._light = [_Slot(None) for _ in range(_MOST_THREADS)]
        self._renewed_at = 0.0
        #: While another process needs the memory, no worker is kept idle.
        self.sparing = False

    def start(self) -> None:
        self.started = True
        threading.Thread(target=self._keep_looking, name="jobs", daemon=True).start()

    def heavy_jobs(self) -> list[Job]:
        return [job for slot in self._heavy if (job := slot.job)]

    def _keep_looking(self) -> None:
        # At exit the main thread ends first, and no new worker should be started after that.
        while threading.main_thread().is_alive():
            work_to_do.clear()
            try:
                self._mind_leases()
                self._fill(self._light, heavy=False)
                self._fill(self._heavy, heavy=True)
                self._stop_idle_workers()
            except Exception as error:
                logger.error("The queue of jobs could not be read: %r", error)
                connection.close()
                time.sleep(_BEAT)
            work_to_do.wait(_BEAT)

    def _mind_leases(self) -> None:
        now = time.monotonic()
        if now - self._renewed_at >= _BEAT:
            self._renewed_at = now
            running = [
                job.id
                for slot in (*self._heavy, *self._light)
                if (job := slot.job) and now - slot.since < slot.limit + _GRACE
            ]
            claims.renew_leases(running)
            claims.release_lapsed()

    def _stop_idle_workers(self) -> None:
        since = time.monotonic() - (0 if self.sparing else _LONGEST_IDLE)
        for slot in self._heavy:
            if slot.worker and not slot.job and slot.since < since:
                slot.worker.stop()

    def _fill(self, slots: list[_Slot], *, heavy: bool) -> None:
        for slot in slots:
            if slot.job is None:
                at_work = sum(bool(each.job) and not each.on_the_network for each in slots)
                if at_work >= _THREADS or not (job := _claim_beside(slots, heavy=heavy)):
                    return
                slot.on_the_network = False
                slot.limit = claims.kind_of(job).seconds
                thread = threading.Thread(target=self._occupy, args=(slot, job), daemon=True)
                slot.since, slot.job = time.monotonic(), job
                try:
                    thread.start()
                except RuntimeError:
                    slot.job = None
                    raise

    def _occupy(self, slot: _Slot, job: Job) -> None:
        _this_thread.slot = slot
        try:
            run(job, slot.worker)
        except Exception as error:
            # Its lease will lapse, and then it is tried again.
            logger.error("The end of a job could not be stored: %r", error)
        finally:
            slot.since, slot.job = time.monotonic(), None
            work_to_do.set()
            with self.progress:
                self.progress.notify_all()
            connection.close()


def _claim_beside(slots: list[_Slot], *, heavy: bool) -> Job | None:
    """One long job runs at a time: no short one waits for it, nor it for a stream of those."""
    running = [job.haste for slot in slots if (job := slot.job)]
    order = [Haste.SHORT, Haste.LONG, Haste.AHEAD]
    if not heavy or any(running):
        order = [Haste.SHORT]
    elif running:
        overdue = any(slot.job and time.monotonic() - slot.since > 2 * _A_START for slot in slots)
        order = [Haste.LONG, Haste.AHEAD, *[Haste.SHORT] * overdue]
    return claims.claim_next(heavy=heavy, order=order)


def run(job: Job, worker: Worker | None = None) -> None:
    """One try of a claimed job, in that worker or else on this thread."""
    began = time.monotonic()
    try:
        result = _work_in(worker, job) if worker else _work(job)
        claims.succeed(job, result, time.monotonic() - began)
    except BaseException as error:
        claims.fail(job, plain_error(error), time.monotonic() - began)


def _work_in(worker: Worker, job: Job) -> Any:
    began, kind = time.monotonic_ns(), claims.kind_of(job)
    module = kind.work.__module__
    try:
        result, spent = worker.call(timed, _work_apart, job, module, seconds=kind.seconds)
    except BaseException:
        limits.WORKING.count(job.asked_from, (time.monotonic_ns() - began) // 1000)
        raise
    limits.WORKING.count(job.asked_from, spent)
    if spent > 1_000_000 * _A_START:
        # It would keep much of the memory that such work takes.
        worker.stop()
    return result


def _work(job: Job) -> Any:
    with translation.override(job.language):
        return claims.kind_of(job).work(**job.arguments)


def _work_apart(job: Job, module: str) -> Any:
    """A worker learns only of the kinds that it is given, which keeps it small."""
    import_module(module)
    try:
        return _work(job)
    finally:
        connection.close()


runner = Runner()
