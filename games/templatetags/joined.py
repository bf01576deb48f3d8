"""Tags for a page's scripts and styles, each kind in one request, and for what they start from."""

from collections.abc import Iterable
from functools import cache

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.base.encoding import json_bytes
from games.catalogue import Game

register = template.Library()


@register.simple_tag
def styles(*paths: str) -> str:
    return format_html('<link rel="stylesheet" href="{}">', _address("styles", paths))


@register.simple_tag
def scripts(*paths: str, before_paint: bool = False) -> str:
    """These, then what every page does. `before_paint` shows nothing until they have run."""
    address = _address(f"scripts-{get_language()}", [*paths, "games/pages/site.js"])
    return format_html('<script src="{}"{}></script>', address, "" if before_paint else " defer")


@register.filter
def embedded(body: object, name: str) -> str:
    """As Django's `json_script`, which takes several times as long over a room's moves."""
    text = json_bytes(body).replace(b"<", rb"\u003C").decode()
    return format_html(
        '<script id="{}" type="application/json">{}</script>', name, SafeString(text)
    )


@register.filter
def own(games: Game | Iterable[Game], name: str) -> str:
    """The file of that name in the static folder of a game, or of each game that has one."""
    paths = (f"{game.app}/{name}" for game in (games if isinstance(games, Iterable) else [games]))
    return ",".join(filter(_exists, paths))


@cache
def _exists(path: str) -> bool:
    return bool(finders.find(path))


def _address(form: str, paths: Iterable[str]) -> str:
    return f"{settings.STATIC_URL}{form}/{','.join(filter(None, paths))}"
