"""Sharing the page threads.

Each slow kind of request has a lane of a few threads. Together the lanes are narrower than the
whole, so pages still open while every one of them is stuck.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any
from weakref import WeakValueDictionary

from config.server.refusing import busy, early_answer
from games.base.threads import spawn
from games.players.addresses import address_behind

Application = Callable[[Any, Any, Any], Awaitable[None]]

#: Seconds that a request may wait for its turn.
_PATIENCE = 60


class _Lane:
    def __init__(self, pattern: str, width: int, *, one_each: bool = True) -> None:
        self.pattern = re.compile(pattern)
        self._width, self._one_each = width, one_each
        self._places = asyncio.Semaphore(width)
        self._turns: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def enter(self, visitor: tuple[str, object], held: AsyncExitStack) -> None:
        if self._one_each:
            # Someone with fifty requests stands in the lane's queue once.
            await held.enter_async_context(self._turns.setdefault(visitor, asyncio.Semaphore()))
        # And fifty made-up cookies get their address no more places than the lane has.
        of_address = self._turns.setdefault(visitor[0], asyncio.Semaphore(self._width))
        await held.enter_async_context(of_address)
        await held.enter_async_context(self._places)


_threads = asyncio.Semaphore(16)
#: The first that matches the method and the path.
_LANES = (
    _Lane(r"POST /api/v1/records", 2),
    _Lane(r"\w+ /api/v1/rooms/[^/]+/record|POST /api/v1/owner/backups", 2),
    _Lane(
        r"\w+ /api/v1/(drafts/.*|session/password|me/login|openapi\.json|rooms/[^/]+/summary)"
        r"|POST /(admin/login/|editions/sheet)|(POST|PATCH) /api/v1/(maps|editions)(/[^/]+)?",
        3,
    ),
    _Lane(r"\w+ /healthz", 1),
    # Any write can be stuck behind the database's one writer.
    _Lane(r"(POST|PUT|PATCH|DELETE) (?s:.*)", 5, one_each=False),
)


async def in_turn(pages: Application, scope: Any, receive: Any, send: Any) -> None:
    headers, line = dict(scope["headers"]), f"{scope['method']} {scope['path']}"
    async with AsyncExitStack() as held:
        try:
            async with asyncio.timeout(_PATIENCE):
                if lane := next((each for each in _LANES if each.pattern.fullmatch(line)), None):
                    await lane.enter(_visitor(scope, headers), held)
                await held.enter_async_context(_threads)
        except TimeoutError:
            status, told, body = early_answer(busy, headers.get)
            await send({"type": "http.response.start", "status": status, "headers": told})
            await send({"type": "http.response.body", "body": body})
            return
        serving = spawn(_serve(pages, scope, receive, send, held.pop_all()))
    await asyncio.shield(serving)


async def _serve(
    pages: Application, scope: Any, receive: Any, send: Any, held: AsyncExitStack
) -> None:
    """A thread runs on when its visitor leaves, so it keeps its place until it is done."""
    async with held:
        await pages(scope, receive, send)


def address_in(scope: Any) -> str:
    forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    return address_behind((scope.get("client") or [""])[0], forwarded.decode("latin-1"))


def _visitor(scope: Any, headers: dict[bytes, bytes]) -> tuple[str, bytes | None]:
    """Their address, and whoever they claim to be there."""
    return address_in(scope), headers.get(b"authorization") or headers.get(b"cookie")
