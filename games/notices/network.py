"""Posting to another host: no redirect, a limit on the whole time, and a limit on the answer."""

import asyncio
import ssl
from functools import cache
from typing import Any, NamedTuple

import httpx

from games import jobs

#: Seconds, from looking up the host to the answer's last byte.
PATIENCE = 10
_LARGEST_ANSWER = 4 * 1024 * 1024


class _Answer(NamedTuple):
    status: int
    headers: httpx.Headers
    body: bytes


class UndeliveredError(Exception):
    """Its words go to the log, so they never hold an address: Telegram's has the token in it."""


class TryLaterError(UndeliveredError):
    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        #: How long the service asked to be left alone.
        self.seconds = seconds


class GoneError(UndeliveredError):
    """The subscription or the chat has ended for good."""


def post(url: str, *, seconds: float = PATIENCE, **request: Any) -> _Answer:
    """Raises TryLaterError if no answer came."""
    try:
        with jobs.on_the_network():
            return asyncio.run(asyncio.wait_for(_post(url, request), seconds))
    except (httpx.HTTPError, OSError) as error:
        raise TryLaterError(f"no answer ({type(error).__name__})") from None


async def _post(url: str, request: dict[str, Any]) -> _Answer:
    # Only a task can be stopped as a whole. httpx's own limits start again with each byte.
    async with (
        httpx.AsyncClient(verify=_authorities(), timeout=None, follow_redirects=False) as client,
        client.stream("POST", url, **request) as response,
    ):
        body = bytearray()
        async for piece in response.aiter_bytes():
            body += piece
            if len(body) > _LARGEST_ANSWER:
                break
        return _Answer(response.status_code, response.headers, bytes(body))


@cache
def _authorities() -> ssl.SSLContext:
    return httpx.create_ssl_context()
