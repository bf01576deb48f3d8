"""A database as the first release left it: a running and a finished game of each kind."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests import cluster
from tests.guests import Guest, play_on
from tests.server import ROOT, Server, korchma

__test__ = not cluster.WANTED

DATABASE = Path(__file__).with_name("release-1.sqlite3")
#: The database holds the hashes of these.
TOKENS = ("masha-of-the-first-release", "petya-of-the-first-release")


def test_it_migrates_replays_and_plays_on(tmp_path):
    server, file = Server(tmp_path), tmp_path / "record.json"
    server.data.mkdir()
    shutil.copy(DATABASE, server.data / "korchma.sqlite3")
    with server:
        players = [Guest(server.url) for _ in TOKENS]
        for player, token in zip(players, TOKENS, strict=True):
            player.headers = {"Authorization": f"Bearer {token}"}
        masha = players[0]
        rooms = masha.ok("GET", "/rooms")["rooms"]
        assert sorted((room["game"], room["status"]) for room in rooms) == [
            (game, status) for game in ("duel", "hunt") for status in ("finished", "playing")
        ]
        for room in rooms:
            assert [move["seq"] for move in masha.moves(room["id"])] == list(
                range(1, room["seq"] + 1)
            )
            assert play_on(room["id"], players)["status"] == "finished"
            assert masha.ok("GET", f"/rooms/{room['id']}/summary")["timeline"]
            file.write_text(json.dumps(masha.ok("GET", f"/rooms/{room['id']}/record")))
            assert korchma("verify", file, data=server.data).returncode == 0
        assert "Лукоморье" in [each["name"] for each in masha.ok("GET", "/maps")["maps"]]
        assert masha.ok("GET", f"/rooms/{rooms[0]['id']}/chat")["messages"][0]["text"] == "Удачи!"
        assert server.errors() == []


def test_its_rooms_get_their_policy_and_an_abandoned_hunt_is_closed(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copy(DATABASE, server.data / "korchma.sqlite3")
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


def test_the_checker_in_the_docs_tells_true_dice_from_false(tmp_path):
    checker = re.search(r"```python\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.DOTALL)[
        1
    ]
    true, false = ROOT / "tests/games/records/hunt-abandoned.json", tmp_path / "false.json"
    false.write_bytes(true.read_bytes().replace(b'"00ff"', b'"00fe"'))
    verdicts = [
        subprocess.run([sys.executable, "-c", checker, each], capture_output=True)
        for each in (true, false)
    ]
    assert [verdict.returncode for verdict in verdicts] == [0, 1]
