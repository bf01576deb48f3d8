"""The memory of all the server's processes, while three hunts and two duels begin unsolved.

The figure is the highest sum of their proportional sets, which counts a page that several share
once. Resident sets count it in each, so their sum is given too, and is more than is really used.
"""

import asyncio
import time
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from hunts.maps.generator import generate
from tests.benchmarks.machine import BenchmarkError, family_mb
from tests.benchmarks.servers import Korchma
from tests.benchmarks.solving import WITH_FRIENDS

#: Seconds between readings; and of play once every game has a standing.
GLANCE, PLAYING_ON = 0.05, 10
CHARACTERS = {"hunt": ["amazon", "knight", "ranger"], "duel": ["oira", "levorgo"]}


def games_of(host, seed):
    """The printed rules need the most memory to solve, and the usual ones the most to keep."""
    small, large = (
        host.ok("POST", "/maps", {"name": size, "rows": generate(200 + seed, size, 2)})["id"]
        for size in ("small", "large")
    )
    hunts = [{"map": "standard", **WITH_FRIENDS}, {"map": small}, {"map": large, **WITH_FRIENDS}]
    return [
        *(("hunt", each) for each in hunts),
        *(("duel", {"edition": each}) for each in ("korchma-1", "korchma-2")),
    ]


def standings(guest, room):
    return guest.ok("GET", f"/rooms/{room}/standings")["standings"]


def play(korchma, seed):
    host, rooms = korchma.guest("Host"), []
    with ExitStack() as sockets:
        for game, options in games_of(host, seed):
            room = host.open(game, **options)
            for character in CHARACTERS[game]:
                host.sit(room, character, bot="strong")
            rooms.append((room, sockets.enter_context(host.listen(room))))
        for room, _ in rooms:
            host.start(room)
        # As pages do, each asks until it has some.
        unjudged = [room for room, _ in rooms]
        while unjudged := [room for room in unjudged if not standings(host, room)]:
            time.sleep(1)
        for _, socket in rooms:
            socket.next("standing")
        time.sleep(PLAYING_ON)
        return sum(host.look(room)["seq"] for room, _ in rooms)


async def measure(cores, options):
    with TemporaryDirectory(prefix="korchma-bench-") as empty:
        new = {"KORCHMA_SOLUTIONS": empty, "KORCHMA_SOLVE_AHEAD": "on", "KORCHMA_BOT_DELAY": "0.3"}
        with Korchma(cores, **new) as korchma:
            playing = asyncio.ensure_future(asyncio.to_thread(play, korchma, options.seed))
            readings = []
            while not playing.done():
                readings.append(family_mb(korchma.pid))
                await asyncio.sleep(GLANCE)
            moves = playing.result()
            if "could not" in (output := korchma.server.output()) or "failed" in output:
                raise BenchmarkError(f"Some of the work was not done: {output[-1000:]}")
    highest = max(readings, key=lambda each: sum(process["Pss"] for process in each.values()))
    whole = {
        field: max(sum(process[field] for process in each.values()) for each in readings)
        for field in ("Pss", "Rss", "Anonymous")
    }
    return {"all": whole | {"moves": moves}, **highest}, {
        "all_processes_mb": whole["Pss"],
        "all_processes_resident_mb": whole["Rss"],
    }
