"""Django behind Daphne, with one hop for each request.

Its own handler starts a thread and a database connection for each, and hops six times.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import IO, Any

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http import HttpResponseBase


class Pages(ASGIHandler):
    """Every view and middleware is synchronous. The lanes limit how many run at once."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        #: The last to rest is the next to work, since its connection knows the database best.
        self._resting: list[ThreadPoolExecutor] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        thread = self._resting.pop() if self._resting else ThreadPoolExecutor(1, "pages")
        try:
            # In a context of its own, so that no request's language outlives it.
            answering = thread.submit(Context().run, self._answer, scope, body)
            response = await asyncio.wrap_future(answering)
        finally:
            body.close()
            self._resting.append(thread)
        await self.send_response(response, send)

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        # On this thread, whose connection it gives back. What is streamed uses other threads.
        response.close()
        return response
