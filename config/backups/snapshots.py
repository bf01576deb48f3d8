"""One whole copy of the embedded database, in a file of its own."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from config.data import KEY_TABLE, SPARE_KEY_TABLE

MB = 1024 * 1024


class DamagedError(CommandError):
    pass


def live_database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for the embedded database. For PostgreSQL, use pg_dump.")
    return Path(connection.settings_dict["NAME"])


def size_of(database: Path) -> int:
    """The most that a copy of it can take."""
    return sum(each.stat().st_size for each in parts_of(database))


def parts_of(database: Path) -> list[Path]:
    return [each for each in (database, Path(f"{database}-wal")) if each.exists()]


def require_space(folder: Path, size: int, purpose: str) -> None:
    free, size = shutil.disk_usage(folder).free, size + MB
    if free < size:
        raise CommandError(
            f"{purpose} needs {size / MB:.0f} MB free in {folder}, and there is {free / MB:.0f}. "
            "Nothing was changed. Free some space first."
        )


def write_snapshot(source: Path, target: Path, draft: Path) -> None:
    """`target` is whole or untouched. It carries the source's secret key, or else today's."""
    with _drafting(draft, target), closing(sqlite3.connect(draft)) as copy:
        try:
            with closing(sqlite3.connect(_read_only(source), uri=True)) as original:
                original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            whole = copy.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):
                raise
            whole = False
        if not whole:
            raise DamagedError(f"{source} is damaged, so no backup was made of it.")
        spare = ask(source, f"SELECT key FROM {SPARE_KEY_TABLE}")
        key = spare[0] if spare else (settings.SECRET_KEY,)
        copy.execute(f"CREATE TABLE IF NOT EXISTS {KEY_TABLE} AS SELECT ? AS key", key)


def ask(database: Path, query: str) -> list[tuple[str, ...]]:
    """Nothing, if it has no such table or is no database."""
    try:
        with closing(sqlite3.connect(_read_only(database), uri=True)) as opened:
            return opened.execute(query).fetchall()
    except sqlite3.Error:
        return []


def _read_only(database: Path) -> str:
    return f"{database.resolve().as_uri()}?mode=ro"


@contextmanager
def _drafting(draft: Path, target: Path) -> Iterator[None]:
    journal = Path(f"{draft}-journal")
    try:
        # What a killed try left.
        for each in (draft, journal):
            each.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        yield
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot write {target}: {error}") from None
    finally:
        for each in filter(Path.exists, (draft, journal)):
            each.unlink()
