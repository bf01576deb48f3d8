"""A session cookie for each installation, since a browser sends a host's cookies to all its ports.

The plain `korchma_session` is read and written too, as long as it is not another installation's.
"""

from django.conf import settings
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.crypto import salted_hmac

_MOST_COOKIES_TRIED = 200


class OwnSessions(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        key, plain = session_key_of(request), request.COOKIES.pop(settings.SESSION_COOKIE_NAME, "")
        mine = ("", key, request.COOKIES.get(_own_name(request)))
        request.META["korchma.owns_plain_cookie"] = plain in mine
        if key:
            request.COOKIES[settings.SESSION_COOKIE_NAME] = key
        super().process_request(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        name, session = _own_name(request), request.session
        if plain := response.cookies.get(settings.SESSION_COOKIE_NAME):
            response.cookies[name] = plain.value
            response.cookies[name].update(plain)
            if not request.META["korchma.owns_plain_cookie"]:
                del response.cookies[settings.SESSION_COOKIE_NAME]
        elif session.accessed and session.session_key not in (None, request.COOKIES.get(name)):
            response.set_cookie(
                name,
                session.session_key or "",
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def session_keys_in(request: HttpRequest) -> list[str]:
    """Every installation's, with this one's first."""
    names = [_own_name(request), *sorted(request.COOKIES)]
    keys = (
        request.COOKIES.get(name, "")
        for name in names
        if name.startswith(settings.SESSION_COOKIE_NAME)
    )
    return list(dict.fromkeys(key for key in keys if key.isalnum()))[:_MOST_COOKIES_TRIED]


def session_key_of(request: HttpRequest) -> str | None:
    """Under any name, so that nobody is signed out by a move to another port."""
    keys = session_keys_in(request)
    if keys == [request.COOKIES.get(_own_name(request))]:
        return keys[0]
    if not keys:
        return None
    known = set(Session.objects.filter(session_key__in=keys).values_list("session_key", flat=True))
    return next((key for key in keys if key in known), None)


def _own_name(request: HttpRequest) -> str:
    # The secret key tells installations apart, and the port tells one from its restored copy.
    _, port = split_domain_port(request.headers.get("Host", ""))
    mark = salted_hmac("korchma.cookie", port, algorithm="sha256").hexdigest()[:8]
    return f"{settings.SESSION_COOKIE_NAME}_{mark}"
