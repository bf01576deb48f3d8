"""Moves a second, with every room making its next move as soon as all its sockets have the last."""

import asyncio
from functools import partial

from tests.benchmarks.profiling import profiled
from tests.benchmarks.rounds import Ratio, Watch, alternate, despite_crashes
from tests.benchmarks.servers import BareDaphne, DurablePeer, Korchma, MemoryPeer

ROOMS, SOCKETS = 100, 4
#: Rooms that stand ready to replace those that end, so that no set-up is ever timed.
SPARES = 50
#: A run is a count of moves and not a time, so every server's games are equally far along.
MOVES = 3000
WARM_UP = 2000


class Hall:
    """One server's rooms. Their games go on from run to run."""

    def __init__(self, server):
        self.server = server
        self.games_ended = 0
        self._tables, self._ended = [], []

    async def fill(self):
        for table in self._ended:
            table.close()
            self._tables.remove(table)
            self.games_ended += 1
        self._ended = []
        while len(self._tables) < ROOMS + SPARES:
            self._tables.append(await self.server.table(SOCKETS))

    async def run(self, moves=MOVES):
        return await despite_crashes(self.server, partial(self._run, moves), self._begin_again)

    async def _begin_again(self):
        self._tables, self._ended = [], []
        await self._run(WARM_UP)

    async def _run(self, moves):
        await self.fill()
        self._left, self._spares = moves, self._tables[ROOMS:]
        watch, stored = Watch(), self.server.stored_bytes()
        async with watch.running(self.server):
            await asyncio.gather(*(self._play(table, watch) for table in self._tables[:ROOMS]))
        made = len(watch.latencies)
        return {
            "moves_per_second": made / watch.seconds,
            **watch.figures(),
            "stored_bytes_per_move": (self.server.stored_bytes() - stored) / made,
        }

    async def _play(self, table, watch):
        while self._left > 0:
            self._left -= 1
            await watch.move(table)
            if table.over:
                self._ended.append(table)
                if self._spares:
                    table = self._spares.pop(0)
                else:
                    # Stop short, rather than go on with fewer rooms.
                    self._left = 0


async def measure(cores, options):
    with (
        Korchma(cores) as korchma,
        DurablePeer(cores) as durable,
        MemoryPeer(cores) as memory,
        BareDaphne(cores) as bare,
    ):
        halls = {each.name: Hall(each) for each in (korchma, durable, memory, bare)}
        ours = halls[korchma.name]
        bare.size = round((await ours.run(WARM_UP))["push_bytes"])
        for other in (durable, memory, bare):
            await halls[other.name].run(WARM_UP)
        raw = await alternate({name: hall.run for name, hall in halls.items()}, options.rounds)
        for name, hall in halls.items():
            raw[name] |= {"games_ended": hall.games_ended, "crashes": hall.server.crashes}
        if options.profile:
            # In a run of its own, since sampling slows the server.
            await ours.fill()
            with profiled(korchma.pid):
                await ours.run(2 * MOVES)
    return raw, {
        f"throughput_vs_{peer.name}": Ratio.between(raw[korchma.name], raw[peer.name])
        for peer in (durable, memory)
    }
