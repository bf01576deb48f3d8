"""From sending one move until the last of its room's sockets has it, with no other room busy."""

import asyncio
from functools import partial

from tests.benchmarks.rounds import Watch, alternate
from tests.benchmarks.servers import DurablePeer, Korchma, MemoryPeer

SOCKETS = 4
MOVES = 150
WARM_UP = 600
#: The peer pushes before it saves. Back to back, a move waits for the saving of the one before;
#: after a rest it does not, so both are measured.
REST = 0.01


async def play(server, moves=MOVES, rest=0):
    watch = Watch()
    while len(watch.latencies) < moves:
        table = await server.table(SOCKETS)
        async with watch.running(server):
            while not table.over and len(watch.latencies) < moves:
                await watch.move(table)
                await asyncio.sleep(rest)
        table.close()
    return watch.figures()


async def measure(cores, options):
    with Korchma(cores) as korchma, DurablePeer(cores) as durable, MemoryPeer(cores) as memory:
        runs = {}
        for server in (korchma, durable, memory):
            await play(server, WARM_UP)
            runs[server.name] = partial(play, server)
        for server in (korchma, durable):
            runs[f"{server.name}_rested"] = partial(play, server, MOVES // 2, REST)
        raw = await alternate(runs, options.rounds)
    return raw, {
        "latency_vs_durable_peer": raw[korchma.name]["p50_ms"] / raw[durable.name]["p50_ms"]
    }
