"""Finding out how a map plays.

Each time that someone asks, a job has bots play a few more hunts, so the work stops when nobody is
waiting for it.
"""

import hashlib
import json
import logging
import statistics
import time
from collections import Counter
from datetime import timedelta
from typing import Any

from django.utils import timezone
from typing_extensions import TypedDict

from games import jobs
from games.refusals import RateLimited
from games.rules.ruleset import Json
from hunts.bots.survey import survey_hunts
from hunts.models import Survey
from hunts.rules.country import Rows
from hunts.rules.hunter import Role

logger = logging.getLogger(__name__)

HUNTS = 120
BATCH = 12
#: A batch is killed after this long.
CLAIM = timedelta(seconds=60)
#: It begins no new hunt after so many seconds, so that slow maps take turns with the rest.
_TURN = 2


class Findings(TypedDict):
    done: int
    total: int
    #: The median, with all the hunters' turns added up.
    turns: int | None
    wins: dict[str, float]


def survey_map(
    *,
    rows: Rows,
    tracking: int,
    asker: int | str | None = None,
    house_rules: Json | None = None,
    seats: int | None = None,
) -> Findings:
    """What is known so far. Ask again until `done` reaches `total`.

    `asker` is a player's id or an address, and `house_rules` are a room's other options.
    """
    further = [house_rules or {}, seats] if house_rules or seats else []
    subject = json.dumps([rows, tracking, *further], sort_keys=True)
    digest = hashlib.sha256(subject.encode()).hexdigest()
    hunts = _hunts_of(digest)
    if len(hunts) < HUNTS:
        options = {**(house_rules or {}), "tracking": tracking}
        batch = {"digest": digest, "rows": rows, "options": options, "seats": seats}
        try:
            jobs.run_if_unserved(jobs.enqueue(_play_batch, batch, asker=asker, key=digest))
        except RateLimited:
            logger.info("A survey waits for a place in the queue")
    winners = Counter(role for _, role in hunts if role)
    return {
        "done": len(hunts),
        "total": HUNTS,
        "turns": round(statistics.median(turns for turns, _ in hunts)) if hunts else None,
        "wins": {role: winners[role] / max(1, winners.total()) for role in Role},
    }


def _hunts_of(digest: str) -> list[Any]:
    survey = Survey.objects.filter(digest=digest).first()
    return survey.hunts if survey else []


def _store(hunts: list[Any], *, digest: str, **_asked: object) -> None:
    known = {"hunts": hunts, "updated": timezone.now()}
    Survey.objects.update_or_create(digest=digest, defaults=known)


@jobs.job(seconds=CLAIM.total_seconds(), keep=_store, most_each=8)
def _play_batch(digest: str, rows: Rows, options: Json, seats: int | None) -> list[Any]:
    hunts, began = _hunts_of(digest), time.monotonic()
    table: dict[str, Any] = {"seats": seats} if seats else {}
    for seed in range(len(hunts), min(HUNTS, len(hunts) + BATCH)):
        hunts += survey_hunts(rows, options, [seed], **table)
        if time.monotonic() - began > _TURN:
            break
    return hunts
