"""What the lobby and a profile cost behind many finished games, against few."""

import asyncio
import time
from collections import defaultdict
from contextlib import closing
from http.client import HTTPConnection
from statistics import median

from tests.benchmarks import history
from tests.benchmarks.machine import BenchmarkError, settle
from tests.benchmarks.rounds import Ratio
from tests.benchmarks.servers import Korchma
from tests.support.guests import seated
from tests.support.server import PATIENCE

FEW, MANY = 1000, 100_000
#: Rooms that wait, and as many that play, so that the lobby is full.
OPEN_ROOMS = 12
REQUESTS_PER_ROUND, WARM_UP = 6, 3


def furnish(korchma, games):
    """Returns the path and headers of each request to time, by its label."""
    player, rival = korchma.guest("Regular"), korchma.guest("Rival")
    originals = history.play_originals(player, rival)
    korchma.stop()
    history.fill(korchma.server.data / "korchma.sqlite3", originals, player.id, games)
    korchma.start()
    for _ in range(OPEN_ROOMS):
        seated(rival, game="duel", start=False)
        seated(rival, player, game="duel")
    paths = {
        "lobby": "/",
        "waiting_rooms": "/api/v1/rooms?status=waiting",
        "profile": f"/players/{player.id}",
    }
    # A player's own lobby and profile ask the database more than a stranger's do.
    viewers = {"stranger": {}, "player": player.headers}
    return {
        f"{page}_as_{viewer}": (path, headers)
        for page, path in paths.items()
        for viewer, headers in viewers.items()
    }


def fetch(port, path, headers):
    """Milliseconds. httpx would add its own time to both sides, and flatter the ratio."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.connect()
        began = time.perf_counter()
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.read()
        if response.status != 200:
            raise BenchmarkError(f"GET {path} answered {response.status}.")
        return 1000 * (time.perf_counter() - began)


async def time_both(cores, options, sizes, furnish):
    """Each request's cost on two servers, which `furnish` fills with those numbers of games."""
    with Korchma(cores) as small, Korchma(cores) as big:
        servers = dict(zip(sizes, (small, big), strict=True))
        requests = {size: furnish(server, size) for size, server in servers.items()}
        for server in servers.values():
            await settle(server.pid)
        times, labels = defaultdict(list), list(requests[sizes[0]])
        for label in labels * (WARM_UP + options.rounds * REQUESTS_PER_ROUND):
            for size, server in servers.items():
                took = await asyncio.to_thread(fetch, server.port, *requests[size][label])
                times[label, size].append(took)
    raw = {}
    for label in labels:
        few, many = (times[label, size][WARM_UP:] for size in sizes)
        raw[label] = {
            f"p50_ms_{sizes[0]}_games": median(few),
            f"p50_ms_{sizes[1]}_games": median(many),
            "ratio": Ratio(many, few, options.rounds),
        }
    return raw


async def measure(cores, options):
    raw = await time_both(cores, options, (FEW, MANY), furnish)
    return raw, {"big_history_cost": max(figures["ratio"] for figures in raw.values())}
