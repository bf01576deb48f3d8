from datetime import timedelta

import pytest
from django.utils import timezone

from games import jobs
from games.models import Job, Room
from games.models.clubs import Match
from games.services.clock_steps import recall_from_the_future, take_pulse
from games.services.tidying import _remove_expired
from tests.games.clubs.helpers import Cup
from tests.support.guests import seated


@pytest.fixture
def step_back(monkeypatch):
    true = timezone.now
    return lambda: monkeypatch.setattr(timezone, "now", lambda: true() - timedelta(hours=1))


def seconds_until(time):
    return (time - timezone.now()).total_seconds()


def test_clocks_pauses_matches_and_jobs_go_on_when_the_time_is_set_back(masha, guest, step_back):
    timed, paused = seated(masha, clock="live"), seated(masha, clock="live")
    masha.ok("PUT", f"/rooms/{paused}/pause")
    Cup([masha, guest("Petya"), guest("Olya")])
    job = jobs.enqueue(_remove_expired, {})
    take_pulse()
    step_back()
    later = seated(masha, clock="live")
    take_pulse()
    assert seconds_until(Room.objects.get(id=paused).paused_at) <= 0
    masha.ok("DELETE", f"/rooms/{paused}/pause")
    for room in (timed, paused, later):
        assert 0 < seconds_until(Room.objects.get(id=room).due_at) <= 62
    assert 3500 < seconds_until(Match.objects.get(outcome="").deadline) <= 3602
    assert seconds_until(Job.objects.get(id=job.id).due_at) <= 0


def test_a_room_that_was_left_in_the_future_is_brought_back(masha, step_back):
    room = seated(masha, clock="live")
    step_back()
    recall_from_the_future()
    assert 0 < seconds_until(Room.objects.get(id=room).due_at) <= 60
