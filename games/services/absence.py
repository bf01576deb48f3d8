"""Keeping a table going when someone is away: pauses, stand-ins, a new host and latecomers."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.base import limits
from games.base.refusals import NotFound, WrongStatus
from games.models import Knock, Player, Seat, Status
from games.rooms import decisions
from games.rooms.permissions import require, require_status
from games.rooms.table import Table
from games.services.announcing import announce_room
from games.services.locking import hold_player, locked
from games.services.resting_bots import require_place_for_bots
from games.services.seating import check_seats_held, require_character
from games.services.steps import take_step
from games.services.timing import reschedule

MOST_KNOCKS = 12


def set_paused(*, player: Player, room_id: str, paused: bool) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        room, now = table.room, timezone.now()
        try:
            require(table, player, "pause" if paused else "resume")
        except WrongStatus:
            return table  # It is so already.
        if room.paused_at is None:
            room.paused_at = now
        else:
            require_place_for_bots(table)
            room.asked_at, room.paused_at = room.asked_at + (now - room.paused_at), None
            # Or a host who pauses again at once would hold the table for ever.
            room.overruled = None if player.id == room.host_id else room.seq
        reschedule(table)
        announce_room(table)
        return table


def hand_to_bot(*, player: Player, room_id: str, seat: int) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        absent = table.seat(seat)
        if absent.stand_in and player.id in table.party:
            return table
        require(table, player, "hand_over", absent)
        return _set_stand_in(table, absent, on=True)


def take_back(*, player: Player, room_id: str, seat: int) -> Table:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        own = table.seat(seat)
        if own.player_id == player.id and not own.stand_in:
            return table
        require(table, player, "take_back", own)
        return _set_stand_in(table, own, on=False)


def take_host(*, player: Player, room_id: str) -> Table:
    with locked(room_id) as table:
        require(table, player, "take_host")
        former, table.room.host_id = table.room.host_id, player.id
        table.room.save(update_fields=["host"])
        announce_room(table, former)
        return table


def knock(*, player: Player, room_id: str, character: str) -> Table:
    with locked(room_id) as table:
        require_character(table, character)
        require(table, player, "knock")
        hold_player(player)
        check_seats_held(player)
        others = table.room.knocks.exclude(player=player).count()
        limits.check_count(others, MOST_KNOCKS, _("%(most)d people are asking to join already."))
        table.room.knocks.update_or_create(player=player, defaults={"character": character})
        announce_room(table)
        return table


def admit(*, player: Player, room_id: str, latecomer: int, seat: int | None) -> Table:
    """As a new character, or into the seat of a bot."""
    with locked(room_id) as table:
        require(table, player, "turn_away")
        asked = _knock_of(table, latecomer)
        if seat is None:
            require(table, player, "admit")
            _seat_latecomer(table, asked)
        else:
            require(table, player, "give_seat", table.seat(seat))
            _replace_bot(table, table.seat(seat), asked)
        asked.delete()
        announce_room(table)
        return table


def turn_away(*, player: Player, room_id: str, latecomer: int) -> Table:
    """The host says no, or the latecomer thinks better of it."""
    with locked(room_id) as table:
        if player.id != latecomer:
            require(table, player, "turn_away")
        _knock_of(table, latecomer).delete()
        announce_room(table)
        return table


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
    index, character, since = len(table.seats), asked.character, table.room.seq + 1
    seat = table.room.seats.create(
        index=index, player_id=asked.player_id, character=character, since=since
    )
    table.seats.append(seat)
    take_step(table, index, {"type": "join", "character": character}, table.state())


def _replace_bot(table: Table, seat: Seat, asked: Knock) -> None:
    seat.former_bot, seat.bot_until = seat.bot, table.room.seq
    seat.bot, seat.player_id = "", asked.player_id
    seat.save(update_fields=["bot", "player", "former_bot", "bot_until"])
    decisions.ask_again(table.room, seat.index, now=timezone.now())
    reschedule(table)
