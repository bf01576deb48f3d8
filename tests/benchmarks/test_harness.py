"""The benchmarks' own machinery. No figure here is a speed."""

import asyncio
import json
import subprocess
import sys
from argparse import Namespace
from functools import partial

import pytest

from tests.benchmarks.__main__ import take_measures
from tests.benchmarks.machine import BenchmarkError
from tests.benchmarks.rounds import Ratio, alternate, despite_crashes
from tests.benchmarks.servers import MemoryPeer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")


class Parrot(MemoryPeer):
    """A peer that says back each line, and crashes on one that is no number."""

    def start(self):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        program = [sys.executable, "-Suc", "while True: print(int(input()))"]
        self.process = self._cleanup.enter_context(subprocess.Popen(program, text=True, **pipes))

    async def run(self, lines):
        print(next(lines), file=self.process.stdin, flush=True)
        return {"speed": int(self.process.stdout.readline())}


async def race(lines, _cores, options):
    async def ours():
        return {"speed": 60}

    with Parrot(None) as peer:
        run = partial(peer.run, iter(lines))
        runs = {"korchma": ours, peer.name: partial(despite_crashes, peer, run, warm_up=run)}
        raw = await alternate(runs, options.rounds)
    return raw, {"throughput_vs_memory_peer": Ratio.between(raw["korchma"], raw[peer.name])}


def take(capsys, **measures):
    whole = asyncio.run(take_measures(measures, None, Namespace(rounds=3)))
    *text, last = capsys.readouterr().out.splitlines()
    return whole, "\n".join(text), json.loads(last)


def test_a_round_that_a_peer_crashed_in_is_repeated_after_a_warm_up(capsys):
    whole, text, figures = take(capsys, race=partial(race, [100, "crash", 1, 120, 240]))
    assert whole
    assert text.count("memory_peer crashed, and that round of it is repeated") == 1
    assert figures["raw"]["race"]["memory_peer"]["speed_by_round"] == [100, 120, 240]
    assert figures["raw"]["spreads"] == {"throughput_vs_memory_peer": [0.25, 0.6]}
    assert "0.50  0.25 to 0.60  >= 0.4  met" in text


def test_a_measure_that_fails_costs_no_other_its_figures(capsys):
    async def refused(*_):
        raise BenchmarkError("No such luck.")

    whole, text, figures = take(
        capsys,
        refused=refused,
        race=partial(race, [200] * 3),
        hopeless=partial(race, ["crash"] * 3),
        broken=partial(race, None),
    )
    assert not whole
    assert (figures["throughput_vs_memory_peer"], figures["kb_per_socket"]) == (0.3, None)
    assert list(figures["raw"]["failed"]) == ["refused", "hopeless", "broken"]
    assert "The hopeless measure FAILED: memory_peer crashed 3 times in a row." in text
