from typing import Any

from channels.routing import URLRouter
from django.urls import re_path

from games.live.calls_socket import CallsSocket
from games.live.club_socket import ClubSocket
from games.live.lobby_socket import LobbySocket
from games.live.room_socket import RoomSocket


async def refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets = URLRouter(
    [
        re_path(r"^ws/rooms/(?P<room_id>[a-zA-Z0-9_-]{1,64})\Z", RoomSocket.as_asgi()),
        re_path(r"^ws/clubs/(?P<club_id>[a-zA-Z0-9_-]{1,64})\Z", ClubSocket.as_asgi()),
        re_path(r"^ws/cups/(?P<cup_id>[a-zA-Z0-9_-]{1,64})\Z", ClubSocket.as_asgi()),
        re_path(r"^ws/calls\Z", CallsSocket.as_asgi()),
        re_path(r"^ws/lobby\Z", LobbySocket.as_asgi()),
        re_path("", refuse),  # type: ignore[arg-type]
    ]
)
