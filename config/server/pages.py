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

THREADS = 16


class Pages(ASGIHandler):
    """Every view and middleware is synchronous."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="pages")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            # In a context of its own, so that no request's language outlives it.
            answering = self._threads.submit(Context().run, self._answer, scope, body)
            response = await asyncio.wrap_future(answering)
        await self.send_response(response, send)

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        # On this thread, whose connection it gives back. What is streamed uses other threads.
        response.close()
        return response
