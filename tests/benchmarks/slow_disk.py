"""Moves a second when every sync takes as long as a spinning disk's, against the same without."""

import shutil
import sys

from tests.benchmarks import latency
from tests.benchmarks.machine import BenchmarkError
from tests.benchmarks.rounds import Ratio, alternate
from tests.benchmarks.servers import Korchma
from tests.benchmarks.throughput import WARM_UP, Hall
from tests.support.prepared import ROOT

SYNC_MS = 20
SLOWED = (
    *("strace", "-D", "-f", "--seccomp-bpf", "-o", "/dev/null", "-e", "trace=fsync,fdatasync"),
    *("-e", f"inject=fsync,fdatasync:delay_enter={SYNC_MS}ms", sys.executable, ROOT / "manage.py"),
)


async def measure(cores, options):
    if not shutil.which("strace"):
        raise BenchmarkError("The disk is slowed by strace, which is not on PATH.")
    with Korchma(cores) as usual, Korchma(cores, command=SLOWED) as slowed:
        halls = {usual.name: Hall(usual), "slow_disk": Hall(slowed)}
        for hall in halls.values():
            await hall.run(WARM_UP)
        raw = await alternate({name: hall.run for name, hall in halls.items()}, options.rounds)
        for name, hall in halls.items():
            raw[name]["lone_move_ms"] = (await latency.play(hall.server))["p50_ms"]
    return raw, {"slow_disk_throughput": Ratio.between(raw["slow_disk"], raw[usual.name])}
