"""One stored queue for all background work, read by every process of the server.

It is Korchma's own because a job must be stored in its caller's transaction, take a fair share, be
killed when stuck, and need no second command beside the server.

A refusal is final. After any other error or a kill, a job is tried again in 1, 4, 16… seconds, up
to its `longest_pause`, until its `tries` are spent.
"""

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
