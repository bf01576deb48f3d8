"""The share of a core that open lobbies take, beside public rooms that keep changing."""

import asyncio
import random
import time
from contextlib import asynccontextmanager
from functools import partial

from tests.benchmarks.long_game import home_and_field, stay_near_home
from tests.benchmarks.machine import cpu_seconds
from tests.benchmarks.servers import Korchma
from tests.benchmarks.tables import to_last
from tests.benchmarks.wire import Audience

LOBBIES, ROOMS, SECONDS = 1000, 24, 15
#: Seconds between a room's moves, a page's pings, and the arrivals of pages.
PACE, PING, ARRIVAL = 1, 3.5, 0.01
PATHS = {"pages": "/ws/lobby?lean=1", "programs": "/ws/lobby"}


@asynccontextmanager
async def repeating(acts, pause):
    """Each of them again and again, out of step with the others."""

    async def repeat(act):
        await asyncio.sleep(random.uniform(0, pause))
        while True:
            await asyncio.gather(act(), asyncio.sleep(pause))

    tasks = [asyncio.create_task(repeat(act)) for act in acts]
    yield
    for task in tasks:
        if not task.cancel():
            task.result()


@asynccontextmanager
async def busy_rooms(korchma):
    """Half are hunts and half are duels, and none ever ends."""
    walk = partial(stay_near_home, await asyncio.to_thread(home_and_field, korchma))
    kinds = [{"game": "hunt", "choose": walk}, {"choose": to_last}] * (ROOMS // 2)
    tables = [await korchma.table(2, **kind) for kind in kinds]
    async with repeating([table.move for table in tables], PACE):
        yield
    for table in tables:
        table.close()


@asynccontextmanager
async def open_lobbies(korchma, path, count, guests=()):
    audience = Audience()

    async def ping(wire):
        wire.send(b'{"type":"ping"}')

    for number in range(count):
        signed_in = guests and number % 2
        await audience.join(korchma.port, path, random.choice(guests).headers if signed_in else {})
        await asyncio.sleep(ARRIVAL)
    async with repeating([partial(ping, wire) for wire in audience.wires], PING):
        yield audience
    audience.leave()


async def core_share(korchma):
    began, cpu = time.monotonic(), cpu_seconds(korchma.pid)
    await asyncio.sleep(SECONDS)
    return (cpu_seconds(korchma.pid) - cpu) / (time.monotonic() - began)


async def measure(cores, _options):
    raw = {}
    with Korchma(cores) as korchma:
        guests = [korchma.guest(f"Idler {number}") for number in range(20)]
        async with busy_rooms(korchma):
            rooms_alone = await core_share(korchma)
            for name, path in PATHS.items():
                async with open_lobbies(korchma, path, LOBBIES, guests) as audience:
                    await asyncio.sleep(PING)
                    before, share = audience.bytes, await core_share(korchma)
                    raw[name] = {
                        "core_share": share,
                        "rooms_alone": rooms_alone,
                        "mb_per_second": (audience.bytes - before) / SECONDS / 2**20,
                    }
    return raw, {f"lobbies_core_{name}": raw[name]["core_share"] - rooms_alone for name in raw}
