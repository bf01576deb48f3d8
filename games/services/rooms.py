"""Opening and closing rooms."""

import secrets

from django.utils.translation import gettext as _

from games import limits
from games.announcing import announce_room
from games.catalogue import Game, all_games, find_game
from games.models import Player, Room, Seat, Status
from games.models.rooms import UNDER_WAY
from games.reading import read_form
from games.refusals import Forbidden, Invalid
from games.rules.chance import SECRET_BYTES
from games.rules.ruleset import Json
from games.services.locking import locked, require_host, require_status, writing
from games.services.play import resign_seat
from games.services.seating import remove_seats
from games.table import Table

MOST_OPEN_ROOMS = 100


def open_room(*, player: Player, game: str, visibility: str, options: Json) -> Table:
    chosen = require_game(game)
    options = read_form(chosen.options, options, "options").model_dump()
    setup = chosen.setup(options)
    with writing():
        table = _new_table(player, chosen, visibility, options, setup)
        announce_room(table)
        return table


def open_rematch(*, player: Player, room_id: str) -> str:
    """The id of the one room that follows this one, made by whoever asks first."""
    with locked(room_id) as old:
        require_status(old, Status.FINISHED, Status.ABANDONED)
        room = old.room
        # An imported game's setup is whatever its file said, and must not be played for a rating.
        if room.imported or (player.id not in old.people and player.id != room.host_id):
            raise Forbidden(_("Only someone who played can ask for a rematch."))
        if room.rematch_id is None:
            new = _new_table(player, old.game, room.visibility, room.options, room.setup)
            staying = [seat for seat in old.seats if _comes_again(seat, old)]
            new.seats = [_carry_over(seat, new.room, n) for n, seat in enumerate(staying)]
            room.rematch = new.room
            room.save(update_fields=["rematch"])
            announce_room(new)
            announce_room(old)
        assert room.rematch_id is not None
        Seat.objects.filter(room_id=room.rematch_id, player=player).update(expected=False)
        return room.rematch_id


def _comes_again(seat: Seat, table: Table) -> bool:
    """Not if its player is gone or banned, or resigned it and came back in another."""
    if seat.player is None:
        return bool(seat.bot)
    later = (each for each in table.seats if each.player_id == seat.player_id)
    rejoined = seat.until is not None and any(each.since > seat.until for each in later)
    return seat.player.is_active and not rejoined


def _carry_over(seat: Seat, room: Room, index: int) -> Seat:
    """With no salt: each browser makes a new one when it sees the new commitment."""
    return room.seats.create(
        index=index,
        player_id=seat.player_id,
        name=seat.name,
        character=seat.character,
        bot=seat.bot,
        expected=not seat.bot,
    )


def cancel_room(*, player: Player, room_id: str) -> Table:
    with locked(room_id) as table:
        require_status(table, *UNDER_WAY)
        require_host(table, player)
        if table.room.status == Status.PLAYING and table.contested:
            raise Forbidden(
                _("A rated game cannot be cancelled once it has begun. You can resign.")
            )
        abandon(table)
        return table


def leave_room(*, player: Player, room_id: str) -> Table:
    """Give up every seat there, and the host's role with them."""
    with locked(room_id) as table:
        require_status(table, *UNDER_WAY)
        room = table.room
        own = [seat for seat in table.seats if seat.player_id == player.id and not seat.resigned]
        if room.status == Status.WAITING:
            remove_seats(table, own)
        else:
            for seat in own:
                if not room.over:
                    resign_seat(table, seat)
        if room.host_id == player.id and not room.over:
            # Those who have not come to a rematch yet are the last in line.
            seats = sorted(table.seats, key=lambda seat: seat.expected)
            heirs = [seat.player_id for seat in seats if seat.player_id and not seat.resigned]
            if not heirs:
                abandon(table)
                return table
            room.host_id = heirs[0]
            room.save(update_fields=["host"])
        announce_room(table, player.id)
        return table


def close_room(*, room_id: str) -> None:
    """For the operator."""
    with locked(room_id) as table:
        if not table.room.over:
            abandon(table)


def abandon(table: Table) -> None:
    room = table.room
    room.status, room.to_act, room.due_at, room.paused_at = Status.ABANDONED, None, None, None
    room.save(update_fields=["status", "to_act", "due_at", "paused_at"])
    room.seats.update(playing=False)
    announce_room(table)


def require_game(game: str) -> Game:
    if found := find_game(game):
        return found
    known = ", ".join(each.id for each in all_games())
    message = _("There is no game “%(game)s”. The games are: %(known)s.")
    raise Invalid(message % {"game": game[:40], "known": known})


def _new_table(host: Player, game: Game, visibility: str, options: Json, setup: Json) -> Table:
    limits.check_count(
        Room.objects.filter(host=host, status__in=UNDER_WAY).count(),
        MOST_OPEN_ROOMS,
        _("You host %(most)d unfinished rooms already. Finish or cancel one first."),
    )
    limits.NEW_ROOMS.spend(host.id)
    room = Room.objects.create(
        game=game.id,
        rules=max(game.rulesets),
        visibility=visibility,
        options=options,
        setup=setup,
        host=host,
        secret=secrets.token_hex(SECRET_BYTES),
    )
    return Table(room, [])
