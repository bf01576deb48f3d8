"""Taking turns, and what is noted of every run."""

import gc
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from statistics import median

from tests.benchmarks.machine import cpu_seconds, settle


async def alternate(runs, rounds):
    """Each figure's median for each of `runs`, a coroutine function by name.

    The order shifts every round, so that none always follows the same other.
    """
    names, results = list(runs), defaultdict(list)
    for number in range(rounds):
        shift = number % len(names)
        for name in names[shift:] + names[:shift]:
            results[name].append(await runs[name]())
    return {name: _medians(results[name]) for name in names}


def _medians(results):
    headline = next(iter(results[0]))
    medians = {key: median(each[key] for each in results) for key in results[0]}
    return medians | {f"{headline}_by_round": [each[headline] for each in results]}


class Watch:
    """One timed run. It counts moves, and the time that the server and the load spend on them."""

    def __init__(self):
        self.seconds = self.server_cpu = self.load_cpu = self._bytes = 0
        self.latencies = []

    async def move(self, table):
        self.latencies.append(await table.move())
        self._bytes += table.push_bytes()

    @asynccontextmanager
    async def running(self, server):
        await settle(server.pid)
        server_cpu = cpu_seconds(server.pid)
        # A collection in the load would be charged to the server.
        gc.disable()
        began, load_cpu = time.perf_counter(), time.process_time()
        try:
            yield
        finally:
            gc.enable()
        self.seconds += time.perf_counter() - began
        self.load_cpu += time.process_time() - load_cpu
        await settle(server.pid, quiet=0.05)
        self.server_cpu += cpu_seconds(server.pid) - server_cpu

    def figures(self):
        moves = len(self.latencies)
        return {
            "p50_ms": 1000 * median(self.latencies),
            "server_cpu_ms_per_move": 1000 * self.server_cpu / moves,
            "server_cpu_share": self.server_cpu / self.seconds,
            "load_cpu_share": self.load_cpu / self.seconds,
            "push_bytes": self._bytes / moves,
        }
