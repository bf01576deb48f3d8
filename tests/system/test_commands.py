import json
import os
import re
import shutil
import socket
import sqlite3
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.duels.rulebook import edition
from tests.support.guests import Guest, play_on, seated
from tests.support.server import Server, eventually, korchma, migrated_database

pytestmark = pytest.mark.no_cluster


def refusal(*arguments, data, **variables):
    done = korchma(*arguments, data=data, **variables)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


def test_the_first_start_makes_a_key_and_says_where_to_go(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    with server:
        eventually(lambda: f"Korchma is open at {server.url}" in server.output())
        assert "--share" in server.output()
        script = Guest(server.url).request("GET", "/static/games/pages/room.js")
        assert (script.status_code, script.headers["Content-Encoding"]) == (200, "gzip")
        assert "DEBUG" not in Guest(server.url).request("GET", "/nowhere").text
        assert "Another Korchma is serving" in refusal("serve", "--port", 0, data=server.data)
    key = server.data / "secret_key"
    assert len(key.read_text()) >= 50
    assert key.stat().st_mode & 0o077 == 0
    assert (server.process.returncode, server.errors()) == (0, [])


def test_a_public_address_is_a_host_an_origin_and_the_invite(tmp_path):
    host, url = "xn--80atghk6b.xn--p1ai", "https://xn--80atghk6b.xn--p1ai"
    with Server(tmp_path, KORCHMA_URL="HTTPS://Корчма.РФ:443/") as server:
        masha = Guest(server.url, "Masha")
        room = masha.open()
        page = masha.request("GET", f"/rooms/{room}", Host=host)
        assert f'"url":"{url}/rooms/{room}"' in page.text
        with masha.socket("/ws/lobby", origin=url) as lobby:
            assert lobby.next()["mine"]
        token = "a" * 32
        browser = {"Host": host, "Cookie": f"csrftoken={token}", "X_CSRFToken": token}
        for origin, status in ((url, 201), ("https://evil.example", 403)):
            made = Guest(server.url).call(
                "POST", "/session/guest", {"name": "P"}, Origin=origin, **browser
            )
            assert made.status_code == status
        assert f"Friends come in at {url}\n█" in server.output()
    checked = korchma(
        "check", "--deploy", "--fail-level=WARNING", data=server.data, **server.variables
    )
    assert checked.returncode == 0, checked.stderr


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("serve", "--port", port, data=tmp_path)


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "file/data" in refusal("serve", "--data", tmp_path / "file/data", data=tmp_path)


def test_several_workers_are_refused_without_redis(tmp_path):
    message = refusal("serve", "--port", "0", "--workers", "2", data=tmp_path)
    assert "Several workers need REDIS_URL" in message


@pytest.mark.parametrize(
    "settings",
    [
        {
            "KORCHMA_URL": ("inn.example", "such as https://"),
            "KORCHMA_BOT_DELAY": ("soon", "seconds from 0"),
            "DATABASE_URL": ("mysql://me:hunter2@db/x", "such as postgres://"),
            "KORCHMA_RATE_LIMITS": ("false", "on or off"),
            "KORCHMA_DEBUG": ("yes", "1 or 0"),
            "REDIS_URL": ("localhost", "such as redis://"),
        },
        {"KORCHMA_URL": ("https://[inn", "such as https://")},
    ],
)
def test_each_bad_setting_is_named_with_its_cure(tmp_path, settings):
    variables = {name: value for name, (value, _) in settings.items()}
    message = refusal("serve", "--port", "0", data=tmp_path, **variables)
    for name, (_, cure) in settings.items():
        assert re.search(f"{name} .*\n\tHINT: .*{cure}", message), message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("flags", "words"),
    [("hunt --hunts 3 --map grove", "amazon"), ("duel --duels 3 --edition {}", "levorgo")],
)
def test_a_simulation_needs_no_database(tmp_path, flags, words):
    short = tmp_path / "short.json"
    short.write_text(json.dumps(edition({"sword": (6, "add_damage", 2)}, damage=[1, 3, 25])))
    flags = [each.format(short) for each in flags.split()]
    done = korchma("simulate", *flags, "--processes", "1", data=tmp_path / "data")
    assert done.returncode == 0, done.stderr
    assert words in done.stdout
    assert "±" in done.stdout
    assert not (tmp_path / "data").exists()


def test_a_backup_taken_while_serving_brings_games_and_guests_back_elsewhere(tmp_path):
    backup = tmp_path / "backup.sqlite3"
    (tmp_path / "new").mkdir()
    with Server(tmp_path) as server, httpx.Client(trust_env=False) as browser:
        masha = Guest(server.url, "Masha")
        room = seated(masha)
        play_on(room, [masha], 3)
        token = {"X-CSRFToken": browser.get(server.url).cookies["csrftoken"]}
        browser.post(f"{server.url}/api/v1/session/guest", json={"name": "Petya"}, headers=token)
        assert korchma("backup", backup, data=server.data).returncode == 0
        saved = masha.moves(room)
        following = masha.move(room)
        assert "Stop it" in refusal("restore", backup, data=server.data)
        assert "not a backup" in refusal(
            "backup", server.data / "korchma.sqlite3", data=server.data
        )
        moved = Server(tmp_path / "new")
        assert korchma("restore", backup, data=moved.data).returncode == 0
        with moved:
            again = Guest(moved.url)
            again.headers = masha.headers
            assert [move["events"] for move in again.moves(room)] == [
                move["events"] for move in saved
            ]
            assert again.move(room)["events"] == following["events"]
            assert browser.get(f"{moved.url}/api/v1/me").json()["name"] == "Petya"


def test_a_bad_backup_is_refused_and_a_damaged_database_is_kept(tmp_path):
    data, backup, cut = tmp_path / "data", tmp_path / "backup", tmp_path / "cut"
    assert "no database" in refusal("backup", backup, data=data)
    assert not data.exists()
    shutil.copytree(migrated_database().parent, data)
    korchma("backup", backup, data=data)
    cut.write_bytes(backup.read_bytes()[:50_000])
    assert "not a whole backup" in refusal("restore", cut, data=data)
    (data / "korchma.sqlite3").write_text("damaged")
    assert "cannot be used" in refusal("serve", "--port", "0", data=data)
    assert korchma("restore", backup, data=data).returncode == 0
    assert [kept.read_text() for kept in data.glob("before-restore-*.sqlite3")] == ["damaged"]
    with closing(sqlite3.connect(backup)) as newer, newer:
        newer.execute("INSERT INTO django_migrations VALUES (999, 'games', '9999_future', '')")
    assert "newer Korchma" in refusal("restore", backup, data=data)


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="needs root")
def test_what_root_writes_belongs_to_the_data_folders_owner(tmp_path):
    old, data, backup = tmp_path / "old", tmp_path / "data", tmp_path / "backup"
    shutil.copytree(migrated_database().parent, old)
    korchma("backup", backup, data=old)
    data.mkdir()
    (data / "link").symlink_to(backup)
    (data / "hard link").hardlink_to(backup)
    shutil.chown(data, 61234, 61235)
    assert korchma("restore", backup, data=data).returncode == 0
    for name in ("korchma.sqlite3", "secret_key"):
        assert ((data / name).stat().st_uid, (data / name).stat().st_gid) == (61234, 61235)
    assert backup.stat().st_uid == 0


def test_a_ban_from_the_admin_closes_the_players_sockets(tmp_path):
    server, login = Server(tmp_path), {"username": "keeper", "password": "a long password"}
    password = {"DJANGO_SUPERUSER_PASSWORD": login["password"]}
    korchma("createsuperuser", "--noinput", "--username", "keeper", data=server.data, **password)
    with server, httpx.Client(base_url=server.url, trust_env=False) as admin:

        def submit(path, form):
            admin.get(path)
            admin.post(path, data=form | {"csrfmiddlewaretoken": admin.cookies["csrftoken"]})

        submit("/admin/login/", login)
        eve = Guest(server.url, "Eve")
        with eve.socket("/ws/lobby") as lobby:
            lobby.next()
            submit("/admin/games/player/", {"action": "ban", "_selected_action": eve.id})
            with pytest.raises(ConnectionClosed, match="4401"):
                lobby.next("never")
