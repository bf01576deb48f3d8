"""Who is connected to a room, by the leases of every process."""

from collections import defaultdict

from django.utils import timezone

from games.models import Presence
from games.rooms import shapes
from games.rooms.table import Table


def presence_at(table: Table) -> shapes.Presence:
    return presences_at([table])[table.room.id]


def presences_at(tables: list[Table]) -> dict[str, shapes.Presence]:
    players: dict[str, set[int]] = defaultdict(set)
    strangers: dict[str, int] = defaultdict(int)
    ids = [table.room.id for table in tables]
    for lease in Presence.objects.filter(room_id__in=ids, expires__gt=timezone.now()):
        players[lease.room_id].update(lease.players)
        strangers[lease.room_id] += lease.strangers
    presences: dict[str, shapes.Presence] = {}
    for table in tables:
        here, party = players[table.room.id], table.party
        watching = strangers[table.room.id] + len(here - party)
        presences[table.room.id] = {"players": sorted(here & party), "watching": watching}
    return presences


def looking_at(room_id: str) -> set[int]:
    """The players who have that room open in a page that is not hidden."""
    leases = Presence.objects.filter(room_id=room_id, expires__gt=timezone.now())
    return {
        player
        for players, hidden in leases.values_list("players", "hidden")
        for player in players
        if player not in hidden
    }
