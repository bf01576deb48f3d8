"""The ASGI application: static files, pages and the API, and the sockets."""

import asyncio
import os
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from channels.routing import ProtocolTypeRouter  # noqa: E402
from servestatic import ServeStaticASGI  # noqa: E402

from games.live.keeper import keeper  # noqa: E402
from games.live.routing import sockets  # noqa: E402

# Django gives each request a thread and a connection of its own, with no limit.
_threads = asyncio.Semaphore(16)


async def bounded_pages(scope: Any, receive: Any, send: Any) -> None:
    async with _threads:
        await pages(scope, receive, send)


http = ServeStaticASGI(
    bounded_pages,
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    autorefresh=settings.DEBUG,
    max_age=0 if settings.DEBUG else 60,
)
if settings.DEBUG:
    http.add_files(settings.STATICFILES_DIRS[0], settings.STATIC_URL)

router = ProtocolTypeRouter({"http": http, "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    # `serve` has started it already. A bare `daphne` gives no earlier chance than this.
    await keeper.start()
    await router(scope, receive, send)
