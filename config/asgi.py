"""The ASGI application: static files, pages and the API, and the sockets."""

import os
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from channels.routing import ProtocolTypeRouter  # noqa: E402

from config.assets.static_files import serve_static_files  # noqa: E402
from config.server.lanes import in_turn  # noqa: E402
from games.live.keeper import keeper  # noqa: E402
from games.live.routing import sockets  # noqa: E402

# With the routes come all the kinds of job, which the keeper must know before any request.
import_module(settings.ROOT_URLCONF)


async def bounded_pages(scope: Any, receive: Any, send: Any) -> None:
    await in_turn(pages, scope, receive, send)


http = serve_static_files(bounded_pages)
router = ProtocolTypeRouter({"http": http, "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    # `serve` has started it already. A bare `daphne` gives no earlier chance than this.
    await keeper.start()
    await router(scope, receive, send)
