"""A database as each release left it, with a running and a finished game of each kind."""

import json
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.games.clubs.helpers import come, resign
from tests.games.notices.bot_api import Telegram
from tests.hunts.daily.playing import play_out_try
from tests.support.guests import Guest, play_on
from tests.support.prepared import ROOT
from tests.support.server import Server, eventually, korchma

pytestmark = pytest.mark.no_cluster


def upgraded(folder, release):
    server = Server(folder)
    server.data.mkdir()
    database = Path(__file__).with_name(f"release-{release}.sqlite3")
    shutil.copy(database, server.data / "korchma.sqlite3")
    return server


def returning(server, release, *names):
    """The database holds the hashes of their tokens."""
    players = [Guest(server.url) for _ in names]
    for player, name in zip(players, names, strict=True):
        player.headers = {"Authorization": f"Bearer {name}-of-the-{release}-release"}
        player.id = player.ok("GET", "/me")["id"]
    return players


def play_all_to_a_true_end(players):
    """Returns the public rooms as they were found."""
    masha = players[0]
    rooms = masha.ok("GET", "/rooms")["rooms"]
    assert {(room["game"], room["status"]) for room in rooms} == {
        (game, status) for game in ("duel", "hunt") for status in ("finished", "playing")
    }
    for room in rooms:
        assert [move["seq"] for move in masha.moves(room["id"])] == [*range(1, room["seq"] + 1)]
        assert play_on(room["id"], players)["status"] == "finished"
        seen = masha.look(room["id"])
        assert sorted(seen["places"]) == [seat["seat"] for seat in seen["seats"]]
        assert seen["winner"] in (seen["places"][0], None)
        assert masha.ok("GET", f"/rooms/{room['id']}/summary")["timeline"]
        # An upload is taken only if all of it follows from its secret.
        masha.ok("POST", "/records", masha.ok("GET", f"/rooms/{room['id']}/record"))
    assert masha.ok("GET", f"/rooms/{rooms[0]['id']}/chat")["messages"][0]["text"] == "Удачи!"
    return rooms


def test_the_first_migrates_replays_and_plays_on(tmp_path):
    with upgraded(tmp_path, 1) as server:
        masha, _ = players = returning(server, "first", "masha", "petya")
        assert len(play_all_to_a_true_end(players)) == 4
        assert "Лукоморье" in [each["name"] for each in masha.ok("GET", "/maps")["maps"]]
        assert server.errors() == []


def test_the_second_plays_on_with_its_club_its_cups_and_its_edition(tmp_path):
    with upgraded(tmp_path, 2) as server:
        masha, *_ = players = returning(server, "second", "masha", "petya", "olya", "ivan")
        duel, *_, hunt = (masha.look(each["id"]) for each in play_all_to_a_true_end(players[:2]))
        assert hunt["options"]["pace"] == "together"
        edition = masha.ok("GET", f"/editions/{duel['options']['edition']}")
        assert server.sql("SELECT id FROM duels_edition")[0][0] not in json.dumps(duel)
        assert edition["name"] == "Наша коробка"
        assert edition["deck"] == duel["setup"]["edition"]["deck"]

        [(club,)] = server.sql("SELECT id FROM games_club")
        shown = masha.ok("GET", f"/clubs/{club}")
        assert (shown["name"], len(shown["members"])) == ("Четверг", 4)
        assert sum(line["won"] for line in shown["season"]["tables"]["duel"]) == 4
        [over], [running] = shown["past_cups"]["cups"], shown["cups"]
        assert over["champion"]["name"] == "Маша"
        assert finish_cup(f"/cups/{running['id']}", players) == masha.id
        for page in (f"/clubs/{club}", f"/cups/{over['id']}", f"/editions/{edition['id']}"):
            assert masha.request("GET", page).status_code == 200

        upload_records(masha, 2)
        assert server.errors() == []


def upload_records(player, release):
    records = list(ROOT.glob(f"tests/games/records/release-{release}-*.json"))
    assert len(records) == 3
    for file in records:
        room = player.ok("POST", "/records", file.read_bytes())["id"]
        assert player.ok("GET", f"/rooms/{room}/record") == json.loads(file.read_bytes())


def test_the_third_plays_on_with_its_chase_its_owner_and_its_day(tmp_path):
    server, backup = Server(tmp_path), Path(__file__).with_name("release-3.sqlite3")
    assert korchma("restore", backup, data=server.data).returncode == 0
    server.sql("UPDATE django_session SET expire_date = '2999-01-01'")
    with server:
        masha, _, olya = players = returning(server, "third", "masha", "petya", "olya")
        stranger, cookie = Guest(server.url), "korchma_session=73ixu6c8ukbb5v2aw8vm25l7p8seqjbx"
        assert stranger.refused("POST", "/players", {"name": "Eve"}) == (403, "forbidden")
        assert stranger.call("GET", "/owner/door", Cookie=cookie).json()["door"] == "friends"

        duel, _, hunt, _ = play_all_to_a_true_end(players)
        assert duel["options"]["edition"] == "korchma-2"
        assert masha.look(hunt["id"], at=hunt["seq"])["state"]["chase"]["on_heels"]
        [(club,)] = server.sql("SELECT id FROM games_club")
        assert masha.ok("GET", f"/clubs/{club}")["group"]["title"] == "Friends"

        day = olya.ok("GET", "/daily?date=2027-01-03")
        ranked = [(each["name"], each["cost"], each["turns"]) for each in day["ranking"]]
        assert ranked == [("Маша", 0.0173, 13), ("Петя", 0.2007, 29)]
        assert datetime.fromisoformat(day["ends"]) == datetime(2027, 1, 4, 1, tzinfo=UTC)
        # A day's map is made afresh from its date.
        assert day["map"]["rows"] == olya.look(day["yours"]["room"])["setup"]["map"]["rows"]
        play_out_try(olya, day["yours"]["room"])
        upload_records(masha, 3)
        assert server.errors() == []


def test_the_seconds_waiting_jobs_run_its_notices_come_and_its_guest_is_known(tmp_path):
    backup = Path(__file__).with_name("release-2-waiting.sqlite3")
    with Telegram() as bot:
        server, chat = Server(tmp_path, NO_PROXY="127.0.0.1", **bot.variables), bot.chat()
        chat.last_number = 1  # Its person wrote to the bot under that release.
        assert korchma("restore", backup, data=server.data).returncode == 0
        # As if it had been stopped just now.
        server.sql("UPDATE django_session SET expire_date = '2999-01-01'")
        server.sql("UPDATE games_device SET retry_at = NULL")
        notices = "UPDATE games_job SET arguments = json_set(arguments, '$.since', %s)"
        server.sql(f"{notices} WHERE kind LIKE '%%_deliver'", time.time())
        server.sql("DELETE FROM games_job WHERE stage = 'done'")
        [(last,)] = server.sql("SELECT max(id) FROM games_job")
        server.sql("UPDATE games_job SET due_at = '2000-01-01'")
        with server:
            unfinished = "SELECT kind FROM games_job WHERE id <= %s AND stage != 'done'"
            eventually(lambda: server.sql(unfinished, last) in ([], [("telegram_listen",)]))
            for cookie in ("korchma_session", "korchma_session_66666b6e"):
                session = f"{cookie}=35rz06ouxww7gpke2uyj2enr233z2rao"
                assert Guest(server.url).call("GET", "/me", Cookie=session).json()["name"] == "Оля"
    assert len(chat.received) == 4, chat.received
    for made in ("games_review", "games_standingspage", "hunts_survey", "duels_trial"):
        assert server.sql(f"SELECT 1 FROM {made}"), made
    assert server.errors() == []


def finish_cup(path, players):
    """Its second semifinal is under way, and the first of `players` waits in the final."""
    masha, by_id = players[0], {each.id: each for each in players}
    [[_, semifinal]] = masha.ok("GET", path)["rounds"]
    loser, finalist = (by_id[each] for each in semifinal["players"])
    play_on(semifinal["room"], [loser, finalist], 1)
    resign(loser, semifinal["room"])
    [[final]] = eventually(lambda: masha.ok("GET", path)["rounds"][1:], "the final")
    for each in (masha, finalist):
        come(each, final["room"])
    eventually(lambda: masha.look(final["room"])["seq"], "the final's start")
    resign(finalist, final["room"])
    return eventually(lambda: masha.ok("GET", path)["winner"], "the cup's end")


def test_the_firsts_rooms_get_their_policy_and_an_abandoned_hunt_is_closed(tmp_path):
    server = upgraded(tmp_path, 1)
    running = "SELECT id FROM games_room WHERE status = 'playing' ORDER BY game"
    (duel,), (hunt,) = server.sql(running)
    server.sql("UPDATE games_room SET status = 'abandoned', to_act = NULL WHERE id = %s", hunt)
    server.sql("UPDATE games_room SET rematch_id = %s WHERE id = %s", hunt, duel)
    with server:
        shown = Guest(server.url).look(duel)
    assert (shown["rated"], shown["rematch"]) == (True, None)
    assert shown["waiting"] == [shown["to_act"]] == [shown["decisions"][0]["seat"]]
    assert server.sql("SELECT manager FROM games_room WHERE id = %s", duel) == [("players",)]
    assert server.sql("SELECT id FROM hunts_hunter WHERE fate = 'hunting'") == []


def test_the_models_need_no_new_migration(tmp_path):
    assert korchma("makemigrations", "--check", "--dry-run", data=tmp_path).returncode == 0
