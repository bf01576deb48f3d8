"""Finding out how a map or an edition plays, from games between bots.

Each time that someone asks, a job plays a few more, so the work stops when nobody waits for it.
"""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db.models import Model
from django.utils import timezone

from games import jobs
from games.base.refusals import RateLimited
from games.rules.ruleset import Json


@dataclass(frozen=True)
class Playtests:
    """What is known so far of each subject, by its digest."""

    #: It has a `digest` and an `updated`.
    model: type[Model]
    #: The field that holds the results.
    field: str

    def so_far(self, digest: str) -> Any:
        """None before the first batch."""
        found = self.model._default_manager.filter(digest=digest)
        return found.values_list(self.field, flat=True).first()

    def keep(self, results: Any, *, digest: str, **_asked: object) -> None:
        """For the job's `keep`."""
        known = {self.field: results, "updated": timezone.now()}
        self.model._default_manager.update_or_create(digest=digest, defaults=known)


def digest_of(subject: object) -> str:
    """Of all that bears on play, so that works which play alike share their results."""
    return hashlib.sha256(json.dumps(subject, sort_keys=True).encode()).hexdigest()


def play_more(job: jobs.Kind, digest: str, arguments: Json, asker: int | str | None) -> None:
    """`asker` is a player's id or an address. With a full queue, the next asking tries again."""
    with suppress(RateLimited):
        queued = jobs.enqueue(job, {"digest": digest, **arguments}, asker=asker, key=digest)
        jobs.run_if_unserved(queued)
