"""Chat, pauses, stand-ins and latecomers."""

from django.http import HttpRequest, HttpResponse
from ninja import Router
from typing_extensions import TypedDict

from games.api.plumbing import PlayerRequest, answer
from games.api.rooms import NEW_ROOM, ROOM, room_answer
from games.base.fields import Count
from games.rooms import forms, selectors, shapes
from games.rooms.presence import presence_at
from games.rooms.table import read_table
from games.services import absence, chat

router = Router(tags=["company"])


class Messages(TypedDict):
    messages: list[shapes.Message]


@router.get("/rooms/{room_id}/presence", auth=None, response={200: shapes.Presence})
def read_presence(request: HttpRequest, room_id: str) -> HttpResponse:
    """Which of the room's players are connected, and how many others watch."""
    return answer(presence_at(read_table(room_id)))


@router.get("/rooms/{room_id}/chat", auth=None, response={200: Messages})
def read_chat(request: HttpRequest, room_id: str, before: Count | None = None) -> HttpResponse:
    """The latest hundred messages, or those before a message's id, oldest first."""
    return answer({"messages": selectors.messages_in(read_table(room_id), before)})


@router.post("/rooms/{room_id}/chat", response={201: shapes.Message})
def say(request: PlayerRequest, room_id: str, form: forms.MessageForm) -> HttpResponse:
    """Either `text` or a `reaction`."""
    said = chat.say(player=request.auth, room_id=room_id, text=form.text, reaction=form.reaction)
    return answer(said, 201)


@router.put("/rooms/{room_id}/pause", response=ROOM)
def pause(request: PlayerRequest, room_id: str) -> HttpResponse:
    """By the host."""
    return room_answer(
        request, absence.set_paused(player=request.auth, room_id=room_id, paused=True)
    )


@router.delete("/rooms/{room_id}/pause", response=ROOM)
def resume(request: PlayerRequest, room_id: str) -> HttpResponse:
    """By the host, or by any player if the host is away or two minutes are up.

    In a duel between two people with a built-in edition, either may at any time.
    """
    table = absence.set_paused(player=request.auth, room_id=room_id, paused=False)
    return room_answer(request, table)


@router.put("/rooms/{room_id}/seats/{seat}/stand-in", response=ROOM)
def hand_to_bot(request: PlayerRequest, room_id: str, seat: int) -> HttpResponse:
    """Your own seat, or that of someone who has kept a table with no clock waiting."""
    return room_answer(
        request, absence.hand_to_bot(player=request.auth, room_id=room_id, seat=seat)
    )


@router.delete("/rooms/{room_id}/seats/{seat}/stand-in", response=ROOM)
def take_back(request: PlayerRequest, room_id: str, seat: int) -> HttpResponse:
    return room_answer(request, absence.take_back(player=request.auth, room_id=room_id, seat=seat))


@router.put("/rooms/{room_id}/host", response=ROOM)
def take_host(request: PlayerRequest, room_id: str) -> HttpResponse:
    """By someone seated, two minutes after the host's last socket closed.

    A host that never opened a socket keeps the role.
    """
    return room_answer(request, absence.take_host(player=request.auth, room_id=room_id))


@router.post("/rooms/{room_id}/knocks", response=NEW_ROOM)
def knock(request: PlayerRequest, room_id: str, form: forms.KnockForm) -> HttpResponse:
    """Ask to join a running game."""
    table = absence.knock(player=request.auth, room_id=room_id, character=form.character)
    return room_answer(request, table, 201)


@router.post("/rooms/{room_id}/knocks/{player}", response=ROOM)
def admit(
    request: PlayerRequest, room_id: str, player: Count, form: forms.AdmitForm | None = None
) -> HttpResponse:
    """The host admits a latecomer: to a new seat, or to the bot's that `seat` names."""
    seat = form.seat if form else None
    table = absence.admit(player=request.auth, room_id=room_id, latecomer=player, seat=seat)
    return room_answer(request, table)


@router.delete("/rooms/{room_id}/knocks/{player}", response=ROOM)
def turn_away(request: PlayerRequest, room_id: str, player: Count) -> HttpResponse:
    table = absence.turn_away(player=request.auth, room_id=room_id, latecomer=player)
    return room_answer(request, table)
