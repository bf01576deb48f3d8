"""What every response gets: headers, cookie flags and compression."""

import base64
import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.messages.middleware import MessageMiddleware
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware

from games.players.proxies import report_wrong_address
from games.web.scripts import import_map

POLICY = (
    "default-src 'self'; script-src 'self' {import_maps}; img-src 'self' data:; "
    "connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

#: In bytes. A move's answer is shorter, and goes as plain as its push does.
_WORTH_PACKING = 8 * 1024

View = Callable[[HttpRequest], HttpResponse]


def guard_responses(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        report_wrong_address(request)
        host = request.get_host().lower()
        response = get_response(request)
        # Older Safari does not count a socket to the same host as 'self'.
        policy = POLICY.format(host=host, import_maps=_import_maps())
        response.headers.setdefault("Content-Security-Policy", policy)
        # A page names one release's scripts, so no cache may keep it past an upgrade.
        response.headers.setdefault("Cache-Control", "private, no-cache")
        if not request.is_secure() and host != urlsplit(settings.KORCHMA_URL).netloc:
            # Someone at home, while others come by the HTTPS tunnel, would lose a Secure cookie.
            for cookie in response.cookies.values():
                cookie["secure"] = ""
        return response

    return middleware


class Packing(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        posted = request.method == "POST" and not response.streaming
        if posted and len(response.content) < _WORTH_PACKING:
            return response
        return super().process_response(request, response)


class AdminMessages(MessageMiddleware):
    """Only the admin has any, and setting up their store takes longer than a query."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/admin/"):
            super().process_request(request)


@cache
def _import_maps() -> str:
    """The only scripts that a page may hold in itself."""
    digests = (hashlib.sha256(import_map(code).encode()).digest() for code, _ in settings.LANGUAGES)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
