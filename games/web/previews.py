"""How a link unfolds in a messenger: its Open Graph title, words and picture."""

from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _

from games.base.qr import invite_qr_image
from games.catalogue import get_game
from games.models import Status, Visibility
from games.players.identity import best_origin, reachable_origin
from games.rooms import shapes
from games.web.scripts import PLAIN_STATIC_URL


class _Preview(NamedTuple):
    site: str
    title: str
    description: str
    url: str
    #: 1200 by 630.
    picture: str


def invite_to(request: HttpRequest, path: str, **query: str) -> dict[str, str] | None:
    """A link that unfolds in its sender's language, and its QR code, if friends can reach us."""
    if (origin := reachable_origin(request)) is None:
        return None
    language = translation.get_language()
    if language and language != settings.LANGUAGE_CODE:
        query["lang"] = language
    url = origin + path + (f"?{urlencode(query)}" if query else "")
    return {"url": url, "qr": invite_qr_image(url)}


def site_preview(request: HttpRequest) -> _Preview:
    about = _("Two rare Russian tabletop games, played with friends in the browser.")
    return _preview(request, _("Korchma"), about, "games")


def room_preview(request: HttpRequest, room: shapes.Room) -> _Preview:
    game = get_game(room["game"])
    with _in_asked_language(request):
        # Whoever sees a link in passing, and the messenger itself, learn no name from it.
        words = _with_names(room) if room["visibility"] == Visibility.PUBLIC else None
        return _preview(request, str(game.title), words or _without_names(room), game.app)


def club_preview(request: HttpRequest) -> _Preview:
    """Of a club or its cup. Like a private room's, it names nobody."""
    with _in_asked_language(request):
        words = _("You are invited to a club. Come in and play, with no sign-up.")
        return _preview(request, _("Korchma"), words, "games")


def tavern_preview(request: HttpRequest) -> _Preview:
    with _in_asked_language(request):
        words = _("You are invited to a tavern for friends. A nickname is all that it takes.")
        return _preview(request, _("Korchma"), words, "games")


def _in_asked_language(request: HttpRequest) -> translation.override:
    """A messenger's server asks in no language of the reader's, so a link may name one."""
    asked = request.GET.get("lang")
    known = asked in dict(settings.LANGUAGES)
    return translation.override(asked if known else translation.get_language())


def _with_names(room: shapes.Room) -> str | None:
    seats = [seat for seat in room["seats"] if seat["name"] and not seat["expected"]]
    people = [seat for seat in seats if not seat["bot"]]
    names = ", ".join(seat["name"] for seat in people)
    if room["status"] == Status.WAITING:
        names = names or (room["host"]["name"] if room["host"] else "")
        words = _("Waiting at the table: %(names)s. Come in and play, with no sign-up.")
    elif room["status"] == Status.PLAYING:
        words = _("Playing: %(names)s. Come in and watch.")
    elif winners := [seat for seat in people if seat["seat"] == room["winner"]]:
        won = _("The winner is %(name)s. See how it went, move by move.")
        return won % {"name": winners[0]["name"]}
    elif room["seq"]:
        words = _("Played by %(names)s. See how it went, move by move.")
    else:
        return None
    return words % {"names": names} if names else None


def _without_names(room: shapes.Room) -> str:
    if room["status"] == Status.WAITING:
        return _("You are invited to the table. Come in and play, with no sign-up.")
    if room["status"] == Status.PLAYING:
        return _("The game is under way. Come in and watch.")
    if room["seq"]:
        return _("The game is over. See how it went, move by move.")
    return _("This table closed before its game began.")


def _preview(request: HttpRequest, title: str, description: str, app: str) -> _Preview:
    origin = best_origin(request)
    # At its plain address, since a messenger may come back for it after many releases.
    picture = origin + PLAIN_STATIC_URL + _picture_of(app)
    return _Preview(_("Korchma"), title, description, origin + request.get_full_path(), picture)


@cache
def _picture_of(app: str) -> str:
    own = f"{app}/art/preview.jpg"
    return own if finders.find(own) else "games/art/preview.jpg"
