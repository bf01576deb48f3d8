"""Things break in the middle of games. No move that anyone saw is lost, and none is made twice."""

import json
import os
import signal
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import cluster
from tests.support.guests import Guest, seated
from tests.support.server import Server, eventually, korchma
from tests.support.workers import descendants
from tests.system.conftest import site

resource = pytest.importorskip("resource", reason="needs Unix")
linux = pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux's /proc")


def long_bot_hunt(server, host):
    """So far from any Tracks that it never ends by itself."""
    rows = [["city", *["river"] * 24, "cave"]]
    room = host.open(map=host.ok("POST", "/maps", {"name": "Long", "rows": rows})["id"], odds=False)
    host.sit(room, "knight", bot="easy")
    server.fix_dice(room, bytes(32))
    host.start(room)
    return room


def watch(guest, room, count):
    with guest.listen(room) as socket:
        return [socket.next("move") for _ in range(count)]


def assert_whole(server, host, room, seen):
    """Every move that was seen is there as it was, and the game verifies from its secret."""
    host.ok("POST", f"/rooms/{room}/cancel")
    record = host.ok("GET", f"/rooms/{room}/record")
    assert all(record["moves"][move["seq"] - 1]["events"] == move["events"] for move in seen)
    path = server.log.with_name("record.json")
    path.write_text(json.dumps(record))
    assert korchma("verify", path, data=server.data).returncode == 0


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def tracebacks(server):
    """Not Python's own, from a child whose parent was killed in the act of starting it."""
    output = server.output()
    return output.count("Traceback") - output.count("in spawn_main")


def answers(guest, path):
    return eventually(lambda: guest.call("GET", path).status_code == 200, path)


@linux
def test_after_kill_9_no_worker_is_left_and_bots_and_clocks_go_on(tmp_path):
    with site(tmp_path) as server:
        host = Guest(server.url, "Masha")
        room, timed = long_bot_hunt(server, host), seated(host, clock="daily", odds=False)
        with host.listen(timed), host.listen(room) as socket:
            seen = [socket.next("move") for _ in range(10)]
            eventually(lambda: host.ok("GET", f"/rooms/{timed}/presence")["players"])
            family = descendants(server.process.pid)
            server.kill()
            with suppress(ConnectionClosed):
                while True:
                    seen.append(socket.next("move"))
        eventually(lambda: not any(map(is_running, family)), "the orphans' end")
        server.start()
        eventually(lambda: host.ok("GET", f"/rooms/{timed}/presence")["players"] == [])
        server.wait_longer(timed, 25 * 3600, due=True)
        eventually(lambda: host.moves(timed)[-1]["by"] == "clock", "the clock")
        assert_whole(server, host, room, seen + watch(host, room, 5))
        assert " ERROR " not in server.output()
        assert tracebacks(server) == 0


@linux
@pytest.mark.no_cluster
def test_a_full_disk_is_a_clear_error_and_then_play_goes_on(tmp_path):
    with Server(tmp_path) as server:
        host = Guest(server.url, "Masha")
        bots, room = long_bot_hunt(server, host), seated(host, odds=False)
        move, seen = {"seq": 1, "action": host.look(room)["actions"][0]}, watch(host, bots, 5)
        with host.listen(room) as socket:
            socket.next()
            allowed = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, allowed[1]))
            assert host.refused("POST", f"/rooms/{room}/moves", move) == (503, "unavailable")
            socket.send(type="move", **move)
            assert socket.next()["code"] == "unavailable"
            eventually(lambda: host.request("GET", "/healthz").status_code == 503, "ill health")
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, allowed)
            socket.send(type="move", **move)
            assert socket.next()["seq"] == 2
        eventually(lambda: host.request("GET", "/healthz").status_code == 200, "good health")
        assert_whole(server, host, bots, seen + watch(host, bots, 5))


def test_one_damaged_game_stops_no_other(tmp_path):
    with site(tmp_path) as server:
        host = Guest(server.url, "Masha")
        damaged, room = seated(host, clock="daily", odds=False), long_bot_hunt(server, host)
        server.sql("UPDATE games_move SET state = '{}' WHERE room_id = %s", damaged)
        server.wait_longer(damaged, 25 * 3600, due=True)
        eventually(lambda: "A bot could not move" in server.output())
        with host.socket("/ws/lobby") as lobby:
            assert [each["id"] for each in lobby.next()["live"]] == [room]
        assert host.refused("GET", f"/rooms/{damaged}") == (500, "server_error")
        assert_whole(server, host, room, watch(host, room, 5))
        assert "Traceback" not in server.output()


class TestCluster:
    __test__ = cluster.WANTED

    def test_players_on_different_hosts_share_a_room_its_presence_and_their_limits(self, tmp_path):
        shared = cluster.shared().variables(migrated=False) | {"KORCHMA_RATE_LIMITS": "on"}
        with Server(tmp_path, **shared) as one, Server(tmp_path, **shared) as two:
            masha, petya = Guest(one.url, "Masha"), Guest(two.url, "Petya")
            room = seated(masha, petya, odds=False)
            with masha.listen(room) as here, petya.listen(room) as there:
                here.until("presence", lambda told: len(told["players"]) == 2)
                assert there.next()["seq"] == 1
                assert masha.move(room)["events"] == there.next("move")["events"]
            elsewhere = Guest(two.url)
            elsewhere.headers = masha.headers
            login = {"username": "masha", "password": "short"}
            tries = [who.call("PUT", "/me/login", login) for who in (masha, elsewhere) * 11]
            assert [each.status_code for each in tries] == [422] * 20 + [429] * 2
            bots = long_bot_hunt(one, masha)
            assert_whole(one, masha, bots, watch(petya, bots, 60))
            assert one.errors() == two.errors() == []

    def test_killed_workers_are_replaced_though_redis_is_away(self, tmp_path):
        with site(tmp_path) as server:
            host = Guest(server.url, "Masha")
            room = long_bot_hunt(server, host)
            seen = watch(host, room, 5)
            children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children")
            cluster.shared().redis.stop()
            try:
                for pid in children.read_text().split():
                    if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes():
                        os.kill(int(pid), signal.SIGKILL)
                eventually(lambda: server.output().count("is replaced") == 2)
                eventually(lambda: "not answering" in server.output().rpartition("is replaced")[2])
            finally:
                cluster.shared().redis.start()
            assert_whole(server, host, room, seen + watch(host, room, 5))
            assert server.output().count("is replaced") == 2
            assert tracebacks(server) == 0

    def test_redis_restarts(self, tmp_path):
        with site(tmp_path, KORCHMA_RATE_LIMITS="on") as server:
            host, redis = Guest(server.url, "Masha"), cluster.shared().redis
            room = seated(host, odds=False)
            with host.listen(room) as socket:
                socket.next()
                redis.stop()
                try:
                    made = [host.move(room)]
                    received = socket.drain()
                finally:
                    redis.start()
                made += [host.move(room) for _ in range(3)]
                received += socket.drain()
                assert [each["events"] for each in received] == [move["events"] for move in made]

                def pushes_again():
                    host.ok("PATCH", "/me", {"name": "Masha"})
                    with suppress(TimeoutError):
                        return json.loads(socket.connection.recv(1))["type"] == "room"

                eventually(pushes_again, "a push with no ping")
            assert_whole(server, host, room, made)

    def test_a_ping_finds_what_was_lost_while_redis_was_away(self, tmp_path):
        with site(tmp_path) as server, ExitStack() as stack:
            host, eve, bot = (Guest(server.url, name) for name in ("Masha", "Eve", "Bot"))
            browser, room = Guest(server.url), seated(host, odds=False)
            browser.headers = {"X-CSRFToken": browser.request("GET", "/").cookies["csrftoken"]}
            signed_in = browser.call("POST", "/session/guest", {"name": "Petya"}).cookies
            cookies = "; ".join(f"{name}={value}" for name, value in signed_in.items())
            browser.headers = {"X-CSRFToken": signed_in["csrftoken"], "Cookie": cookies}
            staying, *leaving = sockets = [
                stack.enter_context(each)
                for each in (
                    host.listen(room),
                    eve.listen(room),
                    bot.socket("/ws/lobby"),
                    browser.listen(room),
                )
            ]
            staying.next("room")
            rude = host.ok("POST", f"/rooms/{room}/chat", {"text": "Rude"})
            assert staying.next("chat")["id"] == rude["id"]
            for socket in sockets:
                socket.drain()
            cluster.shared().redis.stop()
            try:
                said = host.ok("POST", f"/rooms/{room}/chat", {"text": "Anyone?"})
                server.sql("DELETE FROM games_message WHERE id = %s", rude["id"])
                server.sql("UPDATE games_player SET is_active = false WHERE id = %s", eve.id)
                bot.ok("DELETE", f"/me/tokens/{bot.ok('GET', '/me')['tokens'][0]['id']}")
                browser.ok("DELETE", "/session")
                assert staying.drain() == [
                    {"type": "chat_removed", "id": rude["id"]},
                    {"type": "chat", **said},
                ]
                assert staying.drain() == []
                for socket in leaving:
                    with pytest.raises(ConnectionClosed, match="4401"):
                        socket.drain()

                def is_told_who_left():
                    staying.send(type="ping")
                    told = iter(lambda: staying.next("presence", "pong").get("watching"), None)
                    return 0 in list(told)

                eventually(is_told_who_left, "the presence")
            finally:
                cluster.shared().redis.start()

    def test_postgresql_restarts(self, tmp_path):
        with site(tmp_path) as server:
            host, postgresql = Guest(server.url, "Masha"), cluster.shared().postgresql
            bots, room = long_bot_hunt(server, host), seated(host, odds=False)
            move, seen = {"seq": 1, "action": host.look(room)["actions"][0]}, watch(host, bots, 5)
            with host.listen(room) as socket:
                socket.next()
                postgresql.stop()
                try:
                    socket.send(type="move", **move)
                    assert socket.next()["code"] == "unavailable"
                    assert host.refused("POST", f"/rooms/{room}/moves", move) == (
                        503,
                        "unavailable",
                    )
                    assert host.request("GET", "/healthz").status_code == 503
                finally:
                    postgresql.start()

                def is_taken():
                    socket.send(type="move", **move)
                    return socket.next("move", "error")["type"] == "move"

                eventually(is_taken, "the move")
            answers(host, f"/rooms/{bots}")
            last = host.look(bots)["seq"]
            eventually(lambda: host.look(bots)["seq"] > last + 5, "the bot's return")
            assert host.look(room)["seq"] == 2
            assert_whole(server, host, bots, seen)
