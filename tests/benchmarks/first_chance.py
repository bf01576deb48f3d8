"""From a game's start to its first chance to win, on a new server that has been up for a minute."""

import asyncio
import time
from tempfile import TemporaryDirectory

from hunts.maps.builtins import builtin_maps
from tests.benchmarks.machine import family_cpu_seconds
from tests.benchmarks.servers import Korchma
from tests.benchmarks.solving import WITH_FRIENDS
from tests.support.guests import seated
from tests.support.workers import named

MINUTE = 60
#: The form's, and so the one-tap games'.
PRESETS = {"friends": WITH_FRIENDS, "quick": WITH_FRIENDS | {"tracking": 9}, "book": {}}
GAMES = {
    **{
        f"{at}, {name}": {"game": "hunt", "map": at, **preset}
        for at in builtin_maps()
        for name, preset in PRESETS.items()
    },
    **{each: {"game": "duel", "edition": each} for each in ("korchma-1", "korchma-2")},
}


def seconds_to_a_chance(korchma, **options):
    """As a one-tap game goes: it starts, and then its page connects."""
    guests = [korchma.guest(name) for name in ("Left", "Right")]
    room = seated(*guests, start=False, **options)
    began = time.monotonic()
    guests[0].start(room)
    with guests[0].listen(room) as socket:
        socket.next("standing")
        return time.monotonic() - began


async def measure(cores, _options):
    with TemporaryDirectory(prefix="korchma-bench-") as empty:
        began, solving_until = time.monotonic(), 0
        with Korchma(cores, KORCHMA_SOLUTIONS=empty, KORCHMA_SOLVE_AHEAD="on") as korchma:
            while (up := time.monotonic() - began) < MINUTE:
                solving_until = up if named(korchma.pid, "korchma-ahead") else solving_until
                await asyncio.sleep(0.25)
            row = {name: seconds_to_a_chance(korchma, **game) for name, game in GAMES.items()}
            worst = max(row.values())
            row["solving ahead ended"] = solving_until
            korchma.stop()
            korchma.start()
            before = family_cpu_seconds(korchma.pid)
            await asyncio.sleep(3)
            row["processor after a restart"] = family_cpu_seconds(korchma.pid) - before
    return {"seconds": row}, {"first_chance_seconds": worst}
