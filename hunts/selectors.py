"""Reading maps and the hall of hunters."""

import re

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.models import Visibility
from games.models.rooms import ID_PATTERN
from games.refusals import NotFound
from hunts.maps.builtins import STANDARD
from hunts.maps.generator import generate
from hunts.models import Hunter, Map

PUBLISHED_PER_PAGE = 24
HALL_ROWS = 20
_RANDOM_ID = re.compile(r"random:([0-9]{1,9})")


def require_map(map_id: str) -> Map:
    """A saved map, or for `random:SEED` the generator's, which is stored nowhere."""
    if random := _RANDOM_ID.fullmatch(map_id):
        seed = int(random[1])
        name = _("Wild country %(seed)d") % {"seed": seed}
        return Map(id=map_id, name=name, rows=generate(seed, "medium", 2))
    return require_saved_map(map_id)


def require_saved_map(map_id: str, *, lock: bool = False) -> Map:
    """A private map is unlisted, and its unguessable id is its key."""
    maps = Map.objects.select_for_update() if lock else Map.objects.all()
    if re.fullmatch(ID_PATTERN, map_id) and (found := maps.filter(id=map_id).first()):
        return found
    raise NotFound(_("There is no map “%(map)s”.") % {"map": map_id[:40]})


def library(viewer: int | None, page: int) -> tuple[list[Map], bool]:
    """Built-in maps and the viewer's own, then a page of published ones, and if more follow."""
    maps = Map.objects.select_related("owner").order_by("-updated", "id")
    at_hand = Q(owner=None) | Q(owner_id=viewer)
    first = sorted(maps.filter(at_hand), key=lambda m: (m.id != STANDARD, m.owner_id is not None))
    others = maps.filter(published=True, owner__is_active=True).exclude(at_hand)
    published = list(others[page * PUBLISHED_PER_PAGE :][: PUBLISHED_PER_PAGE + 1])
    shown = published[:PUBLISHED_PER_PAGE]
    return ([] if page else first) + shown, len(published) > len(shown)


def hall(fates: tuple[str, ...], *, player_id: int | None, own: bool) -> list[Hunter]:
    """The hunters with the most points who met one of these fates."""
    hunters: QuerySet[Hunter] = Hunter.objects.select_related("seat__player")
    if player_id is not None:
        hunters = hunters.filter(seat__player_id=player_id)
    if not own:
        hunters = hunters.filter(hunt__room__visibility=Visibility.PUBLIC)
    hunters = hunters.prefetch_related("trophies").order_by("-points")
    best = [each for fate in fates for each in hunters.filter(fate=fate)[:HALL_ROWS]]
    return sorted(best, key=lambda hunter: -hunter.points)[:HALL_ROWS]
