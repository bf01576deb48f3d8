"""The limits that Daphne has no setting for. They reach into Twisted's private parts, and
tests/system/test_limits.py fails if those change.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from http import HTTPStatus
from typing import Any

from daphne import http_protocol
from daphne import server as daphne

from config.server.bodies import Body, Spool
from config.server.daphne_pushes import PromptSocket, unsent
from config.server.open_files import most_connections
from config.server.refusing import early_answer
from games.base.refusals import RefusalError
from games.players.proxies import report_lost_upgrade

logger = logging.getLogger(__name__)

#: A socket with this much unsent has stopped reading. It can connect again and catch up.
MAX_UNSENT = 1024 * 1024
#: Many clients read no answer until they have sent everything, so they get this long to finish.
#: One that reads nothing of its answer for as long is dropped.
LINGER = 30
#: Seconds in which a body must arrive.
_LONGEST_UPLOAD = 600
#: Of an answer, this much may wait in memory for its reader.
_MOST_UNREAD = 256 * 1024
#: Sockets get this share of the connections, and the rest is kept for pages.
_SOCKETS_SHARE = 0.8


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Daphne would take a body of any size, and queue all of it in memory."""

    _body: Body | None = None
    _deadline: asyncio.TimerHandle | None = None
    _refused = False

    def gotLength(self, length: int | None) -> None:
        # Twisted and Daphne are left to think that there is no body.
        super().gotLength(0)
        if length != 0:
            self._body = Body(self.channel._command, self.channel._path)
            self._hang_up_in(_LONGEST_UPLOAD)
            self._refuse(self._body.refusal_of(length or 0))

    def handleContentChunk(self, data: bytes) -> None:
        if self._body:
            self._refuse(self._body.add(data))

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        self._hang_up_in(None)
        if path.startswith(b"/ws/") and not self._refused:
            self._look_over_handshake()
        if self._refused:
            self.channel.transport.loseConnection()
        else:
            super().requestReceived(command, path, version)
            # Unless the application has taken it.
            self._drop_body()

    def connectionLost(self, reason: object) -> None:
        self._hang_up_in(None)
        self._drop_body()
        super().connectionLost(reason)

    def _look_over_handshake(self) -> None:
        upgrade, connection = (self.getHeader(name) or "" for name in ("upgrade", "connection"))
        if upgrade and "upgrade" in connection.lower():
            if _connections() > most_connections() * _SOCKETS_SHARE:
                self.server._report_full()
                self._answer_early(503, [(b"Retry-After", b"60"), (b"Content-Length", b"0")], b"")
        elif self.getHeader("sec-websocket-key") or self.getHeader("x-forwarded-for"):
            report_lost_upgrade()

    def _refuse(self, refusal: Callable[[], RefusalError] | None) -> None:
        if refusal:
            self._answer_early(*early_answer(refusal, self.getHeader))
            self._hang_up_in(LINGER)

    def _answer_early(self, status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> None:
        self._refused = True
        self._drop_body()
        lines = [f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode(), b"Connection: close"]
        lines += [b"%s: %s" % header for header in headers]
        self.channel.transport.write(b"\r\n".join([*lines, b"", body]))

    def _hang_up_in(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if seconds:
            hang_up = self.channel.transport.abortConnection
            self._deadline = asyncio.get_event_loop().call_later(seconds, hang_up)

    def _drop_body(self) -> None:
        if self._body:
            self._body.close()
            self._body = None


class _Answer:
    """What a slow reader has not taken waits on disk, and holds neither memory nor a thread."""

    def __init__(self, send: Any, transport: Any) -> None:
        self._send, self._transport = send, transport
        self._rest: Spool | None = None
        self._dropped = False

    async def send(self, message: dict[str, Any]) -> None:
        data = message.get("body", b"")
        if self._dropped or self._transport.disconnected:
            return
        if not self._rest and (not data or unsent(self._transport) + len(data) <= _MOST_UNREAD):
            await self._send(message)
            return
        self._rest = self._rest or Spool()
        try:
            if self._rest.has_room_for(len(data)):
                self._rest.write(data)
                return
        except OSError as error:
            logger.error("A large answer could not wait on disk: %r", error)
        self._drop()

    async def send_the_rest(self) -> None:
        if self._rest is None or self._dropped:
            return
        for piece in self._rest.pieces():
            deadline, pause = time.monotonic() + LINGER, 0.0
            while unsent(self._transport) > _MOST_UNREAD and time.monotonic() < deadline:
                await asyncio.sleep(pause)
                pause = min(0.25, 2 * pause + 0.001)
            if self._transport.disconnected or time.monotonic() >= deadline:
                self._drop()
                return
            await self._send({"type": "http.response.body", "body": piece, "more_body": True})
        await self._send({"type": "http.response.body"})

    def close(self) -> None:
        self._dropped = True
        if self._rest:
            self._rest.close()

    def _drop(self) -> None:
        self.close()
        self._transport.abortConnection()


class _BoundedFactory(http_protocol.HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: object) -> Any:
        if _connections() >= most_connections():
            self.server._report_full()
            return None  # Twisted hangs up.
        return super().buildProtocol(addr)

    def log(self, request: object) -> None:
        """Twisted would write out a line for a log that nobody keeps."""


class BoundedServer(daphne.Server):  # type: ignore[misc]
    """Daphne would accept connections, and buffer for those that never read, without end."""

    def run(self) -> None:
        http_protocol.WebRequest, daphne.HTTPFactory = BoundedRequest, _BoundedFactory
        daphne.WebSocketFactory.protocol = PromptSocket
        self._was_full = False
        self._inner: Any = self.application  # type: ignore[has-type]
        self.application = self._run_bounded
        super().run()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, BoundedRequest):
            scope["bounds"], protocol._body = (protocol._body, protocol.channel.transport), None
        return super().create_application(protocol, scope)

    def timeout_checker(self) -> None:
        for protocol in list(self.connections):
            is_socket = getattr(protocol, "application_type", "") == "websocket"
            if is_socket and unsent(protocol.transport) > MAX_UNSENT:
                logger.warning("A socket that does not read was dropped")
                protocol.transport.abortConnection()
        super().timeout_checker()

    async def _run_bounded(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if "bounds" not in scope:
            await self._inner(scope, receive, send)
            return
        body, transport = scope.pop("bounds")
        with ExitStack() as held:
            if body:
                receive = held.enter_context(closing(body)).ahead_of(receive)
            answer = held.enter_context(closing(_Answer(send, transport)))
            await self._inner(scope, receive, answer.send)
            await answer.send_the_rest()

    def _report_full(self) -> None:
        if not self._was_full:
            self._was_full = True
            logger.warning(
                "Visitors are being turned away: this system gives a process about %d connections. "
                "Raise its limit on open files, or on Windows move to Linux.",
                most_connections(),
            )


def _connections() -> int:
    reactor = daphne.reactor
    return len(reactor._readers) + len(reactor._writers)
