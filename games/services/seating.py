"""Sitting down and standing up, before the start."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.announcing import announce_room
from games.models import Player, Seat, Status
from games.models.players import LONGEST_NAME
from games.reading import read_text
from games.refusals import CharacterTaken, Forbidden, Invalid, RoomFull
from games.services.locking import locked, require_host, require_status
from games.table import Table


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
        require_status(table, Status.WAITING)
        if bot:
            require_host(table, player)
        require_free_seat(table)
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
        announce_room(table)
        return table


def change_seat(
    *, player: Player, room_id: str, seat: int, character: str | None, salt: str | None
) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.WAITING)
        own = table.seat(seat)
        if own.player_id != player.id:
            raise Forbidden(_("That seat is not yours."))
        if character is not None and character != own.character:
            require_character(table, character)
            _require_untaken(table, character)
            own.character = character
        own.salt = own.salt if salt is None else salt
        own.expected = False
        own.save(update_fields=["character", "salt", "expected"])
        announce_room(table)
        return table


def free_seat(*, player: Player, room_id: str, seat: int) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.WAITING)
        leaving = table.seat(seat)
        if player.id not in (leaving.player_id, table.room.host_id):
            raise Forbidden(_("Only its player or the host can free a seat."))
        remove_seats(table, [leaving])
        announce_room(table, leaving.player_id)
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
    if character not in table.game.characters:
        message = _("There is no character “%(character)s”. Choose from: %(known)s.")
        known = ", ".join(table.game.characters)
        raise Invalid(message % {"character": character[:40], "known": known})


def require_free_seat(table: Table) -> None:
    if len(table.seats) >= table.game.max_seats:
        raise RoomFull(_("Every seat in this room is taken."))


def _require_untaken(table: Table, character: str) -> None:
    if table.game.characters_are_unique and any(s.character == character for s in table.seats):
        raise CharacterTaken(_("Someone at this table has chosen that character already."))
