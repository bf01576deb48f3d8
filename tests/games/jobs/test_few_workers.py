"""A worker costs some 60 MB, so none is started or kept without need."""

import os
import time
from itertools import count

import pytest

from games import jobs
from games.jobs import claims, runner
from games.models.jobs import Haste
from games.services import solving_ahead
from tests.games.jobs.test_jobs import divide

pytestmark = pytest.mark.no_cluster


@pytest.fixture
def running(db):
    """Puts a job of that haste into a runner's first place, as if begun so long ago."""

    def run(haste, seconds=0):
        made = runner.Runner()
        jobs.enqueue(divide, {"by": 1}, asker="first", haste=haste)
        place = made._heavy[0]
        place.job, place.since = claims.claim_next(heavy=True), time.monotonic() - seconds
        return made

    return run


@pytest.mark.parametrize(
    ("first", "seconds", "second", "begun"),
    [
        # Far from the edge, so that a slow computer changes nothing.
        (Haste.SHORT, -600, Haste.SHORT, False),
        (Haste.SHORT, 3, Haste.SHORT, True),
        (Haste.SHORT, 0, Haste.LONG, True),
        (Haste.LONG, 0, Haste.SHORT, True),
        (Haste.LONG, 600, Haste.LONG, False),
    ],
)
def test_a_second_worker_is_for_a_job_that_would_wait_long(running, first, seconds, second, begun):
    places = running(first, seconds)._heavy
    waiting = jobs.enqueue(divide, {"by": 2}, asker="second", haste=second)
    assert runner._claim_beside(places, heavy=True) == (waiting if begun else None)


@pytest.mark.parametrize("sparing", [False, True])
def test_an_idle_worker_is_stopped_at_once_only_if_its_memory_is_wanted(sparing):
    made = runner.Runner()
    place, made.sparing = made._heavy[0], sparing
    try:
        before = place.worker.call(os.getpid)
        place.since = time.monotonic() - 1
        made._stop_idle_workers()
        assert (place.worker.call(os.getpid) != before) == sparing
    finally:
        place.worker.stop()


@pytest.mark.parametrize(("haste", "for_good"), [(Haste.SHORT, False), (Haste.LONG, True)])
def test_short_jobs_hold_solving_ahead_up_only_for_a_while(running, monkeypatch, haste, for_good):
    monkeypatch.setattr(solving_ahead, "runner", running(haste))
    beats = count()
    first, *_, last = (solving_ahead._must_give_way(beats) for _ in range(100))
    assert (first, last) == (True, for_good)
