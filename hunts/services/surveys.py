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
from typing import Any, NotRequired

from django.utils import timezone
from typing_extensions import TypedDict

from games import jobs
from games.base.refusals import RateLimited
from games.rules.ruleset import Json
from hunts.maps.survey import survey_hunt, survey_lengths
from hunts.models import Survey
from hunts.rules.country import Rows
from hunts.rules.hunter import Role

logger = logging.getLogger(__name__)

HUNTS = 120
BATCH = 12
#: Enough for a median, when only the length is asked for.
_TIMED_HUNTS = 24
#: A batch is killed after this long. On a busy computer, one hunt can take a minute.
CLAIM = timedelta(minutes=5)
#: It begins no new hunt after so many seconds, so that slow maps take turns with the rest.
_TURN = 2


class Findings(TypedDict):
    done: int
    total: int
    #: The median, with all the hunters' turns added up.
    turns: int | None
    wins: dict[str, float]
    #: The median that people would take, if a number of seats was given.
    minutes: NotRequired[float | None]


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
    With `seats`, so many easy bots play, to tell its length in `minutes` and nothing of its wins.
    """
    further = [house_rules or {}, seats] if house_rules or seats else []
    subject = json.dumps([rows, tracking, *further], sort_keys=True)
    digest = hashlib.sha256(subject.encode()).hexdigest()
    hunts = _hunts_of(digest)
    if len(hunts) < _total_for(seats):
        options = {**(house_rules or {}), "tracking": tracking}
        batch = {"digest": digest, "rows": rows, "options": options, "seats": seats}
        try:
            jobs.run_if_unserved(jobs.enqueue(_play_batch, batch, asker=asker, key=digest))
        except RateLimited:
            logger.info("A survey waits for a place in the queue")
    winners = Counter(hunt[1] for hunt in hunts if hunt[1])
    findings: Findings = {
        "done": len(hunts),
        "total": _total_for(seats),
        "turns": round(statistics.median(hunt[0] for hunt in hunts)) if hunts else None,
        "wins": {role: winners[role] / max(1, winners.total()) for role in Role},
    }
    if seats:
        findings["minutes"] = statistics.median(hunt[2] for hunt in hunts) if hunts else None
    return findings


def _total_for(seats: int | None) -> int:
    return _TIMED_HUNTS if seats else HUNTS


def _hunts_of(digest: str) -> list[Any]:
    survey = Survey.objects.filter(digest=digest).first()
    return survey.hunts if survey else []


def _store(hunts: list[Any], *, digest: str, **_asked: object) -> None:
    known = {"hunts": hunts, "updated": timezone.now()}
    Survey.objects.update_or_create(digest=digest, defaults=known)


@jobs.job(name="survey", seconds=CLAIM.total_seconds(), keep=_store, most_each=8)
def _play_batch(digest: str, rows: Rows, options: Json, seats: int | None) -> list[Any]:
    hunts, began = _hunts_of(digest), time.monotonic()
    last = min(_total_for(seats), len(hunts) + BATCH)
    while len(hunts) < last and time.monotonic() - began < _TURN:
        if seats:
            # Each role goes first once in every three seeds of a call.
            lengths = survey_lengths(rows, options, seats, range(len(hunts), len(hunts) + 3))
            hunts += [(length.turns, None, length.minutes) for length in lengths]
        else:
            hunts.append(survey_hunt(rows, options, len(hunts)))
    return hunts
