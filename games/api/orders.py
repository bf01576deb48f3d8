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
    return answer({"orders": orders.read_orders(player=request.auth, room_id=room_id, seat=seat)})


@router.put(_PATH, response={200: Orders})
def leave_orders(request: PlayerRequest, room_id: str, seat: int, form: OrdersForm) -> HttpResponse:
    """In a running game with the daily clock. What can be ordered depends on the game."""
    left = orders.leave_orders(player=request.auth, room_id=room_id, seat=seat, orders=form.orders)
    return answer({"orders": left})


@router.delete(_PATH, response={200: Orders})
def withdraw_orders(request: PlayerRequest, room_id: str, seat: int) -> HttpResponse:
    orders.leave_orders(player=request.auth, room_id=room_id, seat=seat, orders=None)
    return answer({"orders": None})
