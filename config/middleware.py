"""Headers and cookie flags that every response gets."""

import base64
import hashlib
from collections.abc import Callable
from functools import cache
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.players.proxies import report_wrong_address
from games.web.scripts import import_map

POLICY = (
    "default-src 'self'; script-src 'self' {import_maps}; img-src 'self' data:; "
    "connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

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


@cache
def _import_maps() -> str:
    """The only scripts that a page may hold in itself."""
    digests = (hashlib.sha256(import_map(code).encode()).digest() for code, _ in settings.LANGUAGES)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
