"""Becoming a player, proving it, and ceasing to be one."""

import secrets
from typing import NamedTuple

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils.translation import gettext as _

from games.base import limits, rows
from games.base.parsing import read_text
from games.base.refusals import Forbidden, Invalid, NotFound
from games.base.transactions import writing
from games.models import Credential, Player
from games.models.players import LONGEST_NAME, digest_of
from games.services.announcing import close_sockets
from games.services.locking import writing_as
from games.services.rooms import announce_rooms, rooms_showing

MOST_TOKENS = 20
Kind = Credential.Kind


class Welcome(NamedTuple):
    """By whose invite a newcomer comes, in a player's own fields."""

    came_by: str = ""
    brought_by_id: int | None = None
    came_to_id: str | None = None


def create_player(
    *, name: str, address: str, is_program: bool = False, welcome: Welcome | None = None
) -> Player:
    player = Player(
        name=_read_name(name), is_program=is_program, **(welcome or Welcome())._asdict()
    )
    limits.NEW_PLAYERS.spend(address)
    player.set_unusable_password()
    with writing():
        player.save()
    return player


def rename(*, player: Player, name: str) -> None:
    player.name = _read_name(name)
    with writing_as(player):
        player.save(update_fields=["name"])
    announce_rooms(rooms_showing(player))


def set_login(
    *, player: Player, username: str, password: str, old_password: str, token: str | None
) -> None:
    """With no `password`, someone who has one changes their username alone.

    A replaced password ends every other way in, which a thief may have made, but this `token`.
    """
    limits.PASSWORDS.spend(player.id)
    username = read_text(
        Player.normalize_username(username),
        what=_("The username"),
        longest=LONGEST_NAME,
        field="username",
    )
    new_password = bool(password) or not player.has_usable_password()
    try:
        if new_password:
            validate_password(password)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), field="password") from None
    if player.has_usable_password() and not player.check_password(old_password):
        raise Forbidden(_("That is not your current password."), field="old_password")
    player.username, epoch = username, player.session_epoch
    if new_password:
        player.set_password(password)
    try:
        with writing_as(player):
            player.save(update_fields=["username", "password", "session_epoch"])
            if player.session_epoch != epoch:
                player.credentials.exclude(digest=digest_of(token or "")).delete()
            if new_password:
                close_sockets(player.id)
    except IntegrityError:
        raise Invalid(_("Someone else has that username."), field="username") from None


def issue_token(*, player: Player, label: str = "") -> tuple[Credential, str]:
    label = label and read_text(label, what=_("The label"), longest=LONGEST_NAME, field="label")
    held = player.credentials.filter(kind=Kind.TOKEN).count()
    limits.check_count(held, MOST_TOKENS, _("You have %(most)d tokens. Revoke one first."))
    token = secrets.token_urlsafe(32)
    with writing_as(player):
        return player.credentials.create(
            kind=Kind.TOKEN, digest=digest_of(token), label=label
        ), token


def revoke_token(*, player: Player, token_id: int) -> None:
    with writing():
        if not player.credentials.filter(kind=Kind.TOKEN, id=token_id).delete()[0]:
            raise NotFound(_("You have no such token."))
        close_sockets(player.id)


def player_with_token(token: str) -> Player | None:
    for credential in rows.select(Credential, digest=digest_of(token), kind=Kind.TOKEN):
        return next(iter(rows.select(Player, id=credential.player_id, is_active=True)), None)
    return None


def _read_name(name: str) -> str:
    return read_text(name, what=_("The name"), longest=LONGEST_NAME)
