"""Telling the operator that a proxy or KORCHMA_URL is set up wrongly.

Each cause is logged once by a process, and quotes nothing of a visitor's but a plain address.
"""

import logging
import re
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest

from games.players.addresses import is_proxy

logger = logging.getLogger(__name__)

_PLAIN_ADDRESS = re.compile(r"(https?://)?([a-zA-Z0-9.-]{1,100}|\[[0-9a-f:]{2,39}\])(:[0-9]{1,5})?")
_PROXY_HEADERS = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host", "Forwarded")

_reported: set[str] = set()


def report_lost_upgrade() -> None:
    _report(
        "upgrade",
        "A request for a socket came without its Upgrade and Connection headers, so pages stay at "
        "'Reconnecting'. Make the proxy pass WebSockets on. In nginx: proxy_http_version 1.1; "
        "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;",
    )


def report_wrong_address(request: HttpRequest) -> None:
    """If this request shows that visitors come by an address other than KORCHMA_URL."""
    _report_unnamed_proxy(request)
    if "address" in _reported or (seen := _unexpected_address(request)) is None:
        return
    seen = seen if _PLAIN_ADDRESS.fullmatch(seen) else "another address"
    _report(
        "address",
        f"A visitor came by {seen}, but KORCHMA_URL is {settings.KORCHMA_URL or 'not set'}, so "
        "their pages, moves or invites may fail. If that is your proxy or tunnel, set KORCHMA_URL "
        "to the address in the browser, with its scheme and port, and restart. For a home "
        "network, start with --share.",
    )


def _report_unnamed_proxy(request: HttpRequest) -> None:
    peer = request.META.get("REMOTE_ADDR", "")
    if settings.KORCHMA_URL and "X-Forwarded-For" in request.headers and not is_proxy(peer):
        _report(
            "proxy",
            f"{peer} sent X-Forwarded-For, which is not believed. If that is your proxy, all its "
            f"visitors share one address's limits until you set KORCHMA_PROXIES={peer}.",
        )


def _unexpected_address(request: HttpRequest) -> str | None:
    try:
        host = request.get_host()
    except DisallowedHost:
        return request.headers.get("Host", "")
    public, origin = settings.KORCHMA_URL, request.headers.get("Origin", "")
    proxied = any(name in request.headers for name in _PROXY_HEADERS)
    if not _PLAIN_ADDRESS.fullmatch(origin) or "://" not in origin:
        return "" if proxied and not public else None
    if origin == public:
        return None
    direct = not proxied and origin == f"{request.scheme}://{host}"
    # By the public name, but with another scheme or port, the invites lead nowhere.
    by_public_name = origin.partition("://")[2].partition(":")[0] == urlsplit(public).hostname
    return None if direct and not by_public_name else origin


def _report(cause: str, words: str) -> None:
    if cause not in _reported:
        _reported.add(cause)
        logger.warning("%s", words)
