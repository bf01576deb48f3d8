"""Reading maps and the hall of hunters."""

import re

from django.db.models import Exists, F, OuterRef, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.models import Seat, Visibility
from games.services.library import Library
from games.services.setups import copy_named
from hunts.maps.builtins import STANDARD
from hunts.maps.generator import generate
from hunts.models import Hunter, Map

MAPS = Library(
    model=Map,
    missing=gettext_lazy("There is no map “%(id)s”."),
    not_yours=gettext_lazy("Only its owner can change a map. Save a copy instead."),
    stale=gettext_lazy(
        "This map has been saved elsewhere since you saw it. Look at it again first."
    ),
    full=gettext_lazy("You have %(most)d maps. Delete one first."),
)
HALL_ROWS = 20
_RANDOM_ID = re.compile(r"random:([0-9]{1,9})")


def require_map(map_id: str) -> Map:
    """A saved map, a room's copy, or for `random:SEED` the generator's, which is stored nowhere."""
    if random := _RANDOM_ID.fullmatch(map_id):
        seed = int(random[1])
        name = _("Wild country %(seed)d") % {"seed": seed}
        return Map(id=map_id, name=name, rows=generate(seed, "medium", 2))
    if copy := copy_named(map_id, "hunt"):
        return Map(id=map_id, **copy["map"])
    return MAPS.require(map_id)


def library(viewer: int | None, page: int) -> tuple[list[Map], bool]:
    """Built-in maps and the viewer's own, then a page of published ones, and if more follow."""
    at_hand, published, more = MAPS.shelves(viewer, page)
    at_hand.sort(key=lambda each: (each.id != STANDARD, each.owner_id is not None))
    return at_hand + published, more


def hall(fates: tuple[str, ...], *, player_id: int | None, own: bool) -> list[Hunter]:
    """The hunters with the most points who met one of these fates."""
    # As `Table.own_seats` tells a friend at a player's screen.
    held_beside = Seat.objects.filter(
        Q(until=None) | Q(until__gte=OuterRef("seat__since")),
        room=OuterRef("hunt_id"),
        player=OuterRef("seat__player"),
        index__lt=OuterRef("seat__index"),
        name="",
    )
    of_a_friend = ~Q(seat__name="") | Q(Exists(held_beside))
    hunters = Hunter.objects.select_related("seat__player").annotate(of_a_friend=of_a_friend)
    if player_id is not None:
        hunters = hunters.filter(seat__player_id=player_id, of_a_friend=False)
        hunters = hunters.exclude(last_seq__lte=F("seat__bot_until"))
    if not own:
        hunters = hunters.filter(hunt__room__visibility=Visibility.PUBLIC)
    hunters = hunters.prefetch_related("trophies").order_by("-points")
    best: list[Hunter] = [each for fate in fates for each in hunters.filter(fate=fate)[:HALL_ROWS]]
    return sorted(best, key=lambda hunter: -hunter.points)[:HALL_ROWS]
