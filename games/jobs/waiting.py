"""A request that needs a job's result for its answer."""

import threading
import time
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _

from games.base.refusals import RefusalError, ServerError
from games.base.transactions import writing
from games.jobs import claims
from games.jobs.kinds import Kind
from games.jobs.queue import enqueue, queue_is_full
from games.jobs.runner import run, runner
from games.models.jobs import ENDED, Haste, Job
from games.rules.ruleset import Json

#: Each holds one of the server's 16 threads for pages, and most must stay free.
_waiters = threading.BoundedSemaphore(6)
#: Seconds that it waits for its turn, beyond the job's own limit.
_PATIENCE = 60
_POLL = 0.25


def result_of(
    kind: Kind,
    arguments: Json,
    *,
    asker: int | str | None,
    key: str = "",
    local: bool = False,
    haste: Haste = Haste.SHORT,
) -> Any:
    """Waits for it, so it is never called in a transaction. Raises the refusal that it raised."""
    if not _waiters.acquire(blocking=False):
        raise queue_is_full()
    try:
        job = enqueue(kind, arguments, asker=asker, key=key, local=local, haste=haste)
        job = _ended(job, time.monotonic() + kind.seconds + _PATIENCE)
    finally:
        _waiters.release()
    if job.refusal:
        status, told = job.refusal
        for refusal in RefusalError.__subclasses__():
            if (refusal.status, refusal.code) == (status, told["code"]):
                raise refusal(**{name: told[name] for name in told if name != "code"})
    if job.stage == Job.Stage.FAILED:
        raise ServerError(_("The server could not finish that. Try again later."))
    return job.result


def run_if_unserved(job: Job) -> None:
    """With no server, as in a command or a test, nothing else would run it."""
    if not runner.started and claims.claim(job, timedelta(seconds=claims.kind_of(job).seconds)):
        run(job)


def _ended(job: Job, deadline: float) -> Job:
    while time.monotonic() < deadline:
        run_if_unserved(job)
        with runner.progress:
            job.refresh_from_db()
            if job.stage in ENDED:
                return job
            runner.progress.wait(_POLL)
    if job.local:
        with writing():
            job.delete()
    raise queue_is_full()
