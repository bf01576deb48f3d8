"""The library of maps."""

from typing import Any

from games.models import Player
from games.rules.ruleset import Json
from hunts.maps.builtins import builtin_maps
from hunts.maps.file import check_map, read_map
from hunts.models import Map
from hunts.services.map_files import refusing_bad_maps
from hunts.services.selectors import MAPS

MOST_MAPS = 100


def install_builtin_maps(**_signal: Any) -> None:
    for map_id, drawn in builtin_maps().items():
        Map.objects.update_or_create(id=map_id, defaults=drawn)


def add_map(*, player: Player, data: bytes, draft: str | None = None) -> Map:
    with refusing_bad_maps():
        drawn = read_map(data)
    return MAPS.add(player, dict(drawn), most=MOST_MAPS, draft=draft)


def change_map(*, player: Player, map_id: str, changes: Json, revision: int | None = None) -> Map:
    """`changes` holds any of `name`, `rows` and `published`. `revision` is the one last seen."""

    def edit(own: Map) -> Json:
        if changes.keys() <= {"published"}:
            return changes
        with refusing_bad_maps():
            drawn = check_map({"name": own.name, "rows": own.rows} | changes)
        return {**drawn, "published": changes.get("published", own.published)}

    return MAPS.change(player, map_id, revision, edit)


def delete_map(*, player: Player, map_id: str, revision: int | None = None) -> None:
    MAPS.delete(player, map_id, revision)
