"""Sending a long answer piece by piece, in little memory and with rests between the pieces."""

import asyncio
import zlib
from collections.abc import AsyncIterator, Iterator

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip

from games.api.plumbing import JSON_HEADERS
from games.base.threads import in_thread, then_resting

_GZIP = 16 + zlib.MAX_WBITS

_turn = asyncio.Lock()


def streamed(request: HttpRequest, pieces: Iterator[bytes]) -> HttpResponseBase:
    headers = dict(JSON_HEADERS)
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        # Django would make a gzip file of each piece, and many clients read only the first.
        pieces, headers["Content-Encoding"] = _gzipped(pieces), "gzip"
    return StreamingHttpResponse(_paced(pieces), headers=headers)


async def _paced(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    while True:
        # However many there are, together they leave the interpreter free half of the time.
        async with _turn, then_resting(1):
            piece = await in_thread(lambda: next(pieces, None))
        if piece is None:
            return
        yield piece


def _gzipped(pieces: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=_GZIP)
    yield from map(packer.compress, pieces)
    yield packer.flush()
