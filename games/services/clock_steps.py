"""Time that counts against nobody: while no process ran, and when the system's clock is set."""

from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from games.base.transactions import writing_unsynced
from games.models import Departure, Job, Presence, Pulse, Room
from games.models.clubs import Match
from games.models.rooms import UNDER_WAY
from games.services.rooms import announce_rooms

#: A longer gap between pulses means that the server was down or asleep, or that the clock was set.
LONGEST_PULSE = timedelta(seconds=5)


def take_pulse() -> None:
    with writing_unsynced():
        now = timezone.now()
        pulse, _ = Pulse.objects.select_for_update().get_or_create(id=1, defaults={"time": now})
        gap, last = now - pulse.time, pulse.time
        pulse.time = now
        pulse.save()
        if abs(gap) <= LONGEST_PULSE:
            return
        rooms = Room.objects.filter(status__in=UNDER_WAY)
        if last < now:
            # A paused room gets its time back when it resumes.
            rooms = rooms.filter(paused_at=None, asked_at__lte=last + LONGEST_PULSE)
        else:
            # One that has moved since the step is on the new time already.
            rooms = rooms.exclude(asked_at__range=(now - LONGEST_PULSE, now))
            _set_back(now, gap)
        timed = list(rooms.exclude(due_at=None, match=None).values_list("id", flat=True))
        rooms.update(**_shifted(gap, "asked_at", "due_at", "paused_at"))
        # Going forward a match's due time stays: a look that comes too early sets the next.
        Match.objects.filter(outcome="").update(**_shifted(gap, "deadline"))
    announce_rooms(timed)


def recall_from_the_future() -> None:
    """Rooms whose wait seems yet to begin, after a step that no pulse saw."""
    now = timezone.now()
    ahead = Room.objects.filter(status__in=UNDER_WAY, paused_at=None)
    ahead = ahead.filter(asked_at__gt=now + LONGEST_PULSE)
    found = list(ahead.values_list("id", "asked_at"))
    for room_id, asked_at in found:
        with writing_unsynced():
            same = ahead.filter(id=room_id, asked_at=asked_at)
            same.update(**_shifted(now - asked_at, "asked_at", "due_at"))
    announce_rooms(room_id for room_id, _asked_at in found)


def _set_back(now: datetime, gap: timedelta) -> None:
    """All else that would wait for the clock to come round again."""
    Match.objects.filter(due_at__gt=now).update(**_shifted(gap, "due_at"))
    Job.objects.filter(stage=Job.Stage.WAITING, due_at__gt=now).update(**_shifted(gap, "due_at"))
    Job.objects.filter(held_until__isnull=False).update(held_until=now + LONGEST_PULSE)
    Presence.objects.update(expires=now + LONGEST_PULSE)
    Departure.objects.filter(time__gt=now).update(**_shifted(gap, "time"))


def _shifted(gap: timedelta, *fields: str) -> dict[str, object]:
    return {field: F(field) + gap for field in fields}
