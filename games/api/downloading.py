"""Sending a long answer piece by piece, in little memory and with rests between the pieces."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator, Iterator
from weakref import WeakSet

from django.http import HttpRequest, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.translation import gettext as _

from games import limits
from games.identity import address_of
from games.jobs.queue import queue_is_full
from games.live.threads import in_thread

#: Each holds one of the server's 16 places for pages, and some must stay free.
_MOST_AT_ONCE, _MOST_FOR_AN_ADDRESS = 6, 4
_GZIP = 16 + zlib.MAX_WBITS

_turn = asyncio.Lock()


class _Download:
    def __init__(self, pieces: Iterator[bytes], address: str) -> None:
        self.pieces, self.address = pieces, address

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            while (piece := await self._next()) is not None:
                yield piece
        finally:
            _under_way.discard(self)

    async def _next(self) -> bytes | None:
        # However many there are, together they leave the interpreter free half of the time.
        async with _turn:
            began = time.monotonic()
            piece = await in_thread(lambda: next(self.pieces, None))
            await asyncio.sleep(time.monotonic() - began)
        return piece


# Weak, since one whose reader left before its first piece never reaches its `finally`.
_under_way: WeakSet[_Download] = WeakSet()


def streamed(request: HttpRequest, pieces: Iterator[bytes]) -> StreamingHttpResponse:
    address, others = address_of(request), [each.address for each in _under_way.copy()]
    message = _("You have %(most)d such requests under way. Wait for one to finish.")
    limits.check_count(others.count(address), _MOST_FOR_AN_ADDRESS, message)
    if len(others) >= _MOST_AT_ONCE:
        raise queue_is_full()
    headers = {"Content-Type": "application/json", "Cache-Control": "no-store"}
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        # Django would make a gzip file of each piece, and many clients read only the first.
        pieces, headers["Content-Encoding"] = _gzipped(pieces), "gzip"
    download = _Download(pieces, address)
    _under_way.add(download)
    return StreamingHttpResponse(aiter(download), headers=headers)


def _gzipped(pieces: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=_GZIP)
    yield from map(packer.compress, pieces)
    yield packer.flush()
