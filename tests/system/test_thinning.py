"""The server's own backups, on a disk of a chosen size."""

import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.core.management.base import CommandError

from config.backups import keeping, restoring, snapshots
from config.backups.snapshots import MB
from tests.support.kills.chores import RELEASES, dump

FIRST = datetime(2027, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def live(tmp_path, settings, monkeypatch):
    settings.KORCHMA_DATA = tmp_path
    monkeypatch.setenv("KORCHMA_DATA", str(tmp_path))
    database = shutil.copy(RELEASES[1], tmp_path / "korchma.sqlite3")
    for module in (keeping, restoring):
        monkeypatch.setattr(module, "live_database", lambda: database)
    return database


@pytest.fixture
def disk(live, monkeypatch):
    def usage(_folder):
        held = sum(each.stat().st_size for each in live.parent.rglob("*") if each.is_file())
        return SimpleNamespace(free=sized.size - held)

    sized = SimpleNamespace(size=10_000 * MB)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    return sized


def days_kept():
    return [each.name[8:18] for each in keeping.own_backups()]


def test_one_a_night_is_thinned_to_days_weeks_and_months_and_the_hosts_own_stay(disk):
    keeping.folder().mkdir()
    keeping.back_up(own := keeping.folder() / "nightly-mine.sqlite3")
    for hours in range(0, 24 * 200, 12):
        keeping.back_up_if_due(FIRST + timedelta(hours=hours))
    days = [f"07-{day}" for day in range(19, 12, -1)]
    weeks_and_months = ["07-11", "07-04", "06-30", "05-31", "04-30", "03-31", "02-28"]
    assert days_kept() == [f"2027-{each}" for each in days + weeks_and_months]
    assert own.exists()


def test_backups_give_way_as_the_disk_fills_but_the_last_one_stays(live, disk, monkeypatch):
    monkeypatch.setattr(keeping, "_SPARE", 0)
    monkeypatch.setattr(snapshots, "MB", 1)
    for day in range(7):
        keeping.back_up_if_due(FIRST + timedelta(days=day))
    size = keeping.own_backups()[0].stat().st_size
    disk.size = 10 * size
    keeping.back_up_if_due(FIRST + timedelta(days=7))
    assert days_kept() == ["2027-01-08", "2027-01-07", "2027-01-06", "2027-01-05"]
    disk.size = 3 * size
    with pytest.raises(CommandError, match="Free some space"):
        keeping.back_up_if_due(FIRST + timedelta(days=8))
    assert days_kept() == ["2027-01-08"]


def test_a_damaged_database_takes_no_good_backups_place(live, disk):
    keeping.back_up_if_due(FIRST)
    [(page,)] = snapshots.ask(live, "SELECT rootpage FROM sqlite_master WHERE name = 'games_move'")
    [(size,)] = snapshots.ask(live, "PRAGMA page_size")
    with live.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"?" * size)
    with pytest.raises(snapshots.DamagedError):
        keeping.back_up_if_due(FIRST + timedelta(days=1))
    assert [each.name[8:18] for each in keeping.folder().iterdir()] == ["2027-01-01"]


def test_a_restore_with_too_little_space_changes_nothing(live, disk):
    before, disk.size = dump(live), 2 * MB
    with pytest.raises(CommandError, match="Nothing was changed"):
        restoring.restore(RELEASES[2])
    assert dump(live) == before
    assert not list(live.parent.glob("*restore*"))
