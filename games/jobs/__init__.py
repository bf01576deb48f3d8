"""One stored queue for all background work. docs/jobs.md says how to use it."""

from games.jobs.kinds import Kind, job
from games.jobs.queue import cancel, enqueue, waiting_of
from games.jobs.runner import on_the_network
from games.jobs.waiting import result_of, run_if_unserved
from games.models.jobs import Haste

__all__ = [
    "Haste",
    "Kind",
    "cancel",
    "enqueue",
    "job",
    "on_the_network",
    "result_of",
    "run_if_unserved",
    "waiting_of",
]
