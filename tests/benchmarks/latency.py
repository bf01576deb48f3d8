"""From sending one move until the last of its room's sockets has it, with no other room busy."""

import asyncio
from functools import partial

from tests.benchmarks.rounds import Ratio, Watch, alternate, despite_crashes
from tests.benchmarks.servers import DurablePeer, Korchma

SOCKETS = 4
MOVES = 150
WARM_UP = 600
#: The peer pushes before it saves. Back to back, a move waits for the saving of the one before;
#: after a rest it does not, so both are measured.
REST = 0.01


async def play(server, moves=MOVES, rest=0):
    run, warm_up = partial(_play, server, moves, rest), partial(_play, server, WARM_UP, 0)
    return await despite_crashes(server, run, warm_up)


async def _play(server, moves, rest):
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
    """The peer's store does not sync, so the target is for a Korchma that does not either."""
    with (
        Korchma(cores, KORCHMA_SYNC="off") as korchma,
        Korchma(cores) as synced,
        DurablePeer(cores) as durable,
    ):
        servers = {korchma.name: korchma, "korchma_synced": synced, durable.name: durable}
        runs = {}
        for name, server in servers.items():
            await play(server, WARM_UP)
            runs[name] = partial(play, server)
        for server in (korchma, durable):
            runs[f"{server.name}_rested"] = partial(play, server, MOVES // 2, REST)
        raw = await alternate(runs, options.rounds)
    return raw, {
        "latency_vs_durable_peer": Ratio.between(raw[korchma.name], raw[durable.name]),
        "latency_synced_vs_durable_peer": Ratio.between(raw["korchma_synced"], raw[durable.name]),
    }
