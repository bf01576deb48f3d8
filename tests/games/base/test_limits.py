import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial

import pytest
from channels.layers import InMemoryChannelLayer

from config.logs import OneLine
from games.base import counters, limits
from games.base.layer import LocalLayer
from games.models import Move, Room
from games.services import rooms
from tests.support.guests import seated
from tests.support.prepared import ROOT
from tests.support.server import free_port


def join(guest, **headers):
    return guest.call("POST", "/players", {"name": "Guest"}, **headers)


def test_a_crowd_behind_one_address_gets_in_and_a_flood_does_not(stranger):
    assert {join(stranger).status_code for _ in range(limits.NEW_PLAYERS.times)} == {201}
    refused = join(stranger, X_Forwarded_For="198.51.100.9")
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "rate_limited")
    assert refused["Retry-After"] == "600"


def test_behind_a_proxy_each_address_has_its_own_limit(stranger, settings, monkeypatch):
    settings.KORCHMA_URL = "https://korchma.test"
    monkeypatch.setattr(limits, "NEW_PLAYERS", limits.Rate("players", 1, 600))
    chains = ["198.51.100.1", "198.51.100.2", "made-up, 198.51.100.2"]
    assert [join(stranger, X_Forwarded_For=each).status_code for each in chains] == [201, 201, 429]


@pytest.mark.parametrize(("limited", "status"), [(True, 429), (False, 201)])
def test_open_rooms_are_counted_unless_limits_are_off(
    masha, settings, monkeypatch, limited, status
):
    settings.KORCHMA_RATE_LIMITS = limited
    monkeypatch.setattr(rooms, "MOST_OPEN_ROOMS", 2)
    masha.open(), masha.open()
    assert masha.call("POST", "/rooms", {"game": "hunt"}).status_code == status
    assert masha.refused("POST", "/rooms", b" " * 70_000) == (413, "too_large")


def test_a_new_guest_does_not_get_round_the_limit_on_records(masha, petya, monkeypatch):
    record = (ROOT / "tests/games/records/duel-strike.json").read_bytes()
    monkeypatch.setattr(limits, "RECORD_BYTES", replace(limits.RECORD_BYTES, times=len(record)))
    answers = [guest.call("POST", "/records", record) for guest in (masha, masha, petya)]
    assert [answer.status_code for answer in answers] == [201, 429, 429]
    assert answers[2].json()["error"]["message"].endswith("in 60 min.")
    assert Room.objects.count() == 1


@pytest.mark.slow  # It needs the cluster's extra.
def test_each_process_counts_by_itself_while_redis_is_away(settings, monkeypatch):
    settings.REDIS_URL = nowhere = f"redis://127.0.0.1:{free_port()}"
    monkeypatch.setattr(counters, "redis", cache(partial(counters._OnRedis, nowhere)))
    assert [counters.count_everywhere("logins", nowhere, 600, 1) for _ in range(3)] == [1, 2, 3]


def test_no_use_is_lost_between_threads(guest):
    def count(_):
        return counters.count_everywhere("race", "me", 600, 1)

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(count, range(400))) == list(range(1, 401))


def test_counts_in_memory_are_bounded_and_a_flood_spares_other_rates():
    memory = counters._InMemory()
    memory.count("logins", "masha", 600, 3)
    for number in range(counters._MOST_KEYS + 50):
        memory.count("flood", str(number), 600, 1)
        memory.count("brief", str(number), 0, 1)
    assert memory.count("flood", "0", 600, 0) == memory.count("brief", "0", 0, 0) == 0
    assert (len(memory._rates["flood"]), len(memory._rates["brief"])) == (counters._MOST_KEYS, 0)
    assert memory.count("logins", "masha", 600, 0) == 3


def test_one_damaged_game_does_not_take_the_lobby_down(masha):
    damaged, whole = seated(masha), seated(masha)
    Move.objects.filter(room_id=damaged).update(state={"hunters": 7})
    assert [room["id"] for room in masha.ok("GET", "/lobby")["live"]] == [whole]
    assert masha.request("GET", "/").status_code == 200
    assert len(masha.ok("GET", "/rooms")["rooms"]) == 2


def test_a_log_event_is_one_line_with_no_secret():
    try:
        raise ValueError(f"row\n({'ab' * 32}) at postgres://me:hunter2@db/korchma")
    except ValueError as error:
        failure = (ValueError, error, error.__traceback__)
    paths = " ".join(f"/{kind}/privateid" for kind in ("rooms", "maps", "editions"))
    record = logging.LogRecord("x", logging.ERROR, "", 0, f"Failed: {paths}", (), failure)
    line = OneLine().format(record)
    assert "\n" not in line
    assert "ValueError" in line
    assert "test_limits.py" in line
    assert not any(secret in line for secret in ("abab", "hunter2", "privateid"))


def test_the_layers_private_sweep_is_still_the_one_that_is_slowed():
    assert "_clean_expired" in InMemoryChannelLayer.receive.__code__.co_names
    layer = LocalLayer()
    layer._clean_expired()
    layer._swept += 3600
    layer.groups["old"] = {"channel": 1}
    layer._clean_expired()
    assert layer.groups["old"]
    layer._swept -= 7200
    layer._clean_expired()
    assert not layer.groups["old"]
