"""The games that wait for a player."""

from django.http import HttpResponse
from ninja import Router
from typing_extensions import TypedDict

from games import lobby
from games.api.plumbing import PlayerRequest, answer

router = Router(tags=["rooms"])


class Turns(TypedDict):
    rooms: list[str]


@router.get("/me/turns", response={200: Turns})
def list_turns(request: PlayerRequest) -> HttpResponse:
    """The ids of the rooms where it is your turn, the most pressing first."""
    return answer({"rooms": lobby.rooms_waiting_for(request.auth.id)})
