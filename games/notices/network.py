"""Posting to another host: no redirect, a limit on the whole time, and a limit on the answer."""

import asyncio
import socket
import ssl
import threading
from concurrent.futures import Future
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from games import jobs

# It is loaded at the first post, so that workers and most small servers are 10 MB smaller.
if TYPE_CHECKING:
    import httpx

#: Seconds, from looking up the host to the answer's last byte.
PATIENCE = 10
_LARGEST_ANSWER = 4 * 1024 * 1024


class _Answer(NamedTuple):
    status: int
    headers: "httpx.Headers"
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


class _Loop(asyncio.SelectorEventLoop):
    async def getaddrinfo(self, *question: Any, **how: Any) -> Any:
        """A look-up cannot be stopped. On the usual pool's thread, closing would wait for it."""
        found: Future[Any] = Future()
        found.set_running_or_notify_cancel()

        def look_up() -> None:
            try:
                found.set_result(socket.getaddrinfo(*question, **how))
            except Exception as error:
                found.set_exception(error)

        threading.Thread(target=look_up, daemon=True).start()
        return await asyncio.wrap_future(found)


def post(url: str, *, seconds: float = PATIENCE, **request: Any) -> _Answer:
    """Raises TryLaterError if no answer came."""
    import httpx

    variable, proxy = _proxy_for(url)
    transport = httpx.AsyncHTTPTransport(verify=_authorities(), proxy=proxy)
    try:
        with jobs.on_the_network(), asyncio.Runner(loop_factory=_Loop) as runner:
            return runner.run(asyncio.wait_for(_post(transport, url, request), seconds))
    except Exception as error:  # httpx lets some of a proxy's faults through as they are.
        cure = f" through the proxy. Start it, or correct or unset {variable}" if proxy else ""
        raise TryLaterError(f"no answer ({type(error).__name__}){cure}") from None


async def _post(
    transport: "httpx.AsyncHTTPTransport", url: str, request: dict[str, Any]
) -> _Answer:
    import httpx

    # Only a task can be stopped as a whole. httpx's own limits start again with each byte.
    async with (
        httpx.AsyncClient(transport=transport, timeout=None, trust_env=False) as client,
        client.stream("POST", url, follow_redirects=False, **request) as response,
    ):
        body = bytearray()
        async for piece in response.aiter_bytes():
            body += piece
            if len(body) > _LARGEST_ANSWER:
                break
        return _Answer(response.status_code, response.headers, bytes(body))


def _proxy_for(url: str) -> tuple[str, "httpx.Proxy | None"]:
    """With its variable's name. httpx would read them all, and fail at any that it cannot use."""
    import httpx

    target, proxies = urlsplit(url), getproxies()
    scheme = target.scheme if proxies.get(target.scheme) else "all"
    variable, address = f"{scheme.upper()}_PROXY", proxies.get(scheme, "").strip()
    if not address or proxy_bypass(target.netloc):
        return variable, None
    address = address if "://" in address else f"http://{address}"
    try:
        # Desktops write SOCKS 5 without its number.
        return variable, httpx.Proxy(address.replace("socks://", "socks5://", 1))
    except (ValueError, httpx.InvalidURL):
        cure = "Give http://HOST:PORT or socks5://HOST:PORT, or unset it"
        raise TryLaterError(f"{variable} is not a proxy's address. {cure}") from None


@cache
def _authorities() -> ssl.SSLContext:
    import httpx

    try:
        return httpx.create_ssl_context()
    except OSError:
        cure = "Name a file of certificates in PEM, or unset it"
        raise TryLaterError(f"SSL_CERT_FILE cannot be read. {cure}") from None
