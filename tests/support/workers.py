"""Finding a server's worker processes, on Linux."""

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
    return named(pid, "korchma-jobs")


def thinkers(pid):
    return named(pid, "korchma-bots")


def named(pid, name):
    found = []
    for each in descendants(pid):
        with suppress(OSError):
            if Path(f"/proc/{each}/comm").read_text().strip() == name:
                found.append(each)
    return found
