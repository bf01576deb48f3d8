"""The ASGI application: static files, pages and the API, and the sockets."""

import os
from functools import partial
from importlib import import_module
from typing import Any

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter  # noqa: E402

from config.assets.static_files import serve_static_files  # noqa: E402
from config.server.lanes import in_turn  # noqa: E402
from config.server.pages import Pages  # noqa: E402
from games.live.keeper import keeper  # noqa: E402
from games.live.routing import sockets  # noqa: E402

# With the routes come all the kinds of job, which the keeper must know before any request.
import_module(settings.ROOT_URLCONF)


http = serve_static_files(partial(in_turn, Pages()))
router = ProtocolTypeRouter({"http": http, "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    # `serve` has started it already. A bare `daphne` gives no earlier chance than this.
    await keeper.start()
    await router(scope, receive, send)
