"""A player's quiet hours, on the clock of their own place."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from games.models.notices import QuietHours

_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])(0[0-9]|1[0-4]):([0-5][0-9])")


class Spell(NamedTuple):
    start: datetime
    end: datetime


def zone_named(name: str) -> tzinfo | None:
    """Such as Europe/Moscow, or UTC+03:00."""
    if offset := _OFFSET.fullmatch(name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(ahead if offset[1] == "+" else -ahead)
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def quiet_spell_at(player_id: int, time: datetime) -> Spell | None:
    """The quiet hours in which that time falls, if it does."""
    hours = QuietHours.objects.filter(player_id=player_id).first()
    if hours is None:
        return None
    zone, day = zone_named(hours.zone) or UTC, timedelta(days=1)
    today = time.astimezone(zone).date()
    for first in (today - day, today):
        last = first if hours.start < hours.end else first + day
        start = datetime.combine(first, hours.start, zone).astimezone(UTC)
        end = datetime.combine(last, hours.end, zone).astimezone(UTC)
        if start <= time < end:
            return Spell(start, end)
    return None
