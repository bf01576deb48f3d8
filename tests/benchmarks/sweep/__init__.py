"""Every page, route, socket and command, in a small tavern and in one ten times larger."""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings

from tests.benchmarks.machine import BenchmarkError, settle
from tests.benchmarks.servers import Korchma
from tests.benchmarks.sweep import commands, reading, writing
from tests.benchmarks.sweep.stopwatch import Stopwatch
from tests.benchmarks.sweep.tavern import Tavern
from tests.games.notices.bot_api import Telegram
from tests.games.notices.stand_ins import PushService
from tests.support.server import korchma

SMALL, LARGE = 1, 10
#: The first time that anything is asked is noted apart from the best of the later ones.
PASSES = 3
_LIST_ADDRESSES = """
from django.contrib.admindocs.views import extract_views_from_urlpatterns as views
from config.urls import urlpatterns
from games.live.routing import sockets
print(*(each[1] for each in views([*urlpatterns, *sockets.routes])), sep="\\n")
"""


async def measure(cores, _options):
    small, large = [await _sweep(cores, scale) for scale in (SMALL, LARGE)]
    raw = {
        label: {
            "small_ms": min(each.ms for each in small[label]),
            "large_ms": min(each.ms for each in runs),
            "first_ms": runs[0].ms,
            "server_cpu_ms": min(each.cpu_ms for each in runs),
            "small_kb": small[label][-1].kb,
            "large_kb": runs[-1].kb,
            "unpacked_kb": runs[-1].unpacked_kb,
        }
        for label, runs in large.items()
    }
    return dict(sorted(raw.items(), key=lambda row: -row[1]["large_ms"])), {}


async def _sweep(cores, scale):
    if not settings.configured:
        settings.configure()  # A stand-in for a group reads Django's clock.
    with (
        TemporaryDirectory() as folder,
        PushService(Path(folder)) as push,
        Telegram() as bot,
        Korchma(cores, NO_PROXY="127.0.0.1", **push.variables, **bot.variables) as server,
    ):
        tavern = await asyncio.to_thread(Tavern, server, scale, push, bot)
        watch = Stopwatch(server)
        for part in (reading.read_all, writing.write_all):
            for _ in range(PASSES):
                await settle(server.pid)
                await asyncio.to_thread(part, watch, tavern)
        await asyncio.to_thread(writing.try_works, watch, tavern)
        if missed := _unasked(watch, tavern):
            raise BenchmarkError(f"The sweep leaves out {', '.join(missed)}.")
        await asyncio.to_thread(commands.run_all, watch, tavern)
    return watch.runs


def _unasked(watch, tavern):
    """The API's routes, and the other addresses but those of Django's admin."""
    paths = tavern.owner.ok("GET", "/openapi.json")["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    listed = korchma("shell", "-v0", "-c", _LIST_ADDRESSES, data=tavern.server.data)
    if listed.returncode:
        raise BenchmarkError(listed.stderr)
    others = [
        each for each in listed.stdout.splitlines() if not each.startswith(("api/", "admin/"))
    ]
    return sorted(routes - watch.routes) + [
        each for each in others if not any(map(_as_regex(each).match, watch.paths))
    ]


def _as_regex(address):
    if not address.startswith("^"):
        address = re.sub(r"<\w+:\w+>", "[^/]+", address) + "$"
    return re.compile(address)
