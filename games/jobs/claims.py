"""Who runs which job next, and what becomes of it."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Exists, F, Min, OuterRef, Q, QuerySet, Sum
from django.utils import timezone

from games.base import limits
from games.base.refusals import RefusalError
from games.base.transactions import writing, writing_unsynced
from games.jobs.kinds import KINDS, Kind
from games.jobs.kinds import job as job_kind
from games.jobs.queue import LEASE, THIS_PROCESS
from games.models.jobs import Haste, Job

logger = logging.getLogger(__name__)

#: Askers are served in the order of how little time their jobs took in this span.
_RECENTLY = timedelta(minutes=5)
_MOST_ASKERS_WEIGHED = 200
_MOST_JOBS_WEIGHED = 100
_Stage = Job.Stage


def kind_of(job: Job) -> Kind:
    try:
        return KINDS.find(job.kind)
    except ImportError:
        return _unknown


@job_kind(seconds=5, tries=1)
def _unknown(**_arguments: Any) -> None:
    raise LookupError("Its kind cannot be imported. An upgrade may have taken it away.")


def claim_next(*, heavy: bool, order: Sequence[Haste] = tuple(Haste)) -> Job | None:
    """A due job of the first of these hastes that has one."""
    ripe = Job.objects.filter(stage=_Stage.WAITING, heavy=heavy, due_at__lte=timezone.now())
    # Most often there is none, and the rest takes ten times as long to ask.
    waiting = set(ripe.values_list("haste", flat=True).distinct())
    claimed = (_claim_fairly(ripe, heavy, haste) for haste in order if haste in waiting)
    return next(filter(None, claimed), None)


def _claim_fairly(ripe: QuerySet[Job], heavy: bool, haste: Haste) -> Job | None:
    """For the asker who has had least, and who has none of this sort running.

    Of theirs the kind with the shortest limit goes first.
    """
    now = timezone.now()
    running = Job.objects.filter(stage=_Stage.RUNNING, heavy=heavy)
    busy = running.filter(haste=haste).values("asker")
    due = (
        ripe.filter(Q(local=False) | Q(process=THIS_PROCESS), haste=haste)
        # The server's own light jobs are for many people, and need not wait for one another.
        .exclude(asker__in=busy if heavy else busy.exclude(asker=""))
        .exclude(Exists(running.exclude(key="").filter(kind=OuterRef("kind"), key=OuterRef("key"))))
    )
    longest_waiting = due.values_list("asker").annotate(since=Min("due_at")).order_by("since")
    askers = [asker for asker, _since in longest_waiting[:_MOST_ASKERS_WEIGHED]]
    recent = Job.objects.filter(asker__in=askers, heavy=heavy, ended_at__gt=now - _RECENTLY)
    had = dict(recent.values_list("asker").annotate(Sum("seconds")))
    for asker in sorted(askers, key=lambda asker: had.get(asker, 0)):
        oldest = due.filter(asker=asker).order_by("due_at", "id")[:_MOST_JOBS_WEIGHED]
        job = min(oldest, key=lambda each: kind_of(each).seconds, default=None)
        if job and limits.WORKING.is_spent(job.asked_from):
            with writing():
                ripe.filter(asked_from=job.asked_from).update(due_at=now + _RECENTLY)
        elif job and claim(job):
            return job
    return None


def claim(job: Job, span: timedelta = LEASE) -> bool:
    """False if another process was first."""
    lease = {"process": THIS_PROCESS, "held_until": timezone.now() + span}
    with writing():
        waiting = Job.objects.filter(id=job.id, stage=_Stage.WAITING, tries=job.tries)
        job.tries += 1
        return bool(waiting.update(stage=_Stage.RUNNING, tries=job.tries, **lease))


def renew_leases(running: list[int]) -> None:
    """Of those jobs, and of the ones that only this process can run."""
    held = Job.objects.filter(process=THIS_PROCESS, held_until__isnull=False).filter(
        Q(id__in=running) | Q(stage=_Stage.WAITING)
    )
    if held.exists():
        with writing_unsynced():
            held.update(held_until=timezone.now() + LEASE)


def release_lapsed() -> None:
    """A job whose process has died is tried again, if any other can run it."""
    lapsed = Job.objects.filter(held_until__lt=timezone.now())
    for job in lapsed[:20]:
        with writing():
            if lapsed.filter(id=job.id).select_for_update().exists():
                if job.local:
                    _end(Job.objects.filter(id=job.id), _Stage.FAILED, 0)
                else:
                    fail(job, TimeoutError("Its process stopped answering."), 0)


def succeed(job: Job, result: Any, seconds: float) -> None:
    keep = kind_of(job).keep
    with writing():
        stored = None if keep else result
        if _end(_this_try(job), _Stage.DONE, seconds, result=stored) and keep:
            keep(result, **job.arguments)


def fail(job: Job, error: Exception, seconds: float) -> None:
    """A refusal is an answer. After any other error it waits 1, 4, 16… seconds for its next try."""
    with writing():
        if isinstance(error, RefusalError):
            _end(_this_try(job), _Stage.FAILED, seconds, refusal=[error.status, error.as_json()])
            return
        twins = Job.objects.filter(kind=job.kind, key=job.key, stage=_Stage.WAITING)
        if job.tries >= kind_of(job).tries:
            logger.error("The job %s failed for good: %r", job.kind, error)
            _end(_this_try(job), _Stage.FAILED, seconds)
        elif job.key and twins.exists():
            _end(_this_try(job), _Stage.FAILED, seconds)
        else:
            logger.warning("The job %s failed, and will be tried again: %r", job.kind, error)
            now, pause = timezone.now(), min(4 ** (job.tries - 1), kind_of(job).longest_pause)
            again = {"due_at": now + timedelta(seconds=pause)}
            lease = now + LEASE if job.local else None
            _end(_this_try(job), _Stage.WAITING, seconds, held_until=lease, **again)


def _this_try(job: Job) -> QuerySet[Job]:
    """Empty if it was given up for lost, so that a late result is not kept twice."""
    return Job.objects.filter(id=job.id, stage=_Stage.RUNNING, tries=job.tries)


def _end(jobs: QuerySet[Job], stage: Job.Stage, seconds: float, **changes: Any) -> bool:
    ended = {"ended_at": timezone.now(), "seconds": F("seconds") + seconds, "held_until": None}
    return bool(jobs.update(stage=stage, **ended | changes))
