"""Sitting down and standing up, before the start."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.base import limits
from games.base.parsing import read_text
from games.base.refusals import CharacterTaken, Invalid, NotFound, Stale
from games.catalogue import Game
from games.models import Player, Seat, Status
from games.models.players import LONGEST_NAME
from games.models.rooms import Manager
from games.notices import rooms as room_notices
from games.rooms.permissions import require, require_status
from games.rooms.table import Table
from games.services.announcing import announce_room
from games.services.arrivals import arrive
from games.services.locking import hold_player, locked

#: In unfinished rooms, for one player.
_MOST_SEATS = 600
#: In one room. Beyond it, the one who was removed first may come back.
_MOST_EXCLUDED = 50


def take_seat(
    *,
    player: Player,
    room_id: str,
    character: str,
    salt: str = "",
    bot: str | None = None,
    name: str = "",
) -> Table:
    name = name and read_text(name, what=_("The name"), longest=LONGEST_NAME)
    with locked(room_id) as table:
        require_character(table, character)
        require(table, player, "add_bot" if bot else "sit")
        hold_player(player)
        check_seats_held(player)
        _require_untaken(table, character)
        seat = Seat(room=table.room, index=len(table.seats), character=character)
        if bot:
            seat.bot = bot
        else:
            seat.player, seat.salt, seat.name = player, salt, name
        seat.save()
        table.seats.append(seat)
        table.room.asked_at = timezone.now()
        table.room.save(update_fields=["asked_at"])
        room_notices.sat_down(table, seat)
        announce_room(table)
        return table


def change_seat(
    *,
    player: Player,
    room_id: str,
    seat: int,
    character: str | None,
    salt: str | None,
    seat_id: int | None = None,
) -> Table:
    with locked(room_id) as table:
        own = _seat_meant(table, seat, seat_id)
        require(table, player, "change_seat", own)
        if character is not None and character != own.character:
            require_character(table, character)
            _require_untaken(table, character)
            own.character = character
        own.salt = own.salt if salt is None else salt
        own.save(update_fields=["character", "salt"])
        if table.room.manager == Manager.CUP:
            if salt is not None:
                arrive(table, own)
        elif own.expected:
            own.expected = False
            own.save(update_fields=["expected"])
            room_notices.sat_down(table, own)
        announce_room(table)
        return table


def free_seat(*, player: Player, room_id: str, seat: int, seat_id: int | None = None) -> Table:
    with locked(room_id) as table:
        leaving = _seat_meant(table, seat, seat_id)
        require(table, player, "free_seat", leaving)
        remove_seats(table, [leaving])
        if leaving.player_id not in (None, player.id):
            exclusions = table.room.exclusions
            exclusions.get_or_create(player_id=leaving.player_id)
            for oldest in exclusions.order_by("-id")[_MOST_EXCLUDED:]:
                oldest.delete()
        announce_room(table, leaving.player_id)
        return table


def allow_back(*, player: Player, room_id: str, removed: int) -> Table:
    with locked(room_id) as table:
        require(table, player, "allow_back")
        if not table.room.exclusions.filter(player_id=removed).delete()[0]:
            raise NotFound(_("That player is not kept out of this room."))
        announce_room(table)
        return table


def remove_seats(table: Table, leaving: list[Seat]) -> None:
    table.seats = [seat for seat in table.seats if seat not in leaving]
    Seat.objects.filter(id__in=[seat.id for seat in leaving]).delete()
    # One at a time and from the top, so that no two ever share an index.
    for index, seat in enumerate(table.seats):
        if seat.index != index:
            seat.index = index
            seat.save(update_fields=["index"])


def require_character(table: Table, character: str) -> None:
    require_character_of(table.game, character)


def require_character_of(game: Game, character: str) -> None:
    if character not in game.characters:
        message = _("There is no character “%(character)s”. Choose from: %(known)s.")
        known = ", ".join(game.characters)
        raise Invalid(message % {"character": character[:40], "known": known})


def check_seats_held(player: Player) -> None:
    held = player.seats.filter(playing=True).count()
    limits.check_count(held, _MOST_SEATS, _("You hold %(most)d seats already. Leave a room first."))


def _seat_meant(table: Table, index: int, seat_id: int | None) -> Seat:
    """Seats move up, so a request can name by its id the one that it means."""
    require_status(table, Status.WAITING)
    if seat_id is not None and (index, seat_id) not in [(s.index, s.id) for s in table.seats]:
        raise Stale(_("The seats have just changed, so nothing was done. Look again."))
    return table.seat(index)


def _require_untaken(table: Table, character: str) -> None:
    if table.game.characters_are_unique and any(s.character == character for s in table.seats):
        raise CharacterTaken(_("Someone at this table has chosen that character already."))
