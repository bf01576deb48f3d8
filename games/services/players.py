"""Becoming a player, proving it, and ceasing to be one."""

import hashlib
import re
import secrets
from contextlib import suppress
from datetime import timedelta

from django.contrib.auth.password_validation import validate_password
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils import timezone
from django.utils.translation import gettext as _

from games import limits
from games.announcing import announce_aside, close_sockets
from games.clubs.membership import leave_all_clubs
from games.models import Credential, Player, Presence
from games.models.players import LONGEST_NAME
from games.models.rooms import ID_LETTERS
from games.reading import read_text
from games.refusals import Forbidden, Invalid, NoPlayer, NotFound, WrongStatus
from games.selectors import unfinished_rooms_of
from games.services.absence import turn_away
from games.services.locking import writing, writing_as
from games.services.rooms import announce_rooms, leave_room

DEVICE_LINK_LIFE = timedelta(minutes=10)
_APP_CODE_LIFE = timedelta(days=1)
MOST_TOKENS = 20
Kind = Credential.Kind
#: A socket is counted as present only after a moment, so the latest few rooms are told too.
_RECENT = 10
#: Beyond these, a page learns that messages are gone when it is sent the room again.
_MOST_UNSAID = 200


def create_player(*, name: str, address: str) -> Player:
    player = Player(name=_read_name(name))
    limits.NEW_PLAYERS.spend(address)
    player.set_unusable_password()
    with writing():
        player.save()
    return player


def rename(*, player: Player, name: str) -> None:
    player.name = _read_name(name)
    with writing_as(player):
        player.save(update_fields=["name"])
    announce_rooms(_rooms_showing(player))


def set_login(*, player: Player, username: str, password: str, old_password: str) -> None:
    """With no `password`, someone who has one changes their username alone."""
    limits.PASSWORDS.spend(player.id)
    username = read_text(
        Player.normalize_username(username), what=_("The username"), longest=LONGEST_NAME
    )
    new_password = bool(password) or not player.has_usable_password()
    try:
        if new_password:
            validate_password(password)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages)) from None
    if player.has_usable_password() and not player.check_password(old_password):
        raise Forbidden(_("That is not your current password."))
    player.username, epoch = username, player.session_epoch
    if new_password:
        player.set_password(password)
    try:
        with writing_as(player):
            player.save(update_fields=["username", "password", "session_epoch"])
            if player.session_epoch != epoch:
                player.credentials.filter(kind=Kind.DEVICE).delete()
            if new_password:
                close_sockets(player.id)
    except IntegrityError:
        raise Invalid(_("Someone else has that username.")) from None


def issue_token(*, player: Player, label: str = "") -> tuple[Credential, str]:
    label = label and read_text(label, what=_("The label"), longest=LONGEST_NAME)
    held = player.credentials.filter(kind=Kind.TOKEN).count()
    limits.check_count(held, MOST_TOKENS, _("You have %(most)d tokens. Revoke one first."))
    token = secrets.token_urlsafe(32)
    with writing_as(player):
        return player.credentials.create(kind=Kind.TOKEN, digest=_digest(token), label=label), token


def revoke_token(*, player: Player, token_id: int) -> None:
    with writing():
        if not player.credentials.filter(kind=Kind.TOKEN, id=token_id).delete()[0]:
            raise NotFound(_("You have no such token."))
        close_sockets(player.id)


def player_with_token(token: str) -> Player | None:
    return Player.objects.filter(
        credentials__kind=Kind.TOKEN, credentials__digest=_digest(token), is_active=True
    ).first()


def issue_code(*, player: Player, kind: Kind) -> str:
    """A device code or a recovery code, in place of the last one of its kind."""
    code = "".join(secrets.choice(ID_LETTERS) for _ in range(20))
    with writing_as(player):
        player.credentials.filter(kind=kind).delete()
        player.credentials.create(kind=kind, digest=_digest(code))
    return "-".join(re.findall("....", code))


def issue_app_code(*, player: Player) -> str:
    """For an installed app's first start. Every page asks for one, so it is signed, not stored."""
    return _app_signer(player).sign(str(player.id))


def void_app_codes(*, player: Player) -> None:
    with writing():
        Player.objects.filter(id=player.id).update(last_login=timezone.now())


def _app_signer(player: Player) -> signing.TimestampSigner:
    # Any sign-in changes `last_login`, so a code works once.
    state = f"{player.last_login and player.last_login.timestamp()} {player.session_epoch}"
    return signing.TimestampSigner(salt=f"korchma.app {state}", sep=".")


def _player_with_app_code(code: str) -> Player | None:
    claim = re.fullmatch(r"([0-9]{1,15})\.\w+\.[\w-]{43}", code, re.ASCII)
    with suppress(signing.BadSignature):
        if claim and (player := Player.objects.filter(id=int(claim[1]), is_active=True).first()):
            _app_signer(player).unsign(code, max_age=_APP_CODE_LIFE)
            return player
    return None


def redeem_code(*, code: str) -> Player:
    if player := _player_with_app_code(code):
        return player
    digest = _digest(re.sub(r"[\W_]", "", code.lower()))
    found = Credential.objects.filter(digest=digest, player__is_active=True).first()
    if found and found.kind == Kind.RECOVERY:
        return found.player
    if found and found.kind == Kind.DEVICE and timezone.now() < found.created + DEVICE_LINK_LIFE:
        with writing():
            # Whoever deletes it is the one who used it.
            if Credential.objects.filter(id=found.id).delete()[0]:
                return found.player
    raise NoPlayer(_("That code is wrong, or it has been used or has run out."))


def ban(*, player: Player) -> None:
    # Once this is committed they can enter no room, so the list of rooms to leave is whole.
    with writing():
        player.is_active = False
        Player.objects.filter(id=player.id).update(is_active=False)
        close_sockets(player.id)
    leave_all_clubs(player)
    for room_id in list(player.knocks.values_list("room_id", flat=True)):
        with suppress(NotFound):
            turn_away(player=player, room_id=room_id, latecomer=player.id)
    for room_id in list(unfinished_rooms_of(player.id).values_list("id", flat=True)):
        with suppress(WrongStatus):
            leave_room(player=player, room_id=room_id)


def delete_player(*, player: Player) -> None:
    """Their finished games stay, with a seat that has no name."""
    showing_them = _rooms_showing(player)
    ban(player=player)
    with writing():
        latest = player.messages.filter(room_id__in=showing_them).order_by("-id")[:_MOST_UNSAID]
        for room_id, message_id in latest.values_list("room_id", "id"):
            announce_aside(room_id, "chat_removed", {"id": message_id})
        player.seats.exclude(name="").update(name="")
        player.delete()
    announce_rooms(showing_them)


def _rooms_showing(player: Player) -> set[str]:
    """Where someone may have their name on screen: under way, being watched, or recent."""
    rooms = set(unfinished_rooms_of(player.id).values_list("id", flat=True))
    watched = Presence.objects.values("room_id")
    for traces in (player.seats.all(), player.messages.all(), player.knocks.all()):
        where = traces.values_list("room_id", flat=True)
        rooms.update(where.filter(room_id__in=watched).distinct(), where.order_by("-id")[:_RECENT])
    return rooms


def _read_name(name: str) -> str:
    return read_text(name, what=_("The name"), longest=LONGEST_NAME)


def _digest(secret: str) -> str:
    # These are long and random, so a fast hash is as good as a slow one.
    return hashlib.sha256(secret.encode()).hexdigest()
