"""Holding a room or a player still for the length of a change."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from games.base.refusals import NoPlayer
from games.base.transactions import writing
from games.models import Player
from games.rooms.table import Table, read_table


@contextmanager
def locked(room_id: str) -> Iterator[Table]:
    with writing():
        yield read_table(room_id, lock=True)


@contextmanager
def writing_as(player: Player) -> Iterator[None]:
    """For a write that belongs to that player, and to no room that exists yet."""
    with writing():
        hold_player(player)
        yield


def hold_player(player: Player) -> None:
    """Refuse someone who is being deleted or banned, or else put that off until the commit."""
    if not hold_players([player.id]):
        raise NoPlayer(_("This account has just been closed."))


def hold_players(ids: Collection[int]) -> set[int]:
    """Those of them who are still allowed in. Lock a room first, and then its players."""
    # In id order, so that two transactions cannot wait for each other.
    held = Player.objects.select_for_update(no_key=True).filter(id__in=ids).order_by("id")
    return {player_id for player_id, active in held.values_list("id", "is_active") if active}
