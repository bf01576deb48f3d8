"""Leaving standing orders. Nothing here is announced: when they change may tell of a new card."""

from games.base.parsing import read_form
from games.models import Player
from games.models.orders import StandingOrders
from games.rooms.permissions import require
from games.rooms.table import read_table
from games.rules.ruleset import Json
from games.services.locking import locked
from games.services.timing import consult_orders, orders_at, reschedule


def read_orders(*, player: Player, room_id: str, seat: int) -> Json | None:
    table = read_table(room_id)
    require(table, player, "leave_orders", table.seat(seat))
    return orders_at(table).get(seat)


def leave_orders(*, player: Player, room_id: str, seat: int, orders: Json | None) -> Json | None:
    """None withdraws them. Either way it holds for a decision that is waiting, too."""
    with locked(room_id) as table:
        own = table.seat(seat)
        require(table, player, "leave_orders", own)
        assert table.orders_rules is not None
        if orders is None:
            StandingOrders.objects.filter(seat=own).delete()
        else:
            orders = read_form(table.orders_rules.form, orders, "orders").model_dump()
            terms = {"player": player, "terms": orders}
            StandingOrders.objects.update_or_create(seat=own, defaults=terms)
        consult_orders(table, table.state())
        reschedule(table)
        return orders
