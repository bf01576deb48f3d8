"""The heaviest things that one visitor can do within the limits.

Each is a generator: it sets its scene, yields, is the load, and yields any figures of its own.
"""

import asyncio
import os
import random
import signal
import time
from contextlib import asynccontextmanager
from functools import partial
from itertools import pairwise

import httpx

from hunts.rules.country import MAX_SIDE
from hunts.rules.terrain import Terrain
from tests.benchmarks import lobbies
from tests.benchmarks.machine import BenchmarkError
from tests.benchmarks.wire import Audience
from tests.support.long_hunts import long_hunt, saved
from tests.support.server import PATIENCE
from tests.support.workers import job_workers

LONG = 30_000
MB = 1024 * 1024


class Visitor:
    """Light on the load's own loop, whose delays would be charged to the server."""

    def __init__(self, korchma):
        self.korchma, self.guest = korchma, korchma.guest("Heavy")
        self.long_room = None

    @asynccontextmanager
    async def connected(self):
        how = {"headers": self.guest.headers, "timeout": 3 * PATIENCE, "trust_env": False}
        async with httpx.AsyncClient(base_url=f"{self.guest.url}/api/v1", **how) as self.http:
            yield self

    async def ask(self, status, method, path, body=b""):
        async def pieces():
            for at in range(0, len(body), MB // 16):
                yield body[at : at + MB // 16]
                await asyncio.sleep(0)

        length = {"Content-Length": str(len(body))}
        response = await self.http.request(method, path, content=pieces(), headers=length)
        if response.status_code != status:
            raise BenchmarkError(f"{method} {path}: {response.status_code} {response.text[:200]}")
        return response

    async def download(self, path):
        async with self.http.stream("GET", path, headers={"Accept-Encoding": "identity"}) as answer:
            return sum([len(piece) async for piece in answer.raise_for_status().aiter_raw()])


def huge_map(seed):
    rng, wild = random.Random(seed), [each for each in Terrain if each is not Terrain.CITY]
    rows = [rng.choices(wild, k=MAX_SIDE) for _ in range(MAX_SIDE)]
    rows[MAX_SIDE // 2][MAX_SIDE // 2] = Terrain.CITY
    return {"name": f"Huge {seed}", "rows": rows}


def bots_room(guest, **options):
    room = guest.open("hunt", "private", **options)
    for role in ("amazon", "knight", "ranger"):
        guest.sit(room, role, bot="strong")
    return room


async def junk_uploads(visitor):
    record = long_hunt(1)
    # One emoji makes a text take four bytes for every character.
    wide = record | {"moves": [{}], "note": "🦄" + "x" * (16 * MB - 1000)}
    junk = [record | {"moves": [{}] * (size // 3 - 1000)} for size in (MB, 32 * MB)]
    files = [saved(each) for each in (*junk, wide)]
    yield
    for file in files:
        await visitor.ask(422, "POST", "/records", file)
    yield {}


async def long_upload(visitor):
    file = await asyncio.to_thread(lambda: saved(long_hunt(LONG)))
    yield
    visitor.long_room = (await visitor.ask(201, "POST", "/records", file)).json()["id"]
    yield {}


async def four_downloads(visitor):
    yield
    await asyncio.gather(*map(visitor.download, [f"/rooms/{visitor.long_room}/record"] * 4))
    yield {}


async def long_summary(visitor):
    yield
    await visitor.ask(200, "GET", f"/rooms/{visitor.long_room}/summary")
    yield {}


async def long_deletion(visitor):
    yield
    await visitor.ask(204, "DELETE", f"/rooms/{visitor.long_room}")
    yield {}


async def many_lobbies(visitor):
    async with lobbies.busy_rooms(visitor.korchma):
        yield
        async with lobbies.open_lobbies(visitor.korchma, "/ws/lobby", 295):
            await asyncio.sleep(8)
    yield {}


async def many_bots(visitor):
    def huge_room(seed):
        return bots_room(visitor.guest, map=visitor.guest.ok("POST", "/maps", huge_map(seed))["id"])

    rooms = await asyncio.to_thread(lambda: [huge_room(seed) for seed in range(59)])
    other, audience = visitor.korchma.guest("Modest"), Audience()
    theirs = await asyncio.to_thread(partial(bots_room, other, map="standard"))
    yield
    for room in rooms:
        await visitor.ask(200, "POST", f"/rooms/{room}/start")
    await audience.join(visitor.korchma.port, f"/ws/rooms/{theirs}")
    await asyncio.to_thread(other.start, theirs)
    await asyncio.sleep(12)
    audience.leave()
    for room in rooms:
        await visitor.ask(200, "POST", f"/rooms/{room}/cancel")
    # If its game went on to the end of the watch, so did its last wait.
    if (await asyncio.to_thread(other.look, theirs))["status"] == "playing":
        audience.moves_at.append(audience.left_at)
        await asyncio.to_thread(other.call, "POST", f"/rooms/{theirs}/cancel")
    yield {"others_bots_s": max(later - at for at, later in pairwise(audience.moves_at))}


async def killed_survey(visitor):
    async def advance():
        path, file = "/drafts/survey", saved(huge_map("survey"))
        first = done = (await visitor.ask(200, "POST", path, file)).json()["done"]
        while done == first:
            await asyncio.sleep(0.25)
            done = (await visitor.ask(200, "POST", path, file)).json()["done"]

    yield
    await advance()
    await asyncio.sleep(0.5)
    for pid in job_workers(visitor.korchma.pid):
        os.kill(pid, signal.SIGKILL)
    killed_at = time.monotonic()
    await advance()
    yield {"next_batch_s": time.monotonic() - killed_at}


#: In this order, since the long upload's room serves the three after it.
LOADS = [
    junk_uploads,
    long_upload,
    four_downloads,
    long_summary,
    long_deletion,
    many_lobbies,
    many_bots,
    killed_survey,
]
