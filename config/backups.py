"""Copies of the embedded database."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from config.data import KEY_FILE
from games.services.upkeep import LONGEST_PULSE

#: Guests are known by cookies that the secret key signs, so a backup carries it in this table.
KEY_TABLE = "backup_secret_key"


def back_up(target: Path) -> None:
    live = _database()
    if not live.exists():
        raise CommandError(f"There is no database in {live.parent} yet. Is --data right?")
    if target.exists() and not (target.is_file() and _has_table(target, KEY_TABLE)):
        raise CommandError(f"{target} exists and is not a backup, so it is left alone.")
    draft = target.with_name(f"{target.name}.unfinished")
    try:
        draft.touch(mode=0o600)
        _copy(live, draft)
        with closing(sqlite3.connect(draft)) as copy, copy:
            copy.execute("PRAGMA journal_mode=DELETE")
            copy.execute(f"CREATE TABLE {KEY_TABLE} AS SELECT ? AS key", [settings.SECRET_KEY])
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot write {target}: {error}") from None
    finally:
        if draft.exists():
            draft.unlink()


def restore(source: Path) -> Path | None:
    """Returns where the database that it replaced is kept."""
    live, kept = _database(), None
    key = _check_backup(source)
    if live.exists():
        _require_no_server(live)
        kept = live.with_name(f"before-restore-{time.time_ns()}.sqlite3")
        try:
            back_up(kept)
        except CommandError:
            # A damaged database is the usual reason for restoring.
            for part in live.parent.glob(f"{live.name}*"):
                part.rename(part.with_name(part.name.replace(live.name, kept.name)))
    for suffix in ("", "-wal", "-shm"):
        live.with_name(live.name + suffix).unlink(missing_ok=True)
    _copy(source, live)
    with closing(sqlite3.connect(live)) as database, database:
        database.execute(f"DROP TABLE {KEY_TABLE}")
    (live.parent / KEY_FILE).write_text(key)
    return kept


def _database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for the embedded database. For PostgreSQL, use pg_dump.")
    return Path(settings.DATABASES["default"]["NAME"])


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def _ask(path: Path, query: str) -> list[tuple[str, ...]]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        return database.execute(query).fetchall()


def _has_table(path: Path, table: str) -> bool:
    try:
        return (table,) in _ask(path, "SELECT name FROM sqlite_master")
    except sqlite3.Error:
        return False


def _check_backup(source: Path) -> str:
    """Returns its secret key."""
    if not source.is_file():
        raise CommandError(f"There is no file {source}.")
    try:
        whole = _has_table(source, KEY_TABLE) and _ask(source, "PRAGMA quick_check") == [("ok",)]
    except sqlite3.Error:
        whole = False
    if not whole:
        raise CommandError(f"{source} is not a whole backup made by `korchma backup`.")
    applied = _ask(source, "SELECT app, name FROM django_migrations")
    if set(applied) - set(MigrationLoader(None).disk_migrations):
        raise CommandError(f"{source} comes from a newer Korchma. Upgrade this one first.")
    return _ask(source, f"SELECT key FROM {KEY_TABLE}")[0][0]


def _require_no_server(live: Path) -> None:
    """A running server writes its pulse every second."""
    if not _has_table(live, "games_pulse"):
        return
    first = _ask(live, "SELECT time FROM games_pulse")
    deadline = time.monotonic() + LONGEST_PULSE.total_seconds()
    while first and time.monotonic() < deadline:
        time.sleep(0.2)
        if _ask(live, "SELECT time FROM games_pulse") != first:
            raise CommandError("A server is using this database. Stop it, and then restore.")
