"""The one way in which a game moves on, for people, bots and clocks alike."""

import json
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games import rows
from games.announcing import announce_move, announce_room
from games.models import Move, Player, Room, Seat, Status
from games.projection import Moment
from games.refusals import Forbidden, IllegalAction, NotYourTurn, Stale, TooFewPlayers, WrongStatus
from games.rules.chance import FairChance, join_salts
from games.rules.ruleset import Action, Step
from games.services.locking import locked, require_host, require_status
from games.services.results import record_results
from games.services.timing import next_due
from games.table import Table

#: After this many decisions by the clock in a row, the bot keeps the seat.
MISSES_ALLOWED = 2


def start_game(*, player: Player, room_id: str) -> Moment:
    with locked(room_id) as table:
        require_status(table, Status.WAITING)
        require_host(table, player)
        if len(table.seats) < table.game.min_seats:
            message = _("Seats taken: %(taken)d. This game needs at least %(needed)d.")
            raise TooFewPlayers(
                message % {"taken": len(table.seats), "needed": table.game.min_seats}
            )
        if table.contested and any(seat.expected for seat in table.seats):
            raise TooFewPlayers(_("Your opponent has not come to the rematch yet."))
        table.room.salts = join_salts(seat.salt for seat in table.seats)
        table.room.save(update_fields=["salts"])
        chance = _chance(table.room)
        step = table.rules.start([seat.character for seat in table.seats], chance)
        return write_move(table, None, {"type": "start"}, None, step, chance=chance)


def make_move(*, player: Player, room_id: str, seq: int, action: Action) -> Moment:
    with locked(room_id) as table:
        seat = _seat_to_act(table, seq)
        if seat.player_id != player.id:
            seated = player.id in table.people
            raise NotYourTurn(_("It is not your turn.") if seated else _("You have no seat here."))
        returned = seat.stand_in
        if seat.missed or seat.stand_in:
            seat.missed, seat.stand_in = 0, False
            seat.save(update_fields=["missed", "stand_in"])
        moment = _act(table, seat, action, Move.By.PLAYER)
        if returned:
            announce_room(table)
        return moment


def decide_for_seat(*, room_id: str, seq: int, action: Action, seat: int | None = None) -> Moment:
    """A bot's move: in its own seat, in a seat that it keeps, or because the clock ran out."""
    with locked(room_id) as table:
        acting = _seat_to_act(table, seq)
        due_at = next_due(table)
        if due_at is None or due_at > timezone.now():
            raise Stale("The seat was taken back, or given more time, while the bot thought.")
        timed_out = not (acting.bot or acting.stand_in)
        if timed_out:
            acting.missed += 1
            acting.stand_in = acting.missed >= MISSES_ALLOWED
            acting.save(update_fields=["missed", "stand_in"])
        if not acting.bot and not table.room.stood_in:
            table.room.stood_in = True
            table.room.save(update_fields=["stood_in"])
        moment = _act(table, acting, action, Move.By.CLOCK if timed_out else Move.By.BOT)
        if timed_out and acting.stand_in:
            announce_room(table)
        return moment


def resign(*, player: Player, room_id: str, seat: int) -> Moment:
    with locked(room_id) as table:
        require_status(table, Status.PLAYING)
        if table.seat(seat).player_id != player.id:
            raise Forbidden(_("That seat is not yours."))
        if table.seat(seat).resigned:
            raise IllegalAction(_("That seat has resigned already."))
        return resign_seat(table, table.seat(seat))


def resign_seat(table: Table, seat: Seat) -> Moment:
    seat.until, seat.playing = table.room.seq + 1, False
    seat.save(update_fields=["until", "playing"])
    before = table.state()
    step = table.rules.resign(before, seat.index)
    moment = write_move(table, seat.index, {"type": "resign"}, before, step)
    staying = [each.player_id for each in table.seats if each.player_id and not each.resigned]
    if staying and table.room.host_id == seat.player_id and seat.player_id not in staying:
        table.room.host_id = staying[0]
        table.room.save(update_fields=["host"])
    announce_room(table)
    return moment


def write_move(
    table: Table,
    seat: int | None,
    action: Action,
    before: Any,
    step: Step[Any],
    *,
    by: Move.By = Move.By.PLAYER,
    chance: FairChance | None = None,
) -> Moment:
    """Log one step of the rules, bring every model up to it, and tell the room."""
    room, rules, now = table.room, table.rules, timezone.now()
    to_act = rules.to_act(step.state)
    # Someone else's resigning or joining does not wind the clock back.
    if seat in (None, room.to_act) or to_act != room.to_act:
        room.asked_at = room.paused_at or now
    room.seq += 1
    room.to_act, room.winner = to_act, rules.winner(step.state)
    room.status = Status.FINISHED if to_act is None else Status.PLAYING
    room.due_at = next_due(table)
    changed = ["seq", "to_act", "asked_at", "due_at"]
    if chance:
        room.dice_drawn, room.cards_drawn = chance.dice_drawn, chance.cards_drawn
        changed += ["dice_drawn", "cards_drawn"]
    if room.seq == 1 or room.over:
        room.paused_at = None
        changed += ["status", "winner", "paused_at"]
    rows.update(Room, {name: getattr(room, name) for name in changed}, id=room.id)
    move = Move(
        room_id=room.id,
        seq=room.seq,
        seat=seat,
        by=by,
        time=now,
        action=action,
        events=step.events,
        state=rules.dump(step.state),
    )
    rows.insert(move)
    table.game.keep(table, move, before, step.state)
    if room.over:
        room.seats.update(playing=False)
        record_results(table)
    moment = Moment(table, move, state=step.state)
    announce_move(moment)
    return moment


def _seat_to_act(table: Table, seq: int) -> Seat:
    require_status(table, Status.PLAYING)
    if table.room.paused_at:
        raise WrongStatus(_("The game is paused."))
    if seq != table.room.seq:
        message = _("The game is at move %(now)d, and you answered move %(seen)d.")
        raise Stale(message % {"now": table.room.seq, "seen": seq})
    assert table.room.to_act is not None
    return table.seats[table.room.to_act]


def _act(table: Table, seat: Seat, action: Action, by: Move.By) -> Moment:
    before = table.state()
    offered = table.rules.actions(before)
    # Python holds true and 1.0 equal to 1, and no action has either.
    if action not in offered or any(isinstance(each, bool | float) for each in action.values()):
        kinds = ", ".join(dict.fromkeys(each["type"] for each in offered))
        message = _("%(action)s is not among the actions on offer (%(kinds)s).")
        raise IllegalAction(message % {"action": _as_text(action)[:120], "kinds": kinds})
    chance = _chance(table.room)
    step = table.rules.play(before, action, chance)
    return write_move(table, seat.index, action, before, step, by=by, chance=chance)


def _as_text(action: Action) -> str:
    return json.dumps(action, sort_keys=True, ensure_ascii=False)


def _chance(room: Room) -> FairChance:
    return FairChance(bytes.fromhex(room.secret), room.salts, room.dice_drawn, room.cards_drawn)
