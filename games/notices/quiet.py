"""A player's quiet hours, on the clock of their own place."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from games.models.notices import QuietHours


class Spell(NamedTuple):
    start: datetime
    end: datetime


def quiet_spell_at(player_id: int, time: datetime) -> Spell | None:
    """The quiet hours in which that time falls, if it does."""
    hours = QuietHours.objects.filter(player_id=player_id).first()
    if hours is None:
        return None
    zone, day = ZoneInfo(hours.zone), timedelta(days=1)
    today = time.astimezone(zone).date()
    for first in (today - day, today):
        last = first if hours.start < hours.end else first + day
        start = datetime.combine(first, hours.start, zone).astimezone(UTC)
        end = datetime.combine(last, hours.end, zone).astimezone(UTC)
        if start <= time < end:
            return Spell(start, end)
    return None
