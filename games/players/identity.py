"""Who sent a request or opened a socket, and from where."""

import ipaddress
import secrets
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.backends import BaseBackend, ModelBackend
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest

from games.base import limits, rows
from games.models import Credential, Player
from games.players.addresses import address_of
from games.players.sessions import session_key_of, session_keys_in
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


class SignedInByCode(BaseBackend):
    """A session that a link or a code began is the player's, and never the operator's."""

    def get_user(self, user_id: int) -> Player | None:
        if player := Player.objects.filter(id=user_id, is_active=True).first():
            player.is_staff = player.is_superuser = False
        return player


class Visitor:
    """Whoever opened a socket. Its handshake meets no middleware, and it may last a day."""

    def __init__(self, handshake: HttpRequest) -> None:
        self._handshake = handshake
        self._session_key: str | None = None
        self._proofs: object = None

    @property
    def claims_a_player(self) -> bool:
        return "Authorization" in self._handshake.headers or bool(session_keys_in(self._handshake))

    def identify(self) -> Player | None:
        request = self._handshake
        self._session_key = session_key_of(request)
        request.session = SessionStore(self._session_key)
        request.user = get_user(request)
        return player_of(request)

    def is_still(self, player: Player) -> bool:
        """Two quick look-ups, and the whole check only if they show a change."""
        proofs: list[object] = [
            (each.is_active, each.session_epoch) for each in rows.select(Player, id=player.id)
        ]
        if bearer_token(self._handshake) is None:
            proofs.append(len(rows.select(Session, session_key=self._session_key)))
        else:
            proofs.append({each.id for each in rows.select(Credential, player_id=player.id)})
        if proofs != self._proofs and self.identify() != player:
            return False
        self._proofs = proofs
        return True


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


def browser_of(request: HttpRequest) -> str:
    """A mark that stays with a browser for as long as it is signed in. A program has none."""
    if bearer_token(request) is not None:
        return ""
    mark: str = request.session.setdefault("browser", secrets.token_hex(8))
    return mark


def reachable_origin(request: HttpRequest) -> str | None:
    """The address to give a friend, or None while only this computer can reach the server."""
    if settings.KORCHMA_URL:
        return settings.KORCHMA_URL
    origin = _asked_origin(request)
    if not is_this_computer(urlsplit(origin).hostname or ""):
        return origin
    return settings.KORCHMA_SHARED_URL or None


def best_origin(request: HttpRequest) -> str:
    """For a link that must be made even while no other device could follow it."""
    return reachable_origin(request) or _asked_origin(request)


def _asked_origin(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def is_this_computer(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
