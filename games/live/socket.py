"""What both sockets do: check the origin, learn who is there, and read messages safely."""

import io
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from autobahn.exception import Disconnected
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.base import limits
from games.base.hub import Listener, hub, player_topic
from games.base.parsing import read_json
from games.base.refusals import Invalid, RefusalError, Unavailable, Unreadable
from games.base.threads import Result, in_thread, spawn
from games.models import Player
from games.players import door
from games.players.addresses import address_of
from games.players.identity import Visitor
from games.players.proxies import report_wrong_address
from games.rooms.projection import iso
from games.rules.ruleset import Json
from games.services.announcing import STRANGERS, encode
from games.services.tavern import is_for_friends

logger = logging.getLogger(__name__)

MAX_MESSAGE = 8 * 1024
#: Messages a second, and how many may come at once. A socket that sends more is closed.
MESSAGE_RATE, MESSAGE_BURST = 300, 1000
MOST_SOCKETS_PER_ADDRESS = 300
#: Microseconds that the loop is taken to spend on opening a socket, and on a message.
_OPENING, _MESSAGE = 5000, 200
#: Seconds after which any message, and not only a ping, has its sender checked again.
_TRUSTED_FOR = 5

IDENTITY_CHANGED, NO_SUCH_ROOM, TOO_MUCH = 4401, 4404, 4429

_sockets_by_address: Counter[str] = Counter()
_unless_gone = suppress(Disconnected)


class Socket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """It has no channel of its own: the hub listens for every socket in the process."""

    def __init__(self) -> None:
        super().__init__()
        self.player: Player | None = None
        self.viewer: int | None = None
        self.language = settings.LANGUAGE_CODE
        #: Of its address, by which it is rationed.
        self.address = ""
        self._visitor: Visitor | None = None
        self._needs_open_door = False
        self._trusted_until = time.monotonic() + _TRUSTED_FOR
        self._subscriptions: list[tuple[str, Listener]] = []
        self._allowance, self._counted_at = float(MESSAGE_BURST), time.monotonic()

    async def opened(self) -> None:
        raise NotImplementedError

    async def handle(self, message: Json) -> None:
        raise NotImplementedError

    async def on_own_bulletin(self, bulletin: Json) -> None:
        raise NotImplementedError

    def closed(self) -> None:
        """Runs however the socket ends."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes tasks for each message, and waits on a thread that all share.
        self.scope, self.base_send = scope, send
        try:
            while True:
                message = await receive()
                await getattr(self, message["type"].replace(".", "_"))(message)
        except StopConsumer:
            pass
        finally:
            # `disconnect` is skipped after an error and at shutdown.
            self.closed()
            if self.address:
                _sockets_by_address[self.address] -= 1
                if not _sockets_by_address[self.address]:
                    del _sockets_by_address[self.address]
            for topic, listener in self._subscriptions:
                await hub.unsubscribe(topic, listener)

    async def websocket_disconnect(self, message: Json) -> None:
        raise StopConsumer

    async def connect(self) -> None:
        request = ASGIRequest({**self.scope, "method": "GET"}, io.BytesIO())
        report_wrong_address(request)
        if not _is_own_origin(request):
            await self.close()
            return
        self.address = limits.address_key(address_of(request))
        _sockets_by_address[self.address] += 1
        crowded = _sockets_by_address[self.address] > MOST_SOCKETS_PER_ADDRESS
        eager = self._has_spent(_OPENING)
        if eager or (crowded and settings.KORCHMA_RATE_LIMITS):
            await self.accept()
            await self.end(TOO_MUCH)
        self.language = translation.get_language_from_request(request)
        # For this socket's task alone, since each task has its own context.
        translation.activate(self.language)
        visitor = Visitor(request)
        if visitor.claims_a_player:
            try:
                self.player = await self.ask(visitor.identify)
            except Unavailable:
                await self.end(1000)
        if self.player:
            self.viewer = self.player.id
            self._visitor = visitor if settings.KORCHMA_BULLETINS_CAN_BE_LOST else None
            await self.subscribe(player_topic(self.player.id))
        elif not door.is_past_the_door(self._route(), request):
            self._needs_open_door = True
        await self.accept()
        if self._needs_open_door:
            await self.subscribe(player_topic(STRANGERS))
        await self._meet_the_door()
        await self.opened()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._is_flooding(len(text_data or bytes_data or "")):
            await self.end(TOO_MUCH)
        try:
            message = _read_message(text_data)
            if message["type"] == "ping" or time.monotonic() > self._trusted_until:
                await self._confirm_player()
            await self.handle(message)
        except RefusalError as refusal:
            await self.refuse(refusal)

    async def on_bulletin(self, bulletin: Json) -> None:
        if bulletin["kind"] != "close":
            await self.on_own_bulletin(bulletin)
        elif self._needs_open_door:
            spawn(self._hear_of_closing())
        else:
            self.player = None
            await self.close(IDENTITY_CHANGED)

    async def subscribe(self, topic: str, listener: Listener | None = None) -> None:
        self._subscriptions.append((topic, listener or self))
        await hub.subscribe(*self._subscriptions[-1])

    async def ask(
        self, work: Callable[[], Result], *, moving: bool = False, room_id: str | None = None
    ) -> Result:
        """Run database work, with any refusal in this visitor's language."""

        def translated() -> Result:
            if translation.get_language() != self.language:
                translation.activate(self.language)
            with limits.PLAYING.timing(self.address):
                return work()

        try:
            return await in_thread(translated, moving=moving, room_id=room_id)
        except DatabaseError as error:
            logger.error("The database is not answering: %r", error)
            raise Unavailable() from error

    async def send(self, text_data: str) -> None:
        # A browser that is leaving has closed its end before Daphne tells us so.
        with _unless_gone:
            await self.base_send({"type": "websocket.send", "text": text_data})

    async def pong(self, ping: Json, seq: int) -> None:
        clock = {"time": iso(timezone.now())} if ping.get("time") is True else {}
        await self.send(encode("pong", {"seq": seq, **clock}))

    async def refuse(self, refusal: RefusalError) -> None:
        await self.send(encode("error", refusal.as_json()))

    async def end(self, code: int) -> None:
        await self.close(code)
        raise StopConsumer

    def unknown_message(self, message: Json) -> Invalid:
        text = _("This socket takes no message of type “%(type)s”.")
        return Invalid(text % {"type": message["type"][:40]})

    def _route(self) -> str:
        """As the door lists it. A socket's path can end in one id."""
        path: str = self.scope["path"].lstrip("/")
        for name, value in self.scope["url_route"]["kwargs"].items():
            path = f"{path.removesuffix(value)}<{name}>"
        return f"SOCKET {path}"

    async def _meet_the_door(self) -> None:
        try:
            if self._needs_open_door and await self.ask(is_for_friends):
                await self.refuse(door.ClosedDoor())
                await self.end(IDENTITY_CHANGED)
        except Unavailable:
            await self.end(1000)

    async def _hear_of_closing(self) -> None:
        """The news may be older than this socket, and the door open again."""
        with suppress(StopConsumer):
            await self._meet_the_door()

    async def _confirm_player(self) -> None:
        """In case the bulletin of a sign-out, a revoked token, a ban or a closed door was lost."""
        if settings.KORCHMA_BULLETINS_CAN_BE_LOST:
            await self._meet_the_door()
        visitor, player = self._visitor, self.player
        if visitor and player and not await self.ask(lambda: visitor.is_still(player)):
            await self.end(IDENTITY_CHANGED)
        self._trusted_until = time.monotonic() + _TRUSTED_FOR

    def _is_flooding(self, size: int) -> bool:
        now, cost = time.monotonic(), 1 + size // MAX_MESSAGE
        earned = (now - self._counted_at) * MESSAGE_RATE
        self._allowance = min(MESSAGE_BURST, self._allowance + earned) - cost
        self._counted_at = now
        eager = self._allowance < 0 and settings.KORCHMA_RATE_LIMITS
        return eager or self._has_spent(cost * _MESSAGE)

    def _has_spent(self, microseconds: int) -> bool:
        return limits.PLAYING.count(self.address, microseconds) > limits.PLAYING.times


def _read_message(text: str | None) -> Json:
    if text is None:
        raise Unreadable(_("Send JSON as text, not as bytes."))
    message = read_json(text, MAX_MESSAGE)
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise Invalid(_("A message is an object with a “type”."))
    return message


def _is_own_origin(request: ASGIRequest) -> bool:
    """Programs send no Origin. A browser's must be this very host, or the public address."""
    origin = request.headers.get("Origin")
    try:
        host = request.get_host()
        return (
            origin is None
            or origin in settings.CSRF_TRUSTED_ORIGINS
            or urlsplit(origin).netloc.lower() == host.lower()
        )
    except (DisallowedHost, ValueError):
        return False
