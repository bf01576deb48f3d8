"""When a bot or a clock acts next."""

from datetime import datetime, timedelta

from django.conf import settings

from games.table import Table

CLOCKS = {"live": timedelta(minutes=1), "daily": timedelta(days=1)}


def next_due(table: Table) -> datetime | None:
    room = table.room
    if room.to_act is None or room.paused_at:
        return None
    seat = table.seats[room.to_act]
    if seat.bot or seat.stand_in:
        return room.asked_at + timedelta(seconds=float(settings.KORCHMA_BOT_DELAY))
    clock = CLOCKS.get(room.options["clock"])
    return room.asked_at + clock if clock else None


def reschedule(table: Table) -> None:
    table.room.due_at = next_due(table)
    table.room.save(update_fields=["asked_at", "paused_at", "due_at"])
