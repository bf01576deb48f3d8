"""One stored queue for all background work. docs/jobs.md says how to use it."""

from games.jobs.kinds import Kind, job
from games.jobs.queue import cancel, enqueue
from games.jobs.waiting import result_of, run_if_unserved

__all__ = ["Kind", "cancel", "enqueue", "job", "result_of", "run_if_unserved"]
