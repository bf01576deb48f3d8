"""Long Records, jobs and bots on a real server, whose workers are stopped and killed."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.guests import Guest
from tests.support.long_hunts import long_hunt, saved
from tests.support.server import Server, eventually
from tests.support.workers import job_workers, thinkers
from tests.system.test_bots import bots_only

linux = pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")
MB = 1024 * 1024


def test_a_long_record_is_streamed_whole_and_deleted_under_a_watcher(masha, stranger):
    record = long_hunt(1200)
    room = masha.ok("POST", "/records", saved(record))["id"]

    def download(encoding):
        answer = stranger.call("GET", f"/rooms/{room}/record", Accept_Encoding=encoding)
        assert answer.headers.get("Content-Encoding", "identity") == encoding
        assert "Content-Length" not in answer.headers
        return answer.json()

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(download, ["gzip", "identity"] * 2)) == [record] * 4
    assert stranger.ok("GET", f"/rooms/{room}/summary")["timeline"][-1]["seq"] == 1200
    with stranger.listen(room) as watcher:
        watcher.next()
        masha.ok("DELETE", f"/rooms/{room}")
        with pytest.raises(ConnectionClosed):
            watcher.next()
    with stranger.listen(room) as watcher:
        assert watcher.next()["code"] == "not_found"
    with masha.listen(other := masha.open()) as socket:
        socket.until("presence", lambda here: here["players"] == [masha.id])
    masha.ok("POST", f"/rooms/{other}/cancel")


@linux
def test_a_killed_worker_is_replaced(masha, server):
    def survey():
        drawn = {"name": "Small", "rows": [["city", "brush", "forest"]]}
        return masha.ok("POST", "/drafts/survey?tracking=9", drawn)["done"]

    survey()
    for pid in eventually(lambda: job_workers(server.process.pid)):
        os.kill(pid, signal.SIGKILL)
    done = survey()
    eventually(lambda: survey() > done, "the next batch")


@linux
@pytest.mark.no_cluster
def test_a_stuck_bot_is_replaced_and_its_game_goes_on(tmp_path):
    with Server(tmp_path) as server:
        masha = Guest(server.url, "Masha")
        bots_only(masha, "duel")
        [stuck] = eventually(lambda: thinkers(server.process.pid))
        os.kill(stuck, signal.SIGSTOP)
        room = bots_only(masha, "duel")
        eventually(lambda: masha.look(room)["seq"] > 2, "the game's going on")
        assert "the easy one moves for it: TimeoutError" in server.output()
        assert stuck not in thinkers(server.process.pid)


@pytest.mark.no_cluster
def test_a_solution_that_is_lost_in_play_is_solved_again(tmp_path):
    solved = tmp_path / "solutions"
    with Server(tmp_path, KORCHMA_SOLUTIONS=str(solved)) as server:
        masha = Guest(server.url, "Masha")
        tiny = masha.ok("POST", "/maps", {"name": "Tiny", "rows": [["city", "forest"]]})["id"]
        room = masha.open(map=tiny)
        masha.sit(room, "knight")
        masha.sit(room, "amazon", bot="strong")
        masha.start(room)
        [file] = eventually(lambda: list(solved.glob("[0-9a-f]" * 32 + "/alone.npy")))
        size = file.stat().st_size
        os.truncate(file, 100)
        masha.ok("PUT", f"/rooms/{room}/seats/0/stand-in")
        eventually(lambda: masha.look(room)["status"] == "finished", "the game's end")
        eventually(lambda: masha.call("GET", f"/rooms/{room}/review").status_code == 200)
        assert (file.stat().st_size, server.errors()) == (size, [])
        assert "could not think" not in server.output()


@linux
@pytest.mark.no_cluster
def test_the_worst_files_are_answered_in_512_mb_and_a_killed_import_leaves_nothing(tmp_path):
    import resource

    record = long_hunt(5000)
    start = record | {"moves": record["moves"][:1]}
    worst = [
        (b'{"moves":[' + b"{}," * (10 * MB) + b"{}]}", "too many values"),
        (b'{"moves":[' + '"🦄",'.encode() * (2 * MB) + b"0]}", "too many values"),
        (saved(start | {"winner": "🦄" + "x" * (16 * MB - 2000)}), "winner must be a whole"),
        (saved(start | {"note": "x" * 31 * MB}), "too large"),
    ]
    with Server(tmp_path) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (512 * MB, 512 * MB))
        masha = Guest(server.url, "Masha")
        for file, cause in worst:
            assert cause in masha.call("POST", "/records", file).json()["error"]["message"]
        with ThreadPoolExecutor() as pool:
            pool.submit(masha.call, "POST", "/records", saved(record))
            eventually(lambda: server.sql("SELECT 1 FROM games_move LIMIT 1"), "the first batch")
            server.kill()
        # On a slow machine the kill may come after the last batch.
        whole = len(server.sql("SELECT 1 FROM games_room WHERE host_id IS NOT NULL"))
        server.start()
        eventually(lambda: len(server.sql("SELECT 1 FROM games_room")) == whole, "the removal")
        assert server.sql("SELECT count(*) FROM games_move") == [(5000 * whole,)]
        eventually(lambda: not list((server.data / "uploads").iterdir()))
        assert server.errors() == []
