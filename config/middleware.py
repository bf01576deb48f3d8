"""Headers and cookie flags that every response gets."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

View = Callable[[HttpRequest], HttpResponse]


def guard_responses(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        host = request.get_host()
        response = get_response(request)
        # Older Safari does not count a socket to the same host as 'self'.
        response.headers.setdefault("Content-Security-Policy", POLICY.format(host=host))
        if not request.is_secure() and host != urlsplit(settings.KORCHMA_URL).netloc:
            # Someone at home, while others come by the HTTPS tunnel, would lose a Secure cookie.
            for cookie in response.cookies.values():
                cookie["secure"] = ""
        return response

    return middleware
