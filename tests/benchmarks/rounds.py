"""Taking turns, and what is noted of every run."""

import gc
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from statistics import median

from tests.benchmarks.machine import BenchmarkError, cpu_seconds, settle

#: Crashes in a row after which a peer is given up.
MOST_CRASHES = 3


async def alternate(runs, rounds, turns=1):
    """Each figure's median for each of `runs`, a coroutine function by name.

    The order shifts at every turn, so that none always follows the same other.
    """
    names, results = list(runs), defaultdict(list)
    for number in range(rounds * turns):
        shift = number % len(names)
        for name in names[shift:] + names[:shift]:
            results[name].append(await runs[name]())
    return {name: _medians(results[name], rounds) for name in names}


def _medians(results, rounds):
    headline = next(iter(results[0]))
    medians = {key: median(each[key] for each in results) for key in results[0]}
    figures = [each[headline] for each in results]
    by_round = [_median_in(number, rounds, figures) for number in range(rounds)]
    return medians | {f"{headline}_by_round": by_round}


async def despite_crashes(server, run, warm_up=None):
    """`run()`, and if a peer crashes in it, `warm_up()` and `run()` again on a new one."""
    for crashes in range(MOST_CRASHES):
        try:
            if crashes and warm_up:
                await warm_up()
            return await run()
        except Exception:
            if not server.is_a_crashed_peer():
                raise
        print(f"Beware: {server.name} crashed, and that round of it is repeated.", flush=True)
        server.start_afresh()
    raise BenchmarkError(f"{server.name} crashed {MOST_CRASHES} times in a row.")


class Ratio(float):
    """Of two medians. Its `spread` is the least and the most that a single round gave."""

    def __new__(cls, ours, theirs, rounds):
        """Each has its samples in the order that they were taken."""
        ratio = super().__new__(cls, median(ours) / median(theirs))
        by_round = [
            _median_in(number, rounds, ours) / _median_in(number, rounds, theirs)
            for number in range(rounds)
        ]
        ratio.spread = [min(by_round), max(by_round)]
        return ratio

    @classmethod
    def between(cls, ours, theirs):
        """Of the first figure of two of `alternate`'s results."""
        key = f"{next(iter(ours))}_by_round"
        return cls(ours[key], theirs[key], len(ours[key]))


def _median_in(number, rounds, samples):
    return median(samples[len(samples) * number // rounds : len(samples) * (number + 1) // rounds])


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
