"""Kills in the middle of an upgrade, a restore and an account's deletion."""

import shutil
import sqlite3
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from random import Random

from tests.games.clubs.helpers import Cup
from tests.support.guests import Guest, seated
from tests.support.kills.lives import CUT_OFF, MortalServer
from tests.support.prepared import ROOT
from tests.support.server import eventually

RELEASES = {n: ROOT / f"tests/system/release-{n}.sqlite3" for n in (1, 2)}
_BACKUPS_KEY, _OLD_KEY = "b" * 50, "o" * 50
_GAMES = "SELECT room_id, seq, action, state FROM games_move ORDER BY id"


def kill_chores(folder, *, kills, seed, **variables):
    """So many kills of each chore. Returns how they were found, and fails at the first fault."""
    found, rng = Counter(), Random(seed)
    with MortalServer(folder, **variables) as server:
        chores = {"deletion": _deletion(server)}
        chores |= {f"upgrade_from_{n}": partial(_upgrade, server, n) for n in RELEASES}
        chores["restore"] = partial(_restore, server)
        for name, chore in chores.items():
            _outcome, seconds = chore(None)
            for n in range(kills):
                # One in each equal stretch of it, so that a few kills spread as many do.
                outcome, _seconds = chore(seconds * (n + rng.random()) / kills)
                found[f"{name}_{outcome}"] += 1
        assert server.errors() == []
    return found


def dump(database):
    with closing(sqlite3.connect(database)) as opened:
        assert opened.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [line for line in opened.iterdump() if "_secret_key" not in line]


def _lay(server, database):
    shutil.rmtree(server.data / "backups", ignore_errors=True)
    for part in server.data.glob("korchma.sqlite3*"):
        part.unlink()
    return shutil.copy(database, server.data / "korchma.sqlite3")


def _upgrade(server, release, after):
    live = _lay(server, RELEASES[release])
    before, games = dump(live), server.sql(_GAMES)
    seconds = server.cut_short(after, "migrate", "--skip-checks")
    undone = dump(live) == before
    assert server.run("migrate", "--skip-checks", *([] if undone else ["--check"])) == 0
    assert server.sql(_GAMES) == games
    backups = list((server.data / "backups").iterdir())
    assert [dump(each) == before for each in backups] == [True] * max(1, len(backups))
    return "undone" if undone else "done", seconds


def _restore(server, after):
    backup, key_file = server.data.with_name("backup"), server.data / "secret_key"
    if not backup.exists():
        _lay(server, RELEASES[1])
        key_file.write_text(_BACKUPS_KEY)
        assert server.run("backup", "--skip-checks", backup) == 0
    live = _lay(server, RELEASES[2])
    key_file.write_text(_OLD_KEY)
    old, new = (dump(live), _OLD_KEY), (dump(backup), _BACKUPS_KEY)
    seconds = server.cut_short(after, "restore", "--skip-checks", backup)
    # Any command finishes it.
    assert server.run("showmigrations", "--skip-checks", "sessions") == 0
    now = (dump(live), key_file.read_text())
    assert now in (old, new)
    kept = [dump(each) == old[0] for each in server.data.glob("backups/*")]
    assert kept == [True] or (now == old and not kept)
    return "undone" if now == old else "done", seconds


def _deletion(server):
    """Of someone with games, messages, a club of her own and a match in a friend's cup."""
    server.start()
    eve, friend = Guest(server.url, "Eve"), Guest(server.url, "Masha")
    rooms = [seated(eve, friend, game=game) for game in ("duel", "hunt") * 5]
    for room in rooms:
        eve.ok("POST", f"/rooms/{room}/chat", {"text": "Eve was here"})
    eve.ok("POST", "/clubs", {"name": "Eve's own"})
    cup = Cup([friend, eve, Guest(server.url, "Olya")])
    server.kill()
    before = server.data.with_name("before")
    assert server.run("backup", "--skip-checks", before) == 0

    def eves_row():
        return server.sql("SELECT is_active FROM games_player WHERE id = %s", eve.id)

    def chore(after):
        _lay(server, before)
        server.start()
        assert eve.ok("GET", "/me")["name"] == "Eve"
        with ThreadPoolExecutor() as pool, suppress(*CUT_OFF):
            began, asked = time.monotonic(), pool.submit(eve.call, "DELETE", "/me")
            asked.result() if after is None else time.sleep(after)
            seconds = time.monotonic() - began
            server.kill()
            asked.result()
        outcome = {(): "done", ((1,),): "undone", ((0,),): "half_done"}[tuple(eves_row())]
        server.start()
        if outcome == "undone":
            eve.ok("DELETE", "/me")
        eventually(lambda: not eves_row(), "the deletion's end")
        eventually(lambda: len(cup.look()["rounds"]) == 2, "the cup's next round")
        for room in rooms:
            seen = friend.look(room)
            assert (seen["seats"][0]["name"], seen["seats"][0]["resigned"]) == ("", True)
        assert server.sql("SELECT count(*) FROM games_message") == [(0,)]
        assert server.sql("SELECT id FROM games_club") == [(cup.club["id"],)]
        server.kill()
        return outcome, seconds

    return chore
