"""Finding out how an edition plays.

Each time that someone asks, a job has bots play a few more duels, so the work stops when nobody is
waiting for it.
"""

import hashlib
import json
from contextlib import suppress

from django.utils import timezone
from typing_extensions import TypedDict

from duels.editions.trial import TRIAL_DUELS, add_trials, try_edition, unplayed
from duels.models import Trial
from duels.services.edition_files import without
from games import jobs
from games.base.refusals import RateLimited
from games.rules.ruleset import Json

#: Seconds of one batch, so that progress shows and slow editions take turns with the rest.
_TURN = 1.5


class TrialFindings(TypedDict):
    done: int
    total: int
    #: The mean of those that finished.
    turns: float | None
    #: Duels that were given up as too long.
    unfinished: int
    #: Each hero's share of its own duels.
    wins: dict[str, float]
    #: The ids of the cards that no bot has played.
    unplayed: list[str]


def try_out(*, edition: Json, asker: int | str) -> TrialFindings:
    """What is known so far. Ask again until `done` reaches `total`."""
    played = json.dumps(without(edition, "name", "text", "picture"), sort_keys=True)
    digest = hashlib.sha256(played.encode()).hexdigest()
    totals = _totals_of(digest) or {"duels": 0, "unfinished": 0, "heroes": {}}
    if totals["duels"] < TRIAL_DUELS:
        batch = {"digest": digest, "edition": edition}
        # With a full queue, the next asking tries again.
        with suppress(RateLimited):
            jobs.run_if_unserved(jobs.enqueue(_play_batch, batch, asker=asker, key=digest))
    finished = totals["duels"] - totals["unfinished"]
    return {
        "done": totals["duels"],
        "total": TRIAL_DUELS,
        "turns": totals["turns"] / finished if finished else None,
        "unfinished": totals["unfinished"],
        "wins": {
            hero: each["wins"] / each["duels"]
            for hero, each in totals["heroes"].items()
            if each["duels"]
        },
        "unplayed": unplayed(totals) if totals["duels"] else [],
    }


def _totals_of(digest: str) -> Json | None:
    return Trial.objects.filter(digest=digest).values_list("totals", flat=True).first()


def _store(totals: Json, *, digest: str, **_asked: object) -> None:
    known = {"totals": totals, "updated": timezone.now()}
    Trial.objects.update_or_create(digest=digest, defaults=known)


@jobs.job(name="trial", seconds=120, keep=_store, most_each=4)
def _play_batch(digest: str, edition: Json) -> Json:
    before = _totals_of(digest)
    done = before["duels"] if before else 0
    more = try_edition(edition, done, TRIAL_DUELS - done, _TURN)
    return add_trials(before, more) if before else more
