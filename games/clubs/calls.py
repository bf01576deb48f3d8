"""The cups' tables that want a player, for whichever page they have open."""

from django.utils import timezone

from games.base.transactions import writing
from games.clubs import shapes
from games.models import Seat, Status
from games.models.visitors import Departure
from games.rooms.projection import iso


def calls_of(player_id: int) -> list[shapes.Call]:
    """Games that have begun come first, and then the nearest deadline."""
    own = Seat.objects.filter(player_id=player_id, playing=True, room__match__outcome="")
    rows = own.order_by("room__status", "room__match__deadline").values_list(
        "room_id", "room__status", "room__options", "expected",
        "room__match__cup_id", "room__match__cup__name", "room__match__deadline",
    )  # fmt: skip
    others_there = Seat.objects.filter(expected=False).exclude(player_id=player_id)
    return [
        {
            "room": room,
            "cup": cup,
            "name": name,
            "status": status,
            "clock": options["clock"],
            "deadline": iso(deadline),
            "here": not expected,
            "awaited": expected and others_there.filter(room_id=room).exists(),
        }
        for room, status, options, expected, cup, name, deadline in rows
    ]


def stay_within_call(player_id: int, calls: list[shapes.Call]) -> None:
    """Whoever said “I am here” and looks at another page has not gone, since it will call them."""
    rooms = [call["room"] for call in calls if call["here"] and call["status"] == Status.WAITING]
    if rooms:
        with writing():
            departures = Departure.objects.filter(room_id__in=rooms, player_id=player_id)
            departures.update(time=timezone.now())
