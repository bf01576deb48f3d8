"""When a bot or a clock acts next."""

from datetime import datetime

from games.decisions import CLOCKS as CLOCKS
from games.decisions import first_due
from games.table import Table


def next_due(table: Table) -> datetime | None:
    due = first_due(table.room, table.seats)
    return due[0] if due else None


def reschedule(table: Table) -> None:
    table.room.due_at = next_due(table)
    table.room.save(update_fields=["asked_at", "decisions", "paused_at", "overruled", "due_at"])
