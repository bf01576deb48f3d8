"""The memory that an idle socket holds. It hardly varies, so it is measured once."""

import asyncio

from tests.benchmarks.machine import resident_kb, settle
from tests.benchmarks.servers import Korchma

ROOMS, SOCKETS_PER_ROOM = 100, 50


async def resident_at_rest(korchma):
    # Long enough for the newcomers' presence to be reported.
    await asyncio.sleep(1)
    await settle(korchma.pid)
    return resident_kb(korchma.pid)


async def measure(cores, _options):
    with Korchma(cores) as korchma:
        # The players come first, so what a server loads only once is there before the count.
        tables = [await korchma.table(2) for _ in range(ROOMS)]
        before = await resident_at_rest(korchma)
        for table in tables:
            # Half of the newcomers are signed in, as such a socket holds more.
            table.guests = (table.guests * SOCKETS_PER_ROOM)[: 2 + SOCKETS_PER_ROOM // 2]
            await table.connect(2 + SOCKETS_PER_ROOM)
        after = await resident_at_rest(korchma)
        for table in tables:
            # Only sockets that are still open can be counted, and a move must reach them all.
            await table.move()
    sockets = ROOMS * SOCKETS_PER_ROOM
    figures = {"sockets": sockets, "resident_kb_before": before, "resident_kb_after": after}
    return {korchma.name: figures}, {"kb_per_socket": (after - before) / sockets}
