"""The one way in which a game moves on, for people, bots and clocks alike."""

from typing import Any

from django.utils import timezone

from games.base import rows
from games.models import Move, Status
from games.models.rooms import Ending
from games.rooms import decisions
from games.rooms.projection import Moment
from games.rooms.table import Table
from games.rules.chance import FairChance
from games.rules.moves import apply_move
from games.rules.ruleset import Action, Step
from games.rules.turns import waiting_seats
from games.services.announcing import announce_move
from games.services.ending import end_room
from games.services.timing import consult_orders, next_due


def take_step(
    table: Table, seat: int | None, action: Action, before: Any, *, by: Move.By = Move.By.PLAYER
) -> Moment:
    """Apply a move that its seat may make, with the room's own dice, and write it."""
    room, game = table.room, table.game
    chance = FairChance(bytes.fromhex(room.secret), room.salts, room.dice_drawn, room.cards_drawn)
    characters = [each.character for each in table.seats if each.since <= room.seq]
    step = apply_move(
        table.rules, before, seat, action, chance, characters=characters, join=game.join
    )
    return write_move(table, seat, action, before, step, by=by, chance=chance)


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
    room.seq += 1
    # Someone else's move does not wind a seat's clock back, unless it begins that seat's turn.
    anew = {seat, *(event.get("seat") for event in step.events if event["type"] == "turn")}
    decisions.ask(room, waiting_seats(rules, step.state), anew=anew, now=now)
    consult_orders(table, step.state)
    room.winner = rules.winner(step.state)
    room.status = Status.FINISHED if room.to_act is None else Status.PLAYING
    room.due_at = next_due(table)
    changed = ["seq", "to_act", "decisions", "asked_at", "due_at"]
    if chance:
        room.dice_drawn, room.cards_drawn = chance.dice_drawn, chance.cards_drawn
        changed += ["dice_drawn", "cards_drawn"]
    if room.seq == 1 or room.over:
        changed += ["status", "winner"]
    rows.save(room, *changed)
    move = rows.new(
        Move,
        id=None,
        room_id=room.id,
        seq=room.seq,
        seat=seat,
        by=by,
        time=now,
        action=action,
        events=step.events,
        state=rules.dump(step.state),
    )
    stored_bytes = rows.insert(move)
    table.game.keep(room, table.seats, move, before, step.state)
    moment = Moment(table, move, state=step.state)
    moment.stored_bytes = stored_bytes
    announce_move(moment)
    if room.over:
        end_room(table, Ending.PLAYED)
    return moment
