"""Standing orders, which only their seat's own player can read or change."""

from django.http import HttpResponse
from ninja import Router
from typing_extensions import TypedDict

from games.api.plumbing import PlayerRequest, answer
from games.base.parsing import Form
from games.rules.ruleset import Json
from games.services import orders

router = Router(tags=["orders"])
_PATH = "/rooms/{room_id}/seats/{seat}/orders"


class OrdersForm(Form):
    orders: Json


class Orders(TypedDict):
    orders: Json | None


@router.get(_PATH, response={200: Orders})
def read_orders(request: PlayerRequest, room_id: str, seat: int) -> HttpResponse:
    """For the seat's own player. `orders` is null if there are none."""
    return answer({"orders": orders.read_orders(player=request.auth, room_id=room_id, seat=seat)})


@router.put(_PATH, response={200: Orders})
def leave_orders(request: PlayerRequest, room_id: str, seat: int, form: OrdersForm) -> HttpResponse:
    """In a running game with the daily clock. They also answer a decision that is waiting.

    A duel takes `defend_from` and `ask_from`, each a strike's damage from 1 to 1,000, and
    `allow_cards`. Nobody is sent a message, and no field of the Room changes.
    """
    left = orders.leave_orders(player=request.auth, room_id=room_id, seat=seat, orders=form.orders)
    return answer({"orders": left})


@router.delete(_PATH, response={200: Orders})
def withdraw_orders(request: PlayerRequest, room_id: str, seat: int) -> HttpResponse:
    orders.leave_orders(player=request.auth, room_id=room_id, seat=seat, orders=None)
    return answer({"orders": None})
