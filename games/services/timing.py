"""When a bot, standing orders or a clock act next."""

from datetime import datetime
from typing import Any

from games.models.orders import StandingOrders
from games.rooms.decisions import awaited_seats, first_due, leave_to_orders
from games.rooms.table import Table
from games.rules.ruleset import Action, Json
from games.rules.turns import facing


def next_due(table: Table) -> datetime | None:
    due = first_due(table.room, table.seats)
    return due[0] if due else None


def reschedule(table: Table) -> None:
    table.room.due_at = next_due(table)
    table.room.save(update_fields=["asked_at", "decisions", "paused_at", "overruled", "due_at"])


def orders_at(table: Table) -> dict[int, Json]:
    """The standing orders of each seat that has left any."""
    left = StandingOrders.objects.filter(seat__room_id=table.room.id)
    return dict(left.values_list("seat__index", "terms"))


def consult_orders(table: Table, state: Any) -> None:
    """Note which of the decisions in that state are left to standing orders."""
    rules, judge = table.rules, table.orders_rules
    if judge is None:
        return
    orders = orders_at(table)

    def covered(seat: int) -> bool:
        public = rules.show_state(facing(rules, state, seat), frozenset())
        return judge.cover(orders[seat], seat, public)

    waiting = awaited_seats(table.room)
    leave_to_orders(table.room, [seat for seat in waiting if seat in orders and covered(seat)])


def ordered_action(table: Table, seat: int) -> Action:
    """What that seat's orders do about a decision that is left to them."""
    rules, judge = table.rules, table.orders_rules
    assert judge is not None
    state = facing(rules, table.state(), seat)
    public = rules.show_state(state, frozenset())
    return judge.answer(orders_at(table)[seat], public, rules.actions(state), rules.odds(state))
