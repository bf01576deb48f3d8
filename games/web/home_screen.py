"""What a browser needs to install Korchma: its manifest and its service worker."""

import json
from collections.abc import Callable
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.models import Player
from games.services.codes import issue_app_code
from games.web.scripts import PLAIN_STATIC_URL

_PARCHMENT = "#efe1c0"
_MONTH = 30 * 24 * 3600


def manifest_link(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    """WebKit keeps a page's first manifest, so it gets none until that can name the player."""
    return {"manifest_waits": lambda: _is_apple(request) and not request.user.is_authenticated}


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    start, apple = "/", _is_apple(request)
    if apple and isinstance(request.user, Player):
        start += f"#app={issue_app_code(player=request.user)}"
    icons = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]
    described = {
        "id": "/",
        "name": _("Korchma"),
        "short_name": _("Korchma"),
        "description": _("Two rare Russian tabletop games, played with friends in the browser."),
        "lang": get_language(),
        "start_url": start,
        "scope": "/",
        "display": "standalone",
        "background_color": _PARCHMENT,
        "theme_color": _PARCHMENT,
        "icons": [
            {"src": _picture(name), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for name, size, use in icons
        ],
    }
    kept = {"Cache-Control": "no-store" if apple else f"private, max-age={_MONTH}"}
    return JsonResponse(described, content_type="application/manifest+json", headers=kept)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, so that it serves every page. It carries its offline page within it."""
    carried = {
        "offlinePage": render_to_string("games/offline.html"),
        "icons": {"icon": _picture("icon-192"), "badge": _picture("badge")},
    }
    script = Path(finders.find("games/pages/service-worker.js") or "").read_text("utf-8")
    text = f"Object.assign(self, {json.dumps(carried)});\n{script}"
    return HttpResponse(text, content_type="text/javascript; charset=utf-8")


def _is_apple(request: HttpRequest) -> bool:
    """There an installed app's cookies are apart from the browser's. An iPad calls itself a Mac."""
    agent = request.headers.get("User-Agent", "")
    return "Mac OS X" in agent and "Chrome/" not in agent


def _picture(name: str) -> str:
    """By the address that outlives a release, since a phone keeps it."""
    return f"{PLAIN_STATIC_URL}games/art/{name}.png"
