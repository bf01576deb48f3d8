"""Cores, clocks and memory, as Linux tells them."""

import asyncio
import os
import platform
import re
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.workers import descendants

OPEN_FILES = 8192


class BenchmarkError(Exception):
    """A measure cannot be taken, and the message says why."""


class Cores:
    """The first for the load, and the last for whichever server is being measured."""

    def __init__(self):
        if sys.platform != "linux":
            raise BenchmarkError("The benchmarks need Linux, to pin processes and read their use.")
        self.all = sorted(os.sched_getaffinity(0))
        if len(self.all) < 2:
            raise BenchmarkError("The benchmarks need two cores: the server's and the load's.")
        os.sched_setaffinity(0, self.all[:1])

    def for_server(self):
        """A process started in here inherits the core, and so do all its threads."""
        return self._on(self.all[-1:])

    def all_of_them(self):
        return self._on(self.all)

    @contextmanager
    def _on(self, cores):
        os.sched_setaffinity(0, cores)
        try:
            yield
        finally:
            os.sched_setaffinity(0, self.all[:1])


def allow_many_sockets():
    import resource  # Windows has none, and should get as far as the message above.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < OPEN_FILES:
        raise BenchmarkError(f"The benchmarks open {OPEN_FILES} files; `ulimit -Hn` is {hard}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))


def cpu_seconds(pid):
    # The id that clock_getcpuclockid(3) gives. /proc counts only in hundredths of a second.
    return time.clock_gettime(~pid << 3 | 2)


def family_cpu_seconds(pid):
    """With that of its living children."""
    seconds = cpu_seconds(pid)
    for child in descendants(pid):
        with suppress(OSError):
            seconds += cpu_seconds(child)
    return seconds


def resident_kb(pid):
    return int(_field(f"/proc/{pid}/status", "VmRSS").split()[0])


def peak_mb(pid):
    """The most that it, or any one of its living workers, has ever held."""
    peaks = []
    for each in (pid, *descendants(pid)):
        with suppress(OSError):
            peaks.append(int((_field(f"/proc/{each}/status", "VmHWM") or "0").split()[0]))
    return max(peaks) / 1024


def family_mb(pid):
    """By the name and id of each living process: its proportional, resident and anonymous sets."""
    found = {}
    for each in (pid, *descendants(pid)):
        with suppress(OSError):
            name = Path(f"/proc/{each}/comm").read_text().strip()
            sizes = re.findall(r"(\w+): +(\d+) kB", Path(f"/proc/{each}/smaps_rollup").read_text())
            if wanted := {k: int(kb) / 1024 for k, kb in sizes if k in ("Pss", "Rss", "Anonymous")}:
                found[f"{name} {each}"] = wanted
    return found


async def settle(pid, quiet=0.2):
    """Wait until a server has done what it put off, so that no other run pays for it."""
    for _ in range(round(30 / quiet)):
        before = family_cpu_seconds(pid)
        await asyncio.sleep(quiet)
        if family_cpu_seconds(pid) - before < 0.05 * quiet:
            return


def hardware():
    return {
        "cpu": _field("/proc/cpuinfo", "model name") or platform.machine(),
        "cores": os.cpu_count(),
        "memory_gb": round(int(_field("/proc/meminfo", "MemTotal").split()[0]) / 2**20),
        "system": f"{platform.system()} {platform.release()}",
        "python": platform.python_version(),
        "load_average_at_start": round(os.getloadavg()[0], 2),
    }


def _field(path, name):
    found = re.search(rf"^{name}\s*:\s*(.*)$", Path(path).read_text(), re.MULTILINE)
    return found and found[1]
