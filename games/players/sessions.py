"""A session cookie for each installation, since a browser sends a host's cookies to all its ports.

The plain `korchma_session` of a guest from release 1 is read too.
"""

from functools import lru_cache
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.core.signing import JSONSerializer
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.crypto import salted_hmac

_MOST_COOKIES_TRIED = 200


class SessionSerializer(JSONSerializer):
    """Django stores the dotted path of the backend that signed someone in, and code moves.

    With a path that is gone they stay signed in, but as by a code: an operator must give the
    password again. Releases 1 and 2 did not note how a session began.
    """

    def loads(self, data: bytes) -> dict[str, Any]:
        session: dict[str, Any] = super().loads(data)
        if session.get(BACKEND_SESSION_KEY) not in (None, *settings.AUTHENTICATION_BACKENDS):
            session[BACKEND_SESSION_KEY] = "games.players.identity.SignedInByCode"
        return session


class OwnSessions(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        key = session_key_of(request)
        request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        if key:
            request.COOKIES[settings.SESSION_COOKIE_NAME] = key
        super().process_request(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        name, session = _own_name(request), request.session
        if plain := response.cookies.pop(settings.SESSION_COOKIE_NAME, None):
            response.cookies[name] = plain.value
            response.cookies[name].update(plain)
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
    return _name_at(request.META.get("HTTP_HOST", ""), settings.SECRET_KEY)


@lru_cache(maxsize=16)
def _name_at(host: str, secret: str) -> str:
    """The secret key tells installations apart, and the port tells one from its restored copy."""
    _, port = split_domain_port(host)
    mark = salted_hmac("korchma.cookie", port, secret, algorithm="sha256").hexdigest()[:8]
    return f"{settings.SESSION_COOKIE_NAME}_{mark}"
