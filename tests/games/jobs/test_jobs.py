import asyncio
import os
import sys
import time
from concurrent.futures import BrokenExecutor
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from games import jobs
from games.base.refusals import Invalid, RateLimited
from games.base.threads import in_thread, with_other_moves
from games.jobs import claims, queue
from games.jobs.runner import run
from games.models import Job, Player, Room
from games.rules.workers import Worker
from games.services.due_rooms import claim_due_rooms
from hunts.models import Survey
from hunts.services.surveys import survey_map
from tests.support.guests import seated


def name_a_player(title, name):
    Player.objects.create(name=title)


@jobs.job(seconds=5, keep=name_a_player, most_each=3)
def greet(name):
    return name.title()


@jobs.job(seconds=5, tries=2)
def divide(by):
    if by < 0:
        raise Invalid("Not that.", seq=7)
    return 6 // by


def next_job():
    return claims.claim_next(heavy=True)


def hasten(**changes):
    Job.objects.update(**dict.fromkeys(changes, timezone.now() - timedelta(seconds=1)))


def test_a_job_is_stored_with_its_cause_or_not_at_all(db):
    with transaction.atomic():
        jobs.enqueue(divide, {"by": 1})
        transaction.set_rollback(True)
    assert next_job() is None


def test_a_job_waits_until_it_is_due_and_one_key_makes_one(db):
    tomorrow = timezone.now() + timedelta(days=1)
    first = jobs.enqueue(divide, {"by": 1}, key="k", due_at=tomorrow)
    assert next_job() is None
    assert jobs.enqueue(divide, {"by": 1}, key="k") == first
    running = next_job()
    assert jobs.enqueue(divide, {"by": 1}, key="k") == running == first
    following = jobs.enqueue(divide, {"by": 1}, key="k", asker=2, again=True)
    assert next_job() is None
    run(running)
    assert next_job() == following != first


def test_a_latecomer_goes_before_one_who_has_had_a_turn(db):
    for _ in range(5):
        jobs.enqueue(divide, {"by": 1}, asker="greedy")
    running = next_job()
    assert next_job() is None
    claims.succeed(running, 6, seconds=3)
    latecomer = jobs.enqueue(divide, {"by": 1}, asker="modest")
    assert next_job() == latecomer


def test_the_queue_is_bounded_for_each_and_in_all(db, monkeypatch):
    monkeypatch.setattr(queue, "MOST_OF_A_KIND", 4)
    for _ in range(3):
        jobs.enqueue(greet, {"name": "a"}, asker=1)
    with pytest.raises(RateLimited, match="You have 3"):
        jobs.enqueue(greet, {"name": "a"}, asker=1)
    jobs.enqueue(greet, {"name": "a"}, asker=2)
    with pytest.raises(RateLimited, match="too much to do"):
        jobs.enqueue(greet, {"name": "a"}, asker=3)


def test_an_error_is_tried_again_and_a_refusal_is_the_answer(db):
    jobs.enqueue(divide, {"by": 0})
    run(next_job())
    assert next_job() is None
    hasten(due_at=True)
    run(next_job())
    assert list(Job.objects.values_list("stage", "tries")) == [("failed", 2)]
    assert jobs.result_of(divide, {"by": 2}, asker=1) == 3
    with pytest.raises(Invalid, match="Not that") as refused:
        jobs.result_of(divide, {"by": -1}, asker=1)
    assert refused.value.details == {"seq": 7}


def test_a_dead_processes_job_is_taken_up_and_kept_once(db):
    jobs.enqueue(greet, {"name": "masha"})
    lost = next_job()
    hasten(held_until=True)
    claims.release_lapsed()
    hasten(due_at=True)
    second = next_job()
    run(lost)
    run(second)
    assert [player.name for player in Player.objects.all()] == ["Masha"]


def test_a_worker_is_killed_at_its_limit_and_replaced():
    worker = Worker("test", niceness=0)
    try:
        stuck = worker.call(os.getpid)
        with pytest.raises(TimeoutError):
            worker.call(time.sleep, 3600, seconds=0.05)
        assert worker.call(os.getpid) != stuck
        if sys.platform == "linux":
            with pytest.raises(ProcessLookupError):
                os.kill(stuck, 0)
            with pytest.raises(MemoryError):
                worker.call(bytearray, 300 * 1024**2)
        with pytest.raises(BrokenExecutor):
            worker.call(os._exit, 1)
        assert worker.call(abs, -1) == 1
    finally:
        worker.stop()


@pytest.mark.django_db(transaction=True)
@pytest.mark.no_cluster
@pytest.mark.parametrize("kind", [StopIteration, SystemExit, asyncio.CancelledError])
def test_whatever_a_move_raises_harms_no_other(kind):
    def fail():
        raise kind

    async def move():
        async with asyncio.timeout(60):
            batch = [in_thread(work, moving=True) for work in (fail, int)]
            both = await asyncio.gather(*batch, return_exceptions=True)
            return *both, await in_thread(str, moving=True)

    failed, beside, later = asyncio.run(move())
    assert (type(failed), beside, later) == (RuntimeError, 0, "")
    # That loop has stopped, and a request's move must not wait for it.
    assert with_other_moves("room", int) == 0


def test_hosts_take_turns_with_the_bots(masha, petya):
    many, single = [seated(masha) for _ in range(3)], seated(petya)
    for age, room in enumerate([single, *reversed(many)], 1):
        Room.objects.filter(id=room).update(due_at=timezone.now() - timedelta(seconds=age))
    assert claim_due_rooms(most=9)[0] == [many[0], single]
    assert claim_due_rooms(most=9, busy={many[0]})[0] == []
    assert claim_due_rooms(most=9, busy={single})[0] == [many[1]]


def test_a_survey_goes_on_with_no_server(db):
    asked = {"rows": [["city", "brush", "brush"]], "tracking": 9}
    assert survey_map(**asked)["done"] == 0
    assert survey_map(**asked, asker=1)["done"] > 0
    assert survey_map(**asked, house_rules={"rounds": 1})["done"] == 0
    assert survey_map(**asked, house_rules={"rounds": 1})["turns"] <= 3
    assert survey_map(**asked, seats=2)["minutes"] is None
    assert survey_map(**asked, seats=2)["minutes"] > 0
    assert Survey.objects.count() == 3
