"""Which rooms a process acts in next, for bots and clocks, with a fair share for each host."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.utils import timezone

from games.base.transactions import writing
from games.models import Room

#: If its process dies while a bot thinks, another takes the room up after this long.
CLAIM = timedelta(seconds=10)
_MOST_LOOKED_AT = 100


def claim_due_rooms(*, most: int, busy: Collection[str] = ()) -> tuple[list[str], datetime | None]:
    """The rooms that this process must act in now, and when the next one falls due.

    It acts in one of a host's rooms at a time, so nobody's bots fill both thinking processes, and
    hosts take turns however many rooms each has.
    """
    now = timezone.now()
    hosts = set(Room.objects.filter(id__in=busy).values_list("host_id", flat=True)) - {None}
    timed = Room.objects.filter(due_at__isnull=False).exclude(id__in=busy)
    soonest = timed.exclude(host_id__in=hosts).order_by("due_at")
    found = list(soonest.values_list("id", "host_id", "due_at")[:_MOST_LOOKED_AT])
    claimed: list[str] = []
    for room_id, host_id, due_at in found:
        assert due_at is not None
        if due_at > now or len(claimed) == most:
            return claimed, due_at
        if host_id is None or host_id not in hosts:
            with writing():
                if Room.objects.filter(id=room_id, due_at=due_at).update(due_at=now + CLAIM):
                    claimed.append(room_id)
                    hosts.add(host_id)
    # One host's rooms may have hidden the others', so look again at once.
    return claimed, now if len(found) == _MOST_LOOKED_AT else None
