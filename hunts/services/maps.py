"""The library of maps."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games import limits
from games.models import Player
from games.refusals import Forbidden, Stale
from games.rules.ruleset import Json
from games.services.locking import writing_as
from games.transactions import writing
from hunts.map_problems import refusing_bad_maps
from hunts.maps.builtins import builtin_maps
from hunts.maps.reading import check_map, read_map
from hunts.models import Map
from hunts.selectors import require_saved_map

MOST_MAPS = 100


def install_builtin_maps(**_signal: Any) -> None:
    for map_id, drawn in builtin_maps().items():
        Map.objects.update_or_create(id=map_id, defaults=drawn)


def add_map(*, player: Player, data: bytes) -> Map:
    with refusing_bad_maps():
        drawn = read_map(data)
    limits.UPLOADS.spend(player.id)
    with writing_as(player):
        held = player.maps.count()
        limits.check_count(held, MOST_MAPS, _("You have %(most)d maps. Delete one first."))
        return player.maps.create(**drawn)


def change_map(*, player: Player, map_id: str, changes: Json, revision: int | None = None) -> Map:
    """`changes` holds any of `name`, `rows` and `published`. `revision` is the one last seen."""
    with writing():
        own = _own_map(player, map_id, revision)
        with refusing_bad_maps():
            drawn = check_map({"name": own.name, "rows": own.rows} | changes)
        own.name, own.rows = drawn["name"], drawn["rows"]
        own.published, own.updated = changes.get("published", own.published), timezone.now()
        own.revision += 1
        own.save()
        return own


def delete_map(*, player: Player, map_id: str, revision: int | None = None) -> None:
    with writing():
        _own_map(player, map_id, revision).delete()


def _own_map(player: Player, map_id: str, revision: int | None) -> Map:
    """Locked, so that of two saves from one revision the second is refused."""
    found = require_saved_map(map_id, lock=True)
    if found.owner_id != player.id:
        raise Forbidden(_("Only its owner can change a map. Save a copy instead."))
    if revision not in (None, found.revision):
        raise Stale(
            _("This map has been saved elsewhere since you saw it. Look at it again first.")
        )
    return found
