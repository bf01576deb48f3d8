"""Who may read a club, and who may change it.

A club's row is the lock for its members and its cups. It comes first, then rooms, players, matches.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db.models import QuerySet
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games.base.refusals import Forbidden, NotFound
from games.base.transactions import writing
from games.models import Player
from games.models.clubs import Club, Cup, Member
from games.models.ids import ID_PATTERN
from games.services.announcing import announce_club

_Row = TypeVar("_Row", Club, Cup)


def find_club(club_id: str, *, lock: bool = False) -> Club:
    clubs = Club.objects.select_for_update(no_key=True) if lock else Club.objects.all()
    return _find(clubs, club_id, _("There is no such club. Check the link."))


def find_cup(cup_id: str) -> Cup:
    cups = Cup.objects.select_related("club")
    return _find(cups, cup_id, _("There is no such cup. Check the link."))


@contextmanager
def changing_club(club_id: str) -> Iterator[Club]:
    with writing():
        yield find_club(club_id, lock=True)
        announce_club(club_id)


@contextmanager
def changing_cup(cup_id: str) -> Iterator[Cup]:
    with changing_club(find_cup(cup_id).club_id):
        # Again, since it may have changed while the lock was awaited.
        yield find_cup(cup_id)


def holds_invite(club: Club, invite: str) -> bool:
    return invite.isascii() and constant_time_compare(invite, club.invite)


def require_reader(club: Club, viewer: int | None, invite: str) -> None:
    if not holds_invite(club, invite) and not club.members.filter(player_id=viewer or 0).exists():
        raise shut_out(removed=viewer in removed_from(club))


def removed_from(club: Club) -> set[int]:
    return set(club.removed.values_list("id", flat=True))


class Removed(Forbidden):
    def __init__(self) -> None:
        super().__init__(
            _("An organiser removed you from this club. To come back, ask them for a new link.")
        )


def shut_out(*, removed: bool) -> Forbidden:
    if removed:
        return Removed()
    return Forbidden(
        _("This club is for its members and whoever has its link. Ask a member for the latest one.")
    )


def require_member(club_id: str, player: Player) -> Member:
    if member := Member.objects.filter(club_id=club_id, player=player).first():
        return member
    raise Forbidden(_("Only a member of the club can do that."))


def require_organiser(club_id: str, player: Player) -> None:
    if not Member.objects.filter(club_id=club_id, player=player, organiser=True).exists():
        raise Forbidden(_("Only an organiser of the club can do that."))


def _find(rows: QuerySet[_Row], row_id: str, missing: str) -> _Row:
    if re.fullmatch(ID_PATTERN, row_id) and (found := rows.filter(id=row_id).first()):
        return found
    raise NotFound(missing)
