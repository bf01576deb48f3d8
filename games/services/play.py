"""Who may make a move now: a player, a bot, a clock or standing orders."""

import json
from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from games.base import limits
from games.base.refusals import IllegalAction, NotYourTurn, Stale, WrongStatus
from games.models import Move, Player, Seat, Status
from games.models.rooms import Timeout
from games.rooms import decisions
from games.rooms.permissions import PATIENCE, require, require_status
from games.rooms.projection import Moment
from games.rooms.table import Table
from games.rules.ruleset import Action
from games.rules.turns import facing, waiting_seats
from games.services.announcing import announce_room
from games.services.beginning import begin_game
from games.services.ending import award_to_last_left
from games.services.locking import locked
from games.services.resting_bots import require_place_for_bots
from games.services.steps import take_step
from games.services.timing import consult_orders, ordered_action, reschedule

#: After this many decisions by the clock in a row, the bot keeps the seat.
MISSES_ALLOWED = 2


def start_game(*, player: Player, room_id: str, seats: Sequence[int] | None = None) -> Moment:
    """`seats` are the ids of those that the host means to start with."""
    with locked(room_id) as table:
        require(table, player, "start")
        if seats is not None and list(seats) != [seat.id for seat in table.seats]:
            raise Stale(_("Someone has just sat down or stood up. Look again, and then start."))
        require_place_for_bots(table)
        return begin_game(table)


def make_move(
    *,
    player: Player,
    room_id: str,
    seq: int,
    action: Action,
    seat: int | None = None,
    sent_from: str = "",
) -> Moment:
    """`sent_from` is the key of their address."""
    limits.MOVE_BYTES.check(sent_from)
    with locked(room_id) as table:
        _require_running(table)
        meant = _seat_meant(table, player, seq) if seat is None else seat
        decision = _decision_of(table, meant, seq)
        if decision is None or table.seats[decision.seat].player_id != player.id:
            seated = player.id in table.people
            raise NotYourTurn(_("It is not your turn.") if seated else _("You have no seat here."))
        own = table.seats[decision.seat]
        returned = own.stand_in or (own.missed > 0 and table.room.timeout == Timeout.FORFEIT)
        if own.missed or own.stand_in:
            own.missed, own.stand_in = 0, False
            own.save(update_fields=["missed", "stand_in"])
        moment = _act(table, decision, action, Move.By.PLAYER, seat_changed=returned)
    limits.MOVE_BYTES.count(sent_from, moment.stored_bytes)
    return moment


def decide_for_seat(*, room_id: str, seq: int, action: Action, seat: int | None = None) -> Moment:
    """A bot's move: in its own seat, in a seat that it keeps, or because the clock ran out."""
    with locked(room_id) as table:
        _require_running(table)
        room = table.room
        if seat is None and (first := decisions.first_due(room, table.seats)):
            seat = first[1]
        decision = _decision_of(table, seat, seq)
        due_at = decision and decisions.due_at(room, table.seats[decision.seat], decision)
        if not decision or not due_at or due_at > timezone.now():
            raise Stale("The seat was taken back, or given more time, while the bot thought.")
        acting = table.seats[decision.seat]
        if room.timeout == Timeout.FORFEIT:
            return _warn_or_forfeit(table, acting)
        timed_out = not (acting.bot or acting.stand_in)
        if timed_out:
            acting.missed += 1
            acting.stand_in = acting.missed >= MISSES_ALLOWED
            acting.save(update_fields=["missed", "stand_in"])
        if not acting.bot and not room.stood_in:
            room.stood_in = True
            room.save(update_fields=["stood_in"])
        by = Move.By.CLOCK if timed_out else Move.By.BOT
        return _act(table, decision, action, by, seat_changed=timed_out and acting.stand_in)


def follow_orders(*, room_id: str) -> Moment:
    """A player's own move, made by the standing orders that they left."""
    with locked(room_id) as table:
        decision = decisions.due_by_orders(table.room, table.seats, timezone.now())
        if decision is None:
            raise Stale("The orders were withdrawn, or their player answered first.")
        action = ordered_action(table, decision.seat)
        return _act(table, decision, action, Move.By.PLAYER, seat_changed=False)


def resign(*, player: Player, room_id: str, seat: int) -> Moment:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        require(table, player, "resign", table.seat(seat))
        return resign_seat(table, table.seat(seat))


def resign_seat(table: Table, seat: Seat, *, by: Move.By = Move.By.PLAYER) -> Moment:
    seat.until, seat.playing = table.room.seq + 1, False
    seat.save(update_fields=["until", "playing"])
    staying = [each.player_id for each in table.seats if each.player_id and not each.resigned]
    if staying and table.room.host_id == seat.player_id and seat.player_id not in staying:
        table.room.host_id = staying[0]
        table.room.save(update_fields=["host"])
    moment = take_step(table, seat.index, {"type": "resign"}, table.state(), by=by)
    award_to_last_left(table)
    if not table.room.over:
        announce_room(table)
    return Moment(table, moment.move, state=moment.state)


def _warn_or_forfeit(table: Table, seat: Seat) -> Moment:
    """In the place of a bot's move: its clock is wound again, until it has missed too many."""
    seat.missed += 1
    seat.save(update_fields=["missed"])
    if seat.missed >= MISSES_ALLOWED:
        return resign_seat(table, seat, by=Move.By.CLOCK)
    decisions.ask_again(table.room, seat.index, now=timezone.now())
    consult_orders(table, table.state())
    reschedule(table)
    announce_room(table)
    return Moment(table, table.last_move())


def _require_running(table: Table) -> None:
    require_status(table, Status.PLAYING)
    if table.room.paused_at:
        raise WrongStatus(_("The game is paused."))


def _seat_meant(table: Table, player: Player, seq: int) -> int | None:
    """The first of their seats that had a decision at that move."""
    own = table.seats_of(player.id)
    if len(own) < 2:
        return own[0] if own else None
    waiting = decisions.awaited_seats(table.room)
    if 1 <= seq < table.room.seq:
        waiting = waiting_seats(table.rules, table.rules.load(table.move(seq).state))
    return next((seat for seat in waiting if seat in own), None)


def _decision_of(table: Table, seat: int | None, seq: int) -> decisions.Decision | None:
    """None if that seat has none now. Raises Stale unless it stands as it did at `seq`."""
    room = table.room
    found = next((each for each in decisions.decisions_in(room) if each.seat == seat), None)
    if not (found.seq if found else room.seq) <= seq <= room.seq:
        message = _("The game is at move %(now)d, and you answered move %(seen)d.")
        raise Stale(message % {"now": room.seq, "seen": seq})
    return found


def _act(
    table: Table, decision: decisions.Decision, action: Action, by: Move.By, *, seat_changed: bool
) -> Moment:
    room, before = table.room, table.state()
    offered = table.rules.actions(facing(table.rules, before, decision.seat))
    # Python holds true and 1.0 equal to 1, and no action has either.
    if action not in offered or any(isinstance(each, bool | float) for each in action.values()):
        kinds = ", ".join(dict.fromkeys(each["type"] for each in offered))
        message = _("%(action)s is not among the actions on offer (%(kinds)s).")
        raise IllegalAction(message % {"action": _as_text(action)[:120], "kinds": kinds})
    waited = timezone.now() - decisions.asked_at(room, decision)
    # A move carries no `can`, and these two end what the others were last told of it.
    can_changed = room.overruled == room.seq or (waited >= PATIENCE and room.timeout != Timeout.BOT)
    moment = take_step(table, decision.seat, action, before, by=by)
    if (seat_changed or can_changed) and not room.over:
        announce_room(table)
    return moment


def _as_text(action: Action) -> str:
    return json.dumps(action, sort_keys=True, ensure_ascii=False)
