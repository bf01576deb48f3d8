"""The usual site, with `watch.js` first in every page: WebKit's driver has no log of errors."""

from pathlib import Path

from django.http import HttpResponse

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.add_watch"]


def add_watch(get_response):
    script = Path(__file__).with_name("watch.js").read_bytes()

    def middleware(request):
        if request.path == "/watch.js":
            return HttpResponse(script, content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            tag = b'<script src="/watch.js"></script>'
            response.content = response.content.replace(b"<head>", b"<head>" + tag, 1)
        return response

    return middleware
