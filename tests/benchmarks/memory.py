"""Whether the server's memory stops rising while games are opened, played and left."""

import asyncio
import itertools
import random

from tests.benchmarks.loads import bots_room
from tests.benchmarks.lobbies import repeating
from tests.benchmarks.machine import cpu_seconds, resident_kb
from tests.benchmarks.servers import Korchma
from tests.support.workers import descendants

#: So many games at once, each given so many seconds: one game a second in all.
TABLES, GAME = 4, 4
MOST_MOVES, REST = 80, 0.03
#: Seconds between games of bots, whose moves are so far apart.
BOTS_GAME, BOT_DELAY = 10, "0.2"


def at_random(position):
    return random.choice(position["actions"])


async def measure(cores, options):
    with Korchma(cores, KORCHMA_BOT_DELAY=BOT_DELAY) as korchma:
        kinds = itertools.cycle([{"game": "hunt", "choose": at_random}, {}])
        host, games, raw = korchma.guest("Host"), [], {}

        async def play():
            table = await korchma.table(3, **next(kinds))
            while not table.over and table.moves < MOST_MOVES:
                await table.move()
                await asyncio.sleep(REST)
            if not table.over:
                await asyncio.to_thread(table.guests[0].ok, "POST", f"/rooms/{table.room}/leave")
            table.close()
            games.append(table.moves)

        async def let_bots_play():
            await asyncio.to_thread(lambda: host.start(bots_room(host, rounds=10)))

        async with repeating([play] * TABLES, GAME), repeating([let_bots_play], BOTS_GAME):
            for since, minutes in itertools.pairwise([0, *options.minutes]):
                cpu, seconds = cpu_seconds(korchma.pid), 60 * (minutes - since)
                await asyncio.sleep(seconds)
                raw[f"after_{minutes:g}_min"] = {
                    "server_mb": resident_kb(korchma.pid) / 1024,
                    "workers_mb": sum(map(resident_kb, descendants(korchma.pid))) / 1024,
                    "games": len(games),
                    "moves": sum(games),
                    "core_share": (cpu_seconds(korchma.pid) - cpu) / seconds,
                }
    first, last = (each["server_mb"] for each in raw.values())
    return raw, {"memory_growth": last / first}
