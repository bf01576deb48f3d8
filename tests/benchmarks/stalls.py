"""An ordinary room's slowest move beside each heavy load, against its median move just before."""

import asyncio
import gc
import sys
import time
from statistics import median

from tests.benchmarks.loads import LOADS, Visitor
from tests.benchmarks.machine import peak_mb, settle
from tests.benchmarks.servers import Korchma
from tests.benchmarks.tables import to_last

CALM_MOVES = 60
REST = 0.02


async def timed_move(table):
    seconds = await table.move()
    await asyncio.sleep(REST)
    return seconds


async def beside(korchma, table, load):
    await anext(load)
    await settle(korchma.pid)
    # A collection in the load would be charged to the server.
    gc.disable()
    calm = median([await timed_move(table) for _ in range(CALM_MOVES)])
    began, running, moves, peak = time.monotonic(), asyncio.ensure_future(anext(load)), [], 0
    while not running.done():
        moves.append(await timed_move(table))
        peak = max(peak, peak_mb(korchma.pid))
    gc.enable()
    return {
        "stall": max(moves) / calm,
        "calm_p50_ms": 1000 * calm,
        "slowest_ms": 1000 * max(moves),
        "peak_mb": peak,
        "seconds": time.monotonic() - began,
        **running.result(),
    }


async def measure(cores, _options):
    with Korchma(cores) as korchma:
        table = await korchma.table(2, choose=to_last)
        async with Visitor(korchma).connected() as visitor:
            raw = {}
            for load in LOADS:
                row = raw[load.__name__] = await beside(korchma, table, load(visitor))
                print(load.__name__, {key: round(row[key], 1) for key in row}, file=sys.stderr)
    return raw, {
        "worst_stall": max(row["stall"] for row in raw.values()),
        "peak_process_mb": max(row["peak_mb"] for row in raw.values()),
    }
