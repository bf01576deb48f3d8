"""Putting a job in the queue, and taking it out unrun."""

import json
import secrets
import threading
from datetime import datetime, timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.base import limits
from games.base.refusals import RateLimited
from games.base.transactions import writing
from games.jobs.kinds import Kind
from games.models.jobs import UNFINISHED, Haste, Job
from games.rules.ruleset import Json

THIS_PROCESS = secrets.token_hex(8)
LEASE = timedelta(seconds=5)
#: Unfinished jobs of one kind, so that a flood of one kind shuts no other out.
MOST_OF_A_KIND = 10_000
#: Bytes. Most jobs name only a room, and are not counted by their size.
_SMALL_ARGUMENTS = 200

#: Set when this process's runner may have something new to do.
work_to_do = threading.Event()


def enqueue(
    kind: Kind,
    arguments: Json,
    *,
    asker: int | str | None = None,
    key: str = "",
    due_at: datetime | None = None,
    again: bool = False,
    local: bool = False,
    haste: Haste = Haste.SHORT,
    asked_from: str = "",
) -> Job:
    """It is stored with the caller's transaction, if there is one. Raises RateLimited when full.

    It runs in the caller's language, not before `due_at`, on the share of `asker`: a player's id or
    an address, or else the server. A `local` job needs a file of this process, and no other claims
    it.

    An unfinished job with the same `key` stands for this one, and gets the earlier due time. With
    `again`, one that is running does not, and this one runs after it.

    Heavy work counts to the address of the request that is being answered, or else `asked_from`.
    """
    now = timezone.now()
    new = Job(
        kind=kind.name,
        arguments=arguments,
        key=key,
        asker=str(asker or "")[:64],
        language=translation.get_language() or settings.LANGUAGE_CODE,
        asked_from=(limits.current_address.get() or asked_from) if kind.heavy else "",
        haste=haste,
        heavy=kind.heavy,
        local=local,
        due_at=due_at or now,
        process=THIS_PROCESS if local else "",
        held_until=now + LEASE if local else None,
    )
    with writing():
        if new.due_at <= now:
            transaction.on_commit(work_to_do.set)
        while not (twin := _twin_of(new, again)):
            _require_space(kind, new.asker)
            limits.WORKING.check(new.asked_from)
            if (size := len(json.dumps(arguments))) > _SMALL_ARGUMENTS:
                limits.JOB_BYTES.spend(new.asked_from, size)
            try:
                with transaction.atomic():
                    new.save()
                return new
            except IntegrityError:
                # Another process has just added its twin.
                if not key:
                    raise
        if twin.due_at > new.due_at and not twin.tries:
            Job.objects.filter(id=twin.id).update(due_at=new.due_at)
        return twin


def cancel(kind: Kind, key: str) -> None:
    """One that is running goes on."""
    with writing():
        Job.objects.filter(kind=kind.name, key=key, stage=Job.Stage.WAITING).delete()


def waiting_of(kind: Kind, asker: str) -> list[Job]:
    return list(Job.objects.filter(kind=kind.name, asker=asker, stage=Job.Stage.WAITING))


def queue_is_full() -> RateLimited:
    return RateLimited(_("The server has too much to do. Try again in a minute."), retry_after=60)


def _twin_of(new: Job, again: bool) -> Job | None:
    stages = [Job.Stage.WAITING] if again else UNFINISHED
    twins = Job.objects.filter(kind=new.kind, key=new.key, stage__in=stages)
    # Held until the commit, or it could run now and miss what the caller is writing.
    return (twins.select_for_update() if again else twins).first() if new.key else None


def _require_space(kind: Kind, asker: str) -> None:
    if kind.most_each is None:
        return
    unfinished = Job.objects.filter(kind=kind.name, stage__in=UNFINISHED)
    if asker:
        message = _("You have %(most)d such requests under way. Wait for one to finish.")
        limits.check_count(unfinished.filter(asker=asker).count(), kind.most_each, message)
    if unfinished.count() >= MOST_OF_A_KIND:
        raise queue_is_full()
