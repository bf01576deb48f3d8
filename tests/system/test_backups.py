"""The host's data, through the host's ordinary mistakes."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from importlib.metadata import version

import pytest

from tests.support.guests import Guest
from tests.support.kills.chores import RELEASES, dump
from tests.support.prepared import ROOT
from tests.support.server import PATIENCE, Server, eventually, korchma, migrated_database
from tests.system.test_commands import refusal

pytestmark = pytest.mark.no_cluster
unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")


def holding(database, folder):
    server = Server(folder)
    server.data.mkdir()
    shutil.copy(database, server.data / "korchma.sqlite3")
    return server


def test_an_upgrade_names_its_backup_and_that_brings_the_old_data_back(tmp_path):
    server = holding(RELEASES[1], tmp_path)
    before = dump(server.data / "korchma.sqlite3")
    with server:
        [backup] = server.data.glob("backups/before-upgrade-*")
        assert str(backup) in server.output()
        assert backup.stat().st_mode & 0o077 == 0
        eventually(lambda: list(server.data.glob("backups/nightly-*")), "the nightly backup")
    assert korchma("restore", backup.name, data=server.data).returncode == 0
    assert dump(server.data / "korchma.sqlite3") == before
    assert len(list(server.data.glob("backups/before-restore-*"))) == 1


def test_an_upgrade_that_release_2_left_half_noted_is_finished(tmp_path):
    server, stopped_in = holding(RELEASES[1], tmp_path), "0004_jobs"
    for step in (("hunts", "0002_map_revision"), ("games", stopped_in)):
        assert korchma("migrate", "--skip-checks", *step, data=server.data).returncode == 0
    server.sql("DELETE FROM django_migrations WHERE name = %s", stopped_in)
    done = korchma("migrate", "--skip-checks", data=server.data)
    assert done.returncode == 0, done.stderr
    assert server.sql("SELECT count(*) FROM games_room WHERE stored_setup_id != ''") == [(4,)]


def test_an_upgrade_that_fails_changes_nothing(tmp_path):
    server = holding(RELEASES[1], tmp_path)
    server.sql("CREATE TABLE games_receipt (mine)")
    before = dump(server.data / "korchma.sqlite3")
    assert "already exists" in refusal("serve", "--port", 0, data=server.data)
    assert dump(server.data / "korchma.sqlite3") == before


def test_no_command_writes_to_a_later_releases_database(tmp_path):
    server = holding(migrated_database(), tmp_path)
    server.sql("INSERT INTO django_migrations VALUES (999, 'games', '9999_future', '')")
    before = dump(server.data / "korchma.sqlite3")
    for command in ("serve --port 0", "migrate", "createsuperuser", "flush --noinput"):
        assert "games.9999_future" in refusal(*command.split(), data=server.data)
    assert dump(server.data / "korchma.sqlite3") == before
    assert korchma("backup", tmp_path / "copy", data=server.data).returncode == 0


def test_a_flush_keeps_a_backup_and_a_lost_database_is_not_begun_afresh(tmp_path):
    server = holding(migrated_database(), tmp_path)
    before = dump(server.data / "korchma.sqlite3")
    assert korchma("flush", "--noinput", data=server.data).returncode == 0
    [backup] = server.data.glob("backups/before-change-*")
    assert dump(backup) == before
    (server.data / "korchma.sqlite3").unlink()
    assert f"korchma restore {backup.name}" in refusal("serve", "--port", 0, data=server.data)


@unix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_servers_file_is_whole(tmp_path, stop):
    # Under nohup, or in a shell's background, the server would inherit that it is ignored.
    number = getattr(signal, stop)
    usual = signal.signal(number, signal.SIG_DFL)
    with Server(tmp_path) as server:
        signal.signal(number, usual)
        room = Guest(server.url, "Masha").open()
        server.process.send_signal(number)
        assert server.process.wait(PATIENCE) == 0
    with closing(sqlite3.connect(shutil.copy(server.data / "korchma.sqlite3", tmp_path))) as copy:
        assert copy.execute("SELECT id FROM games_room").fetchall() == [(room,)]


@unix
def test_nothing_is_restored_under_a_suspended_server_and_its_lost_files_come_back(tmp_path):
    with Server(tmp_path) as server:
        masha = Guest(server.url, "Masha")
        server.process.send_signal(signal.SIGSTOP)
        try:
            assert "Stop it" in refusal("restore", RELEASES[2], data=server.data)
        finally:
            server.process.send_signal(signal.SIGCONT)
        assert masha.look(masha.open())["host"]["name"] == "Masha"
    [script] = server.data.glob("static/*/games/lib/dom.js")
    whole = script.read_text()
    script.with_suffix(".js.gz").write_bytes(b"cut")
    with server:
        assert masha.request("GET", "/static/games/lib/dom.js").text == whole


def test_a_lost_key_comes_back_and_a_wrong_key_or_folder_costs_nothing(tmp_path):
    with Server(tmp_path) as server:
        pass
    key_file, backup, other = server.data / "secret_key", tmp_path / "backup", tmp_path / "other"
    key = key_file.read_text()
    key_file.write_text("another site's key" * 3)
    assert "not the key of this database" in refusal("serve", "--port", 0, data=server.data)
    key_file.write_bytes(b"\xff\xfe")
    (server.data / "serving.lock").write_text("damaged")
    with server:
        assert key_file.read_text() == key
    assert korchma("restore", server.data / "korchma.sqlite3", data=other).returncode == 0
    assert (other / "secret_key").read_text() == key
    assert korchma("backup", backup, data=other).returncode == 0
    unused = shutil.copytree(migrated_database().parent, tmp_path / "unused")
    assert "another site's" in refusal("backup", backup, data=unused)


def test_the_version_is_the_changelogs_latest(tmp_path):
    assert korchma("--version", data=tmp_path).stdout == f"Korchma {version('korchma')}\n"
    latest = (ROOT / "CHANGELOG.md").read_text().partition("\n## ")[2].partition("\n")[0]
    assert latest == version("korchma")
