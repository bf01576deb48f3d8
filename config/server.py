"""Daphne, run on a socket that is already listening."""

import asyncio
import socket
from collections.abc import Callable

from daphne.server import Server, twisted_loop

from config.asgi import application
from games.live.keeper import keeper


def run(listener: socket.socket, *, ready: Callable[[], None]) -> None:
    asyncio.set_event_loop(twisted_loop)
    twisted_loop.run_until_complete(keeper.start())
    host, port = listener.getsockname()[:2]
    # Twisted cannot take over a socket on Windows, so it opens the same address anew.
    kind = "tcp6" if listener.family == socket.AF_INET6 else "tcp"
    interface = host.replace(":", "\\:")
    listener.close()
    server = Server(
        application,
        endpoints=[f"{kind}:port={port}:interface={interface}:backlog=1024"],
        websocket_handshake_timeout=20,
        ready_callable=ready,
    )
    try:
        server.run()
    finally:
        keeper.stop()
