"""Finding out how a map plays.

Bots play a few hunts each time that someone asks, in one process of the lowest priority, so the
work stops when nobody is waiting for it.
"""

import hashlib
import json
import logging
import statistics
import threading
from collections import Counter
from concurrent.futures import Future
from datetime import timedelta

from django.db import connection
from django.utils import timezone
from typing_extensions import TypedDict

from games.rules.workers import Workers
from games.services.locking import writing
from hunts.bots.survey import Outcome, survey_hunts
from hunts.models import Survey
from hunts.rules.country import Rows
from hunts.rules.hunter import Role

logger = logging.getLogger(__name__)

HUNTS = 120
BATCH = 12
CLAIM = timedelta(seconds=60)

_surveyor = Workers(count=1, niceness=19)
_queue = threading.BoundedSemaphore(8)


class Findings(TypedDict):
    done: int
    total: int
    #: The median, with all three hunters' turns added up.
    turns: int | None
    wins: dict[str, float]


def survey_map(*, rows: Rows, tracking: int) -> Findings:
    """What is known so far. Ask again until `done` reaches `total`."""
    digest = hashlib.sha256(json.dumps([rows, tracking]).encode()).hexdigest()
    survey = Survey.objects.filter(digest=digest).first()
    hunts = survey.hunts if survey else []
    if len(hunts) < HUNTS and _queue.acquire(blocking=False):
        started = False
        try:
            if _claim(digest):
                seeds = range(len(hunts), len(hunts) + BATCH)
                batch = _surveyor.submit(survey_hunts, rows, {"tracking": tracking}, seeds)
                batch.add_done_callback(lambda done: _store(digest, hunts, done))
                started = True
        finally:
            if not started:
                _queue.release()
    winners = Counter(role for _, role in hunts if role)
    return {
        "done": len(hunts),
        "total": HUNTS,
        "turns": round(statistics.median(turns for turns, _ in hunts)) if hunts else None,
        "wins": {role: winners[role] / max(1, winners.total()) for role in Role},
    }


def _claim(digest: str) -> bool:
    with writing():
        Survey.objects.get_or_create(digest=digest)
        now = timezone.now()
        free = Survey.objects.filter(digest=digest, claimed_until__lte=now)
        return bool(free.update(claimed_until=now + CLAIM))


def _store(digest: str, earlier: list[object], batch: Future[list[Outcome]]) -> None:
    try:
        hunts = [*earlier, *batch.result()]
        with writing():
            Survey.objects.filter(digest=digest).update(hunts=hunts, claimed_until=timezone.now())
    except Exception as error:
        logger.error("A survey of a map failed: %r", error)
    finally:
        _queue.release()
        connection.close()
