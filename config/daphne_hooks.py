"""The two limits that Daphne has no setting for. Both reach into Twisted's private parts, and
tests/system/test_limits.py fails if those change.
"""

import asyncio
import json
import logging
from typing import Any

from daphne import http_protocol
from daphne.server import Server
from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _

from games import reading
from hunts.maps import reading as maps

logger = logging.getLogger(__name__)

#: Above every limit but a Record's, which the routes themselves hold.
MAX_BODY = 1024 * 1024
#: A socket with this much unsent has stopped reading. It can connect again and catch up.
MAX_UNSENT = 1024 * 1024
#: Many clients read no answer until they have sent everything, so they get this long to finish.
LINGER = 30


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Daphne would store a whole body before Django could refuse it."""

    _received = 0
    _refused = False

    def gotLength(self, length: int | None) -> None:
        uploading = self.channel._path == b"/api/v1/records"
        self._limit: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE if uploading else MAX_BODY
        super().gotLength(length)
        if length is not None and length > self._limit:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > self._limit:
            self._refuse()
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self._refused:
            self.channel.transport.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _refuse(self) -> None:
        if self._refused:
            return
        self._refused = True
        limits = {
            "request": reading.MAX_BODY // 1024,
            "map": maps.MAX_BYTES // 1024,
            "record": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024**2,
        }
        with translation.override(self._language()):
            message = _(
                "That is too large: the limit is %(request)d KB for a request, "
                "%(map)d KB for a map and %(record)d MB for a Record."
            )
        message %= limits
        body = json.dumps({"error": {"code": "too_large", "message": message}})
        head = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nConnection: close"
        transport = self.channel.transport
        transport.write(f"HTTP/1.1 413 Content Too Large\r\n{head}\r\n\r\n{body}".encode())
        asyncio.get_event_loop().call_later(LINGER, transport.abortConnection)

    def _language(self) -> str:
        request = HttpRequest()
        cookies, wanted = (self.getHeader(name) or b"" for name in (b"cookie", b"accept-language"))
        request.COOKIES = parse_cookie(cookies.decode("latin-1"))
        request.META["HTTP_ACCEPT_LANGUAGE"] = wanted.decode("latin-1")
        return translation.get_language_from_request(request)


class BoundedServer(Server):  # type: ignore[misc]
    """Daphne would buffer without end for a socket that never reads."""

    def run(self) -> None:
        http_protocol.WebRequest = BoundedRequest
        super().run()

    def timeout_checker(self) -> None:
        for protocol in list(self.connections):
            if getattr(protocol, "application_type", "") == "websocket":
                _drop_if_not_reading(protocol.transport)
        super().timeout_checker()


def _drop_if_not_reading(transport: Any) -> None:
    if (
        transport
        and len(transport.dataBuffer) - transport.offset + transport._tempDataLen > MAX_UNSENT
    ):
        logger.warning("A socket that does not read was dropped")
        transport.abortConnection()
