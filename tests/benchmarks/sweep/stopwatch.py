"""Asking by a route's own name, and noting what each answer cost."""

import json
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

from tests.benchmarks.machine import BenchmarkError, cpu_seconds
from tests.support.server import PATIENCE


@dataclass
class Run:
    ms: float = 0
    cpu_ms: float = 0
    kb: float = 0
    unpacked_kb: float = 0


class Stopwatch:
    """`things` fill the routes in. A route may end in a note, after a second space."""

    def __init__(self, korchma):
        self.runs, self.routes, self.paths, self.things = defaultdict(list), set(), set(), {}
        self._korchma = korchma

    @contextmanager
    def timing(self, label, *, serving=True):
        def spent():
            return cpu_seconds(self._korchma.pid) if serving else 0

        run, before, began = Run(), spent(), time.perf_counter()
        yield run
        run.ms, run.cpu_ms = 1000 * (time.perf_counter() - began), 1000 * (spent() - before)
        self.runs[label].append(run)

    def api(self, who, route, body=None):
        response = self.page(who, route.replace(" ", " /api/v1", 1), body)
        return response.json() if "json" in response.headers.get("Content-Type", "") else None

    def page(self, who, route, body=None, **headers):
        method, address = route.split()[:2]
        self.routes.add(f"{method} {address.partition('?')[0]}")
        path = self._filled(address)
        with self.timing(route) as run:
            response = who.request(method, path, body, **headers, **_csrf(who))
        if response.status_code >= 400:
            raise BenchmarkError(f"{route} answered {response.status_code}: {response.text[:300]}")
        run.kb, run.unpacked_kb = response.num_bytes_downloaded / 1000, len(response.content) / 1000
        return response

    def form(self, who, route, **fields):
        kind = "application/x-www-form-urlencoded"
        self.page(who, route, urlencode(fields).encode(), Content_Type=kind)

    @contextmanager
    def socket(self, who, route, first):
        """Gives a function that times a deed, until the message of that type has come."""

        def hear(run, kind):
            while json.loads(text := socket.connection.recv(PATIENCE))["type"] != kind:
                pass
            run.kb = run.unpacked_kb = len(text.encode()) / 1000

        def until(kind, deed, *arguments, **message):
            with self.timing(f"{route}: {kind}") as run:
                (deed or socket.send)(*arguments, **message)
                hear(run, kind)

        with ExitStack() as held:
            with self.timing(f"{route}: opening") as run:
                socket = held.enter_context(who.socket(self._filled(route.split()[0])))
                hear(run, first)
            until("pong", None, type="ping")
            yield until

    def _filled(self, address):
        path = address.format(**self.things)
        self.paths.add(path.partition("?")[0].removeprefix("/"))
        return path


def _csrf(who):
    token = who._http.cookies.get("csrftoken")
    return {"X_CSRFToken": token} if token else {}
