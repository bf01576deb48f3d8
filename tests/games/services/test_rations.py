"""What one address can spend, however many guests it makes."""

import asyncio
from dataclasses import replace

import pytest
from django.utils import timezone

from config.assets.joined_files import serve_joined_files
from games import jobs
from games.base import limits
from games.base.refusals import RateLimited
from games.jobs import claims
from games.jobs.runner import _claim_beside, _Slot
from games.models import Job, Room
from games.services import resting_bots
from tests.duels.rulebook import edition
from tests.games.helpers import Browser
from tests.games.jobs.test_jobs import divide
from tests.support.guests import seated

HERE = "127.0.0.1"


@pytest.fixture
def spend():
    return lambda ration: ration.count(limits.address_key(HERE), ration.times)


def bots_table(host):
    room = host.open("duel")
    for hero in ("oira", "levorgo"):
        host.sit(room, hero, bot="easy")
    return room


@pytest.mark.parametrize(
    ("ration", "path", "body"),
    [
        ("ROOMS", "/rooms", {"game": "hunt"}),
        ("STORED_BYTES", "/rooms", {"game": "hunt", "options": {"map": "random:7"}}),
        ("STORED_BYTES", "/maps", {"name": "Mine", "rows": [["city", "forest"]]}),
        ("THINGS_MADE", "/clubs", {"name": "Thursday"}),
        ("ANSWERING", "/me/tokens", {}),
    ],
)
def test_an_address_is_refused_past_its_ration_and_no_other(
    guest, settings, monkeypatch, ration, path, body
):
    settings.KORCHMA_PROXIES = [HERE]
    first, second = guest("First"), guest("Second")
    monkeypatch.setattr(limits, ration, replace(getattr(limits, ration), name="small", times=1))
    assert first.call("POST", path, body).status_code == 201
    body = body | ({"options": {"map": "random:8"}} if "options" in body else {})
    assert second.refused("POST", path, body) == (429, "rate_limited")
    assert second.call("POST", path, body, X_Forwarded_For="203.0.113.9").status_code == 201


def test_moves_have_a_ration_of_their_own(masha, monkeypatch, spend):
    monkeypatch.setattr(limits, "MOVE_BYTES", replace(limits.MOVE_BYTES, times=1))
    room = seated(masha)
    first = {"seq": 1, "action": masha.look(room)["actions"][0]}
    spend(limits.ANSWERING)
    seen = masha.ok("POST", f"/rooms/{room}/moves", first)
    move = {"seq": seen["seq"], "action": seen["actions"][0]}
    assert masha.refused("POST", f"/rooms/{room}/moves", move) == (429, "rate_limited")


def test_few_games_of_bots_alone_begin_for_an_address_and_in_all(guest, monkeypatch):
    hosts = [guest(f"Host {n}") for n in range(4)]
    rooms = [bots_table(host) for host in hosts]
    starts = [host.call("POST", f"/rooms/{r}/start") for host, r in zip(hosts, rooms, strict=True)]
    assert [each.status_code for each in starts] == [200, 200, 200, 429]
    Room.objects.filter(id=rooms[3]).update(opened_from="elsewhere")
    with monkeypatch.context() as patch:
        patch.setattr(resting_bots, "MOST_IN_ALL", 3)
        assert hosts[3].refused("POST", f"/rooms/{rooms[3]}/start") == (429, "rate_limited")
    hosts[3].start(rooms[3])


def test_a_game_that_is_left_to_bots_over_the_limit_waits_for_its_player(masha):
    others = [bots_table(masha) for _ in range(3)]
    for each in others:
        masha.start(each)
    room = seated(masha)
    assert not resting_bots.rest_if_over_limit(room)
    masha.ok("PUT", f"/rooms/{room}/seats/0/stand-in")
    assert [resting_bots.rest_if_over_limit(each) for each in (room, *others)] == [1, 0, 0, 0]
    assert masha.refused("DELETE", f"/rooms/{room}/pause") == (429, "rate_limited")
    masha.ok("DELETE", f"/rooms/{room}/seats/0/stand-in")
    assert not masha.ok("DELETE", f"/rooms/{room}/pause")["paused"]


@pytest.mark.parametrize("ration", [limits.BOT_BYTES, limits.THINKING])
def test_bots_rest_when_their_address_has_had_its_hour(masha, spend, ration):
    masha.start(room := bots_table(masha))
    timed = seated(masha, clock="live")
    spend(ration)
    assert [resting_bots.rest_if_over_limit(each) for each in (room, timed)] == [True, False]


def test_an_addresss_jobs_wait_once_it_has_had_its_time(guest, spend):
    waiting = jobs.enqueue(divide, {"by": 1}, asker=1, asked_from=limits.address_key(HERE))
    other = jobs.enqueue(divide, {"by": 1}, asker=2, asked_from="elsewhere")
    spend(limits.WORKING)
    assert [claims.claim_next(heavy=True) for _ in range(2)] == [other, None]
    assert Job.objects.get(id=waiting.id).due_at > timezone.now()
    with pytest.raises(RateLimited):
        jobs.enqueue(divide, {"by": 1}, asker=3, asked_from=limits.address_key(HERE))


def test_a_review_goes_before_solutions_and_short_work_beside_them(guest, masha, petya):
    for n in range(7):
        host = guest(f"Host {n}") if n else masha
        room = host.open(map=f"random:{n}")
        host.sit(room, "knight")
        host.sit(room, "amazon", bot="strong")
        host.start(room)

    def beside(*running):
        return _claim_beside([_Slot(None, job) for job in running], heavy=True)

    solving = beside()
    assert (solving.kind, beside(solving)) == ("solve", None)
    short = jobs.enqueue(divide, {"by": 1}, asker=solving.asker)
    assert beside(solving) == short
    # No other test has solved this edition.
    mine = masha.ok("POST", "/editions", edition({"sword": (3, "add_damage", 7)}))["id"]
    masha.ok(
        "POST", f"/rooms/{seated(masha, petya, game='duel', edition=mine)}/resign", {"seat": 0}
    )
    assert beside(short).kind == "review"


def test_what_waits_in_the_queue_is_rationed_by_its_size(guest, monkeypatch):
    monkeypatch.setattr(limits, "JOB_BYTES", replace(limits.JOB_BYTES, times=1500))
    jobs.enqueue(divide, {"by": "x" * 1000}, asker=1, asked_from="here")
    with pytest.raises(RateLimited):
        jobs.enqueue(divide, {"by": "x" * 1000}, asker=2, asked_from="here")
    assert jobs.enqueue(divide, {"by": 1}, asker=2, asked_from="here")


def test_signing_in_again_and_again_is_rationed(masha, monkeypatch):
    code = {"code": masha.ok("POST", "/me/recovery-code")["code"]}
    monkeypatch.setattr(limits, "THINGS_MADE", replace(limits.THINGS_MADE, name="few", times=2))
    answers = [Browser().call("POST", "/session/code", code) for _ in range(3)]
    assert [each.status_code for each in answers] == [200, 200, 429]


def test_joining_scripts_counts_to_an_address_and_stops_at_its_ration(guest, settings, spend):
    async def note(message):
        answers.append(message.get("status"))

    async def django(*_):
        answers.append("refused there")

    settings.DEBUG, answers = True, []
    path = "/static/module-en/games/lib/dom.js"
    scope = {"method": "HEAD", "path": path, "headers": [], "client": (HERE, 1)}
    asyncio.run(serve_joined_files(django)(scope, None, note))
    assert limits.ANSWERING.count(limits.address_key(HERE), 0) > 0
    spend(limits.ANSWERING)
    asyncio.run(serve_joined_files(django)(scope, None, note))
    assert answers == [200, None, "refused there"]
