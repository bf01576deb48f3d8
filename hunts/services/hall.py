"""The hall of hunters."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.models import Room, Seat, Visibility
from hunts.models import Hunter

HALL_ROWS = 20


def best_hunters(
    wings: dict[str, tuple[str, ...]], *, player_id: int | None, own: bool
) -> dict[str, list[Hunter]]:
    """For each wing, the hunters with the most points who met one of its fates.

    A bot's are in no hall, and a program's only in its own.
    """
    hunters = Hunter.objects.filter(seat__bot="").exclude(last_seq__lte=F("seat__bot_until"))
    if not own:
        # With a join, SQLite would begin with the rooms, and sort all their hunters.
        public = Room.objects.filter(id=OuterRef("hunt_id"), visibility=Visibility.PUBLIC)
        hunters = hunters.filter(Exists(public))
    columns = ("points", "fate", "id")
    if player_id is None:
        # The index has each fate's hunters in order.
        people = hunters.exclude(seat__player__is_program=True).order_by("-points")
        fates = (fate for each in wings.values() for fate in each)
        rows = [
            row
            for fate in fates
            for row in people.filter(fate=fate).values_list(*columns)[:HALL_ROWS]
        ]
    else:
        theirs = _telling_friends(hunters).filter(Q(of_a_friend=False), seat__player_id=player_id)
        rows = list(theirs.values_list(*columns))
    rows.sort(key=lambda row: -row[0])
    best = {
        wing: [key for _points, fate, key in rows if fate in fates][:HALL_ROWS]
        for wing, fates in wings.items()
    }
    shown = _telling_friends(Hunter.objects.select_related("seat__player"))
    found = shown.prefetch_related("trophies").in_bulk(
        [key for each in best.values() for key in each]
    )
    return {wing: [found[key] for key in keys if key in found] for wing, keys in best.items()}


def _telling_friends(hunters: QuerySet[Hunter]) -> QuerySet[Hunter]:
    """With `of_a_friend`, as `Table.own_seats` tells a friend at a player's screen."""
    held_beside = Seat.objects.filter(
        Q(until=None) | Q(until__gte=OuterRef("seat__since")),
        room=OuterRef("hunt_id"),
        player=OuterRef("seat__player"),
        index__lt=OuterRef("seat__index"),
        name="",
    )
    return hunters.annotate(of_a_friend=~Q(seat__name="") | Q(Exists(held_beside)))
