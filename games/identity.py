"""Who sent a request or opened a socket, and from where."""

import ipaddress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from games import limits
from games.models import Player
from games.services.players import player_with_token


class LimitedLogins(ModelBackend):
    """Django's own check, which raises RateLimited after too many failures."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **rest: Any,
    ) -> Player | None:
        tries = [
            (limits.FAILED_LOGINS, Player.normalize_username(username)),
            (limits.FAILED_LOGINS_BY_ADDRESS, request and address_of(request)),
        ]
        for rate, who in tries:
            rate.check(who)
        player = super().authenticate(request, username, password, **rest)
        if player is None:
            for rate, who in tries:
                rate.spend(who)
        return player


def bearer_token(request: HttpRequest) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def player_of(request: HttpRequest) -> Player | None:
    """`?view=stream` asks to be nobody, so that a shared screen is never sent a secret."""
    if request.GET.get("view") == "stream":
        return None
    if (token := bearer_token(request)) is not None:
        return player_with_token(token)
    return request.user if isinstance(request.user, Player) else None


def viewer_of(request: HttpRequest) -> int | None:
    player = player_of(request)
    return player.id if player else None


def address_of(request: HttpRequest) -> str:
    """Behind a proxy or a tunnel on this network, the address that it saw."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    if settings.KORCHMA_URL and forwarded and peer and ipaddress.ip_address(peer).is_private:
        return forwarded
    return peer


def reachable_origin(request: HttpRequest) -> str | None:
    """The address to give a friend, or None while only this computer can reach the server."""
    if settings.KORCHMA_URL:
        return settings.KORCHMA_URL
    origin = f"{request.scheme}://{request.get_host()}"
    if not is_this_computer(urlsplit(origin).hostname or ""):
        return origin
    return settings.KORCHMA_SHARED_URL or None


def is_this_computer(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
