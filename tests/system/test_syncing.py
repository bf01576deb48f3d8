"""What a trace of the server's system calls shows of commits, syncs and pushes."""

import json
import re
import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from tests.support.guests import Guest, seated
from tests.support.prepared import ROOT
from tests.support.server import PATIENCE, Server, migrated_database

pytestmark = [
    pytest.mark.no_cluster,
    pytest.mark.skipif(not shutil.which("strace"), reason="there is no strace"),
]
ROOMS = 12
SYNCED = re.compile(r"(f(data)?sync\(\d+<[^>]*-wal>\)|<\.\.\. f(data)?sync resumed>\)) += 0")
#: A move's time, to the millisecond: in the database's log, and in a push or an answer.
STORED = re.compile(r"player(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d\.\d{3})")
SHOWN = re.compile(r'\\"by\\": ?\\"player\\", ?\\"time\\": ?\\"([\d-]+)T([\d:.]+)Z')


def traced(folder, sync):
    tracing = ("strace", "-D", "-f", "-y", "--seccomp-bpf", "-s", "5000", "-o", folder / "trace")
    calls = ("-e", "trace=pwrite64,fsync,fdatasync,sendto,sendmsg")
    command = (*tracing, *calls, sys.executable, ROOT / "manage.py")
    (folder / "data").mkdir()
    shutil.copy(migrated_database(), folder / "data")
    return Server(folder, command=command, KORCHMA_SYNC=sync)


def move_in_every_room_at_once(server, masha):
    """Over sockets, with a stale move among them."""
    rooms = [seated(masha) for _ in range(ROOMS)]
    with ExitStack() as held:
        *sockets, stale, idle = [
            held.enter_context(masha.listen(room)) for room in (*rooms, *rooms[:2])
        ]
        actions = [socket.next("room")["actions"][0] for socket in sockets]
        path = server.data / "korchma.sqlite3"
        with closing(sqlite3.connect(path, timeout=PATIENCE)) as writer:
            # Another writer keeps them all waiting.
            writer.execute("BEGIN IMMEDIATE")
            for socket, action in zip(sockets, actions, strict=True):
                socket.send(type="move", seq=1, action=action)
            stale.send(type="move", seq=9, action=actions[0])
            idle.drain()
        assert [socket.next("move", "error")["seq"] for socket in sockets] == [2] * ROOMS
        assert "stale" in json.dumps(stale.next("error"))
    return rooms


def read_trace(folder):
    """For each move as it first left: the number of the sync that it followed, or None."""
    written, synced, left, syncs = set(), {}, {}, 0
    for line in (folder / "trace").read_text(errors="replace").splitlines():
        if " pwrite64(" in line and "-wal>" in line:
            written |= set(STORED.findall(line)) - synced.keys()
        elif SYNCED.search(line):
            syncs += 1
            synced |= dict.fromkeys(written, syncs)
            written = set()
        elif re.match(r"\d+ +send", line):
            for move in SHOWN.findall(line):
                left.setdefault(move, synced.get(move))
    return list(left.values())


def test_no_move_leaves_before_its_sync_and_those_that_wait_share_one(tmp_path):
    with traced(tmp_path, "on") as server:
        masha = Guest(server.url, "Маша")
        rooms = move_in_every_room_at_once(server, masha)
        with masha.listen(rooms[0]) as socket:
            socket.next("room")
            masha.move(rooms[0])
            socket.next("move")
    *together, by_http = read_trace(tmp_path)
    assert None not in (*together, by_http)
    assert 0 < len(set(together)) <= ROOMS / 3
    assert by_http > max(together)


def test_with_syncing_off_moves_leave_unsynced(tmp_path):
    with traced(tmp_path, "off") as server:
        move_in_every_room_at_once(server, Guest(server.url, "Маша"))
    assert None in read_trace(tmp_path)
