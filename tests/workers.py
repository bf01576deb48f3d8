"""Finding a server's worker processes, on Linux."""

import os
from contextlib import suppress
from pathlib import Path


def descendants(pid):
    children = []
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        # Threads and workers come and go.
        with suppress(OSError):
            children += map(int, task.read_text().split())
    return [each for child in children for each in (child, *descendants(child))]


def job_workers(pid):
    return _nicer_by(pid, 10)


def thinkers(pid):
    return _nicer_by(pid, 5)


def _nicer_by(pid, steps):
    found, wanted = [], os.getpriority(os.PRIO_PROCESS, pid) + steps
    for each in descendants(pid):
        with suppress(OSError):
            if os.getpriority(os.PRIO_PROCESS, each) == wanted:
                found.append(each)
    return found
