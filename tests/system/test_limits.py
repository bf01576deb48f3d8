import json
import re
import select
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.guests import Guest, seated
from tests.support.prepared import ROOT
from tests.support.server import PATIENCE, Server, eventually

MEGABYTE = b" " * 1024**2


pytestmark = pytest.mark.no_cluster


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), KORCHMA_RATE_LIMITS="on") as running:
        yield running


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) // 1024


@pytest.mark.parametrize(
    ("path", "size"),
    [("/api/v1/maps", 2**20), ("/api/v1/records", 2**25), ("/api/v1/rooms", 2**16), ("/", 2**16)],
)
def test_a_huge_body_is_refused_before_any_of_it_is_sent(server, path, size):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        headers = f"Host: localhost\r\nAccept-Language: ru\r\nContent-Length: {size + 1}"
        client.sendall(f"POST {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        head, _, body = client.recv(1000).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 413")
    assert json.loads(body)["error"]["code"] == "too_large"
    assert json.loads(body)["error"]["message"].endswith("карта — 256 КБ, запись партии — 32 МБ.")


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux's /proc")
def test_memory_stays_flat_through_a_gigabyte_of_unknown_length(server, stranger):
    before = peak_megabytes(server)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        client.sendall(
            b"POST /api/v1/maps HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
        )
        chunk = b"%x\r\n%s\r\n" % (len(MEGABYTE), MEGABYTE)
        client.sendall(chunk * 2)
        assert client.recv(1000).startswith(b"HTTP/1.1 413")
        # The server hangs up on a sender who takes too long over the rest.
        with suppress(ConnectionError):
            for _ in range(1022):
                client.sendall(chunk)
    assert peak_megabytes(server) - before < 20
    assert stranger.ok("GET", "/games")


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux's /proc")
def test_large_uploads_at_once_do_not_add_up_in_memory(server):
    head = (
        f"POST /api/v1/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: {32 * 2**20}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
    )
    before = peak_megabytes(server)
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        senders = [
            stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(8)
        ]
        for sender in senders:
            sender.sendall(head.encode() + (MEGABYTE * 32)[1:])
        for sender in senders:
            sender.sendall(b" ")
        assert {sender.recv(1000)[:12] for sender in senders} == {b"HTTP/1.1 401"}
    assert peak_megabytes(server) - before < 30


def test_pages_open_while_many_writes_are_stuck(server, masha, stranger):
    room = seated(masha)
    with (
        closing(sqlite3.connect(server.data / "korchma.sqlite3", timeout=PATIENCE)) as writer,
        ExitStack() as stack,
    ):
        writer.execute("BEGIN IMMEDIATE")
        request = (
            "PATCH /api/v1/me HTTP/1.1\r\nHost: localhost\r\nContent-Length: 12\r\n"
            f'Authorization: {masha.headers["Authorization"]}\r\n\r\n{{"name":"M"}}'
        )
        address = ("127.0.0.1", server.port)
        stuck = [
            stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(24)
        ]
        for client in stuck:
            client.sendall(request.encode())
        assert [stranger.look(room)["seq"] for _ in range(3)] == [1] * 3
        assert select.select(stuck, [], [], 0)[0] == []
        writer.rollback()
        assert {client.recv(1000)[:12] for client in stuck} == {b"HTTP/1.1 200"}


def test_past_the_systems_limit_sockets_are_refused_and_pages_still_open(tmp_path):
    limited = ["sh", "-c", 'ulimit -Sn 64; ulimit -Hn 200; exec "$@"', "sh", sys.executable]
    with Server(tmp_path, command=[*limited, ROOT / "manage.py"]) as server, ExitStack() as stack:
        guest = Guest(server.url)
        with pytest.raises(InvalidStatus, match="503"):  # noqa: PT012
            for opened in range(200):  # noqa: B007
                stack.enter_context(guest.socket("/ws/lobby"))
        assert 100 < opened <= 120
        assert guest.ok("GET", "/games")
        address = ("127.0.0.1", server.port)
        idle = [stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(90)]
        assert idle[-1].recv(1) == b""
        stack.close()
        eventually(server._is_up)
        assert server.output().count("turned away") == 1
        assert server.errors() == []


def test_a_socket_that_floods_is_closed_and_others_play_on(masha, stranger):
    room = seated(masha)
    with masha.listen(room) as player, stranger.listen(room) as flooder:
        with pytest.raises(ConnectionClosed, match="4429"):  # noqa: PT012
            for _ in range(400):
                flooder.connection.send("x" * 100_000)
            flooder.next("pong")
        player.send(type="move", seq=1, action=player.next()["actions"][0])
        assert player.next()["seq"] == 2


def test_a_spectator_who_never_reads_is_dropped_and_holds_up_nobody(server, masha):
    rows = masha.ok("GET", "/drafts/generate?seed=1&size=huge")["rows"]
    room = seated(
        masha, start=False, map=masha.ok("POST", "/maps", {"name": "Big", "rows": rows})["id"]
    )
    with socket.socket() as deaf, masha.listen(room) as player:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        # The system sizes its buffer for the sender by this, and would soak up megabytes.
        deaf.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /ws/rooms/{room} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        player.until("presence", lambda told: told["watching"] == 1)

        def is_dropped():
            for salt in range(100):
                masha.ok("PATCH", f"/rooms/{room}/seats/0", {"salt": str(salt)})
                player.until("room", lambda told, salt=salt: told["seats"][0]["salt"] == str(salt))
            return masha.ok("GET", f"/rooms/{room}/presence")["watching"] == 0

        eventually(is_dropped, "the drop")
    assert "does not read" in server.output()


def test_one_address_has_only_so_many_sockets(masha, stranger):
    room = masha.open()
    with ExitStack() as stack, pytest.raises(ConnectionClosed, match="4429"):  # noqa: PT012
        for opened in range(302):  # noqa: B007
            stack.enter_context(stranger.listen(room)).next()
    assert 290 <= opened <= 300
