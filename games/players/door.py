"""The door. While it is for friends, one who is no player gets only what is listed here."""

import re
from collections.abc import Iterable
from typing import Literal

from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games.base.refusals import Forbidden, NoPlayer
from games.catalogue import all_games
from games.models import Room, Status, Tavern
from games.models.clubs import Club
from games.models.ids import ID_PATTERN
from games.models.players import CameBy
from games.services.players import Welcome
from games.services.tavern import is_for_friends, read_tavern

#: The last invite that opened a club's page, so that a visitor gets back from a match to its cup.
INVITE_COOKIE = "invite"

#: These tell nothing of anybody, or are ways in that ask for their own proof.
_FOR_ANYONE = {
    "GET healthz",
    "GET manifest.webmanifest",
    "GET service-worker.js",
    "POST language",
    "GET account",
    "GET owner/claim",
    "GET api/v1/docs",
    "GET api/v1/openapi.json",
    "GET api/v1/games",
    "POST api/v1/players",
    "GET api/v1/session/csrf",
    "POST api/v1/session/guest",
    "POST api/v1/session/password",
    "POST api/v1/session/code",
    "POST api/v1/session/link",
    "POST api/v1/session/owner",
    "POST api/v1/session/owner-link",
    # It refuses a stranger itself, and a move does not wait for the door's queries.
    "POST api/v1/rooms/<room_id>/moves",
}
#: A room's id is its key.
_BY_ROOM_ID = {
    "GET rooms/<str:room_id>",
    "GET rooms/<str:room_id>/check",
    "GET api/v1/rooms/<room_id>",
    "GET api/v1/rooms/<room_id>/moves",
    "GET api/v1/rooms/<room_id>/chat",
    "GET api/v1/rooms/<room_id>/presence",
    "GET api/v1/rooms/<room_id>/standings",
    "GET api/v1/rooms/<room_id>/highlights",
    "GET api/v1/rooms/<room_id>/review",
    "GET api/v1/rooms/<room_id>/summary",
    "GET api/v1/rooms/<room_id>/record",
    "SOCKET ws/rooms/<room_id>",
}
#: For one who shows an invite, which the club then checks.
_BY_CLUB_INVITE = {
    "GET clubs/<str:club_id>",
    "GET cups/<str:cup_id>",
    "GET api/v1/clubs/<club_id>",
    "GET api/v1/clubs/<club_id>/members/<player>/rivals",
    "GET api/v1/clubs/<club_id>/seasons/<number>",
    "GET api/v1/clubs/<club_id>/games",
    "GET api/v1/clubs/<club_id>/cups",
    "GET api/v1/cups/<cup_id>",
    "SOCKET ws/clubs/<club_id>",
    "SOCKET ws/cups/<cup_id>",
}


class ClosedDoor(NoPlayer):
    def __init__(self) -> None:
        super().__init__(_("This tavern is for friends. Sign in, or ask one of them for a link."))


def is_past_the_door(route: str, request: HttpRequest) -> bool:
    """Whether anyone may ask for that method and URL pattern, whatever the door. No query."""
    if route in _BY_CLUB_INVITE:
        return bool(invite_in(request))
    rulebooks = (f"GET rules/{game.id}" for game in all_games())
    return route in _FOR_ANYONE or route in _BY_ROOM_ID or route in rulebooks


def invite_in(request: HttpRequest) -> str:
    # A link that was pasted into a sentence may bring its bracket or full stop along.
    return (request.GET.get("invite") or request.COOKIES.get(INVITE_COOKIE, ""))[:16]


def admit(*invites: str) -> Welcome:
    """How a newcomer comes in, by the first of these that is good. An open door needs none."""
    if welcome := welcome_by(invites):
        return welcome
    if not is_for_friends():
        return Welcome()
    raise Forbidden(
        _("This tavern is for friends, and your link lets nobody new in. Ask for a fresh one."),
    )


def newcomers_at(room_id: str, request: HttpRequest) -> Literal["always", "waiting", "never"]:
    """When a stranger at that room can come in, so that its page offers nothing in vain."""
    if not is_for_friends() or welcome_by([request.COOKIES.get(INVITE_COOKIE, "")]):
        return "always"
    return "waiting" if welcome_by([room_id]) else "never"


def admits_newcomers(room_id: str) -> bool:
    """Whether that room's link alone lets a stranger in."""
    return not is_for_friends() or welcome_by([room_id]) is not None


def welcome_by(invites: Iterable[str]) -> Welcome | None:
    codes = (each for each in invites if re.fullmatch(ID_PATTERN, each))
    return next(filter(None, (_welcome_by(each, read_tavern()) for each in codes)), None)


def _welcome_by(code: str, tavern: Tavern) -> Welcome | None:
    if constant_time_compare(code, tavern.invite):
        return Welcome(CameBy.TAVERN)
    # Whoever has watched a game is shown its rematch, or its match's next game.
    tables = Room.objects.filter(id=code, status=Status.WAITING, is_rematch=False, match=None)
    if tavern.last_ban:
        tables = tables.filter(created__gt=tavern.last_ban)
    for host_id in tables.values_list("host_id", flat=True):
        return Welcome(CameBy.TABLE, host_id)
    for club in Club.objects.filter(invite=code):
        organisers = club.members.filter(organiser=True).order_by("id")
        return Welcome(CameBy.CLUB, organisers.values_list("player_id", flat=True).first(), club.id)
    return None
