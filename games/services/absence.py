"""Keeping a table going when someone is away: pauses, stand-ins and latecomers."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games import limits
from games.announcing import announce_room
from games.models import Knock, Player, Seat, Status
from games.refusals import Forbidden, Invalid, NotFound, WrongStatus
from games.selectors import presence_at
from games.services.locking import locked, require_host, require_status
from games.services.play import write_move
from games.services.seating import require_character, require_free_seat
from games.services.timing import reschedule
from games.table import Table

#: How long a disconnected player may keep a table with no clock waiting.
PATIENCE = timedelta(minutes=2)
MOST_KNOCKS = 12


def set_paused(*, player: Player, room_id: str, paused: bool) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        room, now = table.room, timezone.now()
        # A host must not strand the others by vanishing, nor put off a defeat for ever.
        any_player = table.contested or room.host_id not in presence_at(table)["players"]
        if paused or not (any_player and player.id in table.people):
            require_host(table, player)
        if paused:
            room.paused_at = room.paused_at or now
        elif room.paused_at:
            room.asked_at, room.paused_at = room.asked_at + (now - room.paused_at), None
        reschedule(table)
        announce_room(table)
        return table


def hand_to_bot(*, player: Player, room_id: str, seat: int) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        absent = table.seat(seat)
        if table.contested:
            raise Forbidden(_("A rated game cannot be handed to a bot. You can resign."))
        if absent.player_id != player.id:
            _require_overdue(table, player, absent)
        return _set_stand_in(table, absent, on=True)


def take_back(*, player: Player, room_id: str, seat: int) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        own = table.seat(seat)
        if own.player_id != player.id:
            raise Forbidden(_("That seat is not yours."))
        return _set_stand_in(table, own, on=False) if own.stand_in else table


def knock(*, player: Player, room_id: str, character: str) -> Table:
    with locked(room_id) as table:
        require_character(table, character)
        require_status(table, Status.PLAYING)
        if not table.game.takes_latecomers:
            raise Forbidden(_("This game cannot be joined once it has begun."))
        if not any(seat.bot for seat in table.seats):
            require_free_seat(table)
        others = table.room.knocks.exclude(player=player).count()
        limits.check_count(others, MOST_KNOCKS, _("%(most)d people are asking to join already."))
        table.room.knocks.update_or_create(player=player, defaults={"character": character})
        announce_room(table)
        return table


def admit(*, player: Player, room_id: str, latecomer: int, seat: int | None) -> Table:
    """As a new character, or into the seat of a bot."""
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        require_host(table, player)
        asked = _knock_of(table, latecomer)
        if seat is None:
            _seat_latecomer(table, asked)
        else:
            _replace_bot(table, table.seat(seat), asked)
        asked.delete()
        announce_room(table)
        return table


def turn_away(*, player: Player, room_id: str, latecomer: int) -> Table:
    """The host says no, or the latecomer thinks better of it."""
    with locked(room_id) as table:
        if player.id != latecomer:
            require_host(table, player)
        _knock_of(table, latecomer).delete()
        announce_room(table)
        return table


def _require_overdue(table: Table, player: Player, absent: Seat) -> None:
    room = table.room
    if player.id not in table.people and player.id != room.host_id:
        raise Forbidden(_("You have no seat here."))
    if table.game.head_to_head or room.options["clock"] != "none":
        raise Forbidden(_("In this room only a seat's own player can hand it to a bot."))
    if room.paused_at:
        raise WrongStatus(_("The game is paused."))
    if absent.index != room.to_act or absent.bot:
        raise Forbidden(_("The table is not waiting for that player."))
    if absent.player_id in presence_at(table)["players"]:
        raise Forbidden(_("That player is connected."))
    if timezone.now() - room.asked_at < PATIENCE:
        raise Forbidden(_("Give them two minutes first."))


def _set_stand_in(table: Table, seat: Seat, *, on: bool) -> Table:
    seat.stand_in, seat.missed = on, 0
    seat.save(update_fields=["stand_in", "missed"])
    reschedule(table)
    announce_room(table)
    return table


def _knock_of(table: Table, latecomer: int) -> Knock:
    if found := table.room.knocks.filter(player_id=latecomer).first():
        return found
    raise NotFound(_("That player is not asking to join."))


def _seat_latecomer(table: Table, asked: Knock) -> None:
    require_free_seat(table)
    index, character, since = len(table.seats), asked.character, table.room.seq + 1
    seat = table.room.seats.create(
        index=index, player_id=asked.player_id, character=character, since=since
    )
    table.seats.append(seat)
    before = table.state()
    step = table.game.join(table.rules, before, character)
    write_move(table, index, {"type": "join", "character": character}, before, step)


def _replace_bot(table: Table, seat: Seat, asked: Knock) -> None:
    if not seat.bot:
        raise Invalid(_("That seat is not a bot's."))
    seat.bot, seat.player_id = "", asked.player_id
    seat.save(update_fields=["bot", "player"])
    if seat.index == table.room.to_act:
        table.room.asked_at = table.room.paused_at or timezone.now()
    reschedule(table)
