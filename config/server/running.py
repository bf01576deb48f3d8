"""One process of the server: Daphne, and the keeper of bots and clocks on its loop."""

import asyncio
import gc
import multiprocessing
import sys
from collections.abc import Callable

from daphne.server import twisted_loop

from config.asgi import application
from config.server.daphne_hooks import BoundedServer
from games.live.keeper import keeper
from games.rules.workers import give_memory_back


def run(endpoint: str, ready: Callable[[], None] | None = None) -> None:
    asyncio.set_event_loop(twisted_loop)
    twisted_loop.run_until_complete(keeper.start())
    give_memory_back()
    # What has been imported lives for ever, and need not be searched for garbage again.
    gc.freeze()
    # A batch of moves holds thousands of live objects, so the usual threshold is too low.
    # A higher one than this makes each collection long enough to stall a move.
    gc.set_threshold(10_000, 1, 3)
    # A move takes the interpreter back after each query, and by default may wait 5 ms each time.
    sys.setswitchinterval(0.001)
    server = BoundedServer(
        application, endpoints=[endpoint], websocket_handshake_timeout=20, ready_callable=ready
    )
    try:
        server.run()
    finally:
        # Thinking is never saved halfway, so there is nothing to wait for.
        for child in multiprocessing.active_children():
            child.terminate()
