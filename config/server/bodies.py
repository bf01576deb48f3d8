"""Bodies wait on disk: a request's for a thread, and a large answer's for its reader."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from config.server.refusing import busy
from games.base import parsing
from games.base.refusals import RefusalError, TooLarge, Unavailable
from hunts.maps import file as maps

#: For maps' and editions' routes. They hold the file's own limit, and name a breach of it.
MAX_BODY = 1024 * 1024
_IN_MEMORY = 8 * 1024
_CHUNK = 64 * 1024
#: Of all the large bodies that wait in one process.
_MOST_WAITING = 1024**3

_Receive = Callable[[], Awaitable[Any]]


class Spool:
    """Written whole, and then read in pieces."""

    _waiting = 0

    def __init__(self) -> None:
        self.size = 0
        # The system's temporary folder is often memory.
        folder = str(settings.KORCHMA_DATA)
        self._file = SpooledTemporaryFile(_IN_MEMORY, dir=folder)  # noqa: SIM115

    def has_room_for(self, more: int) -> bool:
        return self.size + more <= parsing.MAX_BODY or Spool._waiting + more <= _MOST_WAITING

    def write(self, data: bytes) -> None:
        self.size += len(data)
        Spool._waiting += len(data)
        self._file.write(data)
        self._file.flush()

    def pieces(self) -> Iterator[bytes]:
        self._file.seek(0)
        while piece := self._file.read(_CHUNK):
            yield piece

    def close(self) -> None:
        Spool._waiting -= self.size
        self.size = 0
        with suppress(OSError):
            self._file.close()


class Body(Spool):
    """A request's, within the limit of its route."""

    def __init__(self, method: bytes, path: bytes) -> None:
        super().__init__()
        self._limit = _limit_for(method, path.partition(b"?")[0])

    def refusal_of(self, more: int) -> Callable[[], RefusalError] | None:
        """Why that many more bytes cannot be taken."""
        if self.size + more > self._limit:
            return _too_large
        return None if self.has_room_for(more) else busy

    def add(self, data: bytes) -> Callable[[], RefusalError] | None:
        if refusal := self.refusal_of(len(data)):
            return refusal
        try:
            self.write(data)
        except OSError:
            return Unavailable
        return None

    def ahead_of(self, receive: _Receive) -> _Receive:
        """An ASGI `receive` that gives this body, and then whatever the server's own does."""
        pieces, given_whole = self.pieces(), False

        async def receive_body() -> Any:
            nonlocal given_whole
            await asyncio.sleep(0)
            if not self._file.closed:
                if piece := next(pieces, None):
                    return {"type": "http.request", "body": piece, "more_body": True}
                given_whole = True
                self.close()
            return await receive() if given_whole else {"type": "http.disconnect"}

        return receive_body


def _limit_for(method: bytes, path: bytes) -> int:
    if (method, path) == (b"POST", b"/api/v1/records"):
        return settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    takes_a_file = path in (b"/maps/sheet", b"/editions/sheet") or path.startswith(
        (b"/api/v1/maps", b"/api/v1/editions", b"/api/v1/drafts/")
    )
    return MAX_BODY if takes_a_file else parsing.MAX_BODY


def _too_large() -> RefusalError:
    limits = {
        "request": parsing.MAX_BODY // 1024,
        "map": maps.MAX_BYTES // 1024,
        "record": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024**2,
    }
    message = _(
        "That is too large: the limit is %(request)d KB for a request, "
        "%(map)d KB for a map and %(record)d MB for a Record."
    )
    return TooLarge(message % limits)
