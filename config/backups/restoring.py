"""Putting a backup in place of the embedded database, by one rename."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from django.core.management.base import CommandError

from config.backups import keeping
from config.backups.folder_lock import alone_in_folder
from config.backups.snapshots import (
    DamagedError,
    ask,
    live_database,
    parts_of,
    require_space,
    size_of,
    write_snapshot,
)
from config.backups.upgrading import unknown_migrations
from config.data import adopt_restored_key


def restore(source: Path) -> Path | None:
    """Returns where the database that it replaced is kept."""
    live = live_database()
    source = _find_backup(source, live)
    ready = live.with_name("restore.unfinished")
    with alone_in_folder("restore"):
        ready.unlink(missing_ok=True)
        require_space(live.parent, size_of(source) + size_of(live), "Restoring")
        try:
            write_snapshot(source, ready, live.with_name("backup.unfinished"))
        except DamagedError:
            raise _not_whole(source) from None
        try:
            kept = _set_aside(live) if live.exists() else None
            # A log that is left would be played over the new file.
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{live}{suffix}").unlink(missing_ok=True)
            ready.replace(live)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Nothing was restored: {error}.") from None
        finally:
            ready.unlink(missing_ok=True)
        adopt_restored_key()
    return kept


def _find_backup(source: Path, live: Path) -> Path:
    """By its path, or by its name in `backups/`. A stopped server's own file will do too."""
    found = next(filter(Path.is_file, (source, keeping.folder() / source)), None)
    if found is None:
        raise CommandError(f"There is no file {source}.")
    if live.exists() and found.samefile(live):
        raise CommandError(f"{source} is the database in use, and not a backup.")
    applied = ask(found, "SELECT app, name FROM django_migrations")
    if not any(app == "games" for app, _name in applied):
        raise _not_whole(found)
    if unknown_migrations(applied):
        raise CommandError(f"{source} comes from a newer Korchma. Upgrade this one first.")
    return found


def _not_whole(source: Path) -> CommandError:
    return CommandError(f"{source} is not a whole backup made by `korchma backup`.")


def _set_aside(live: Path) -> Path:
    """Leaves it with no log, and as whole as it was."""
    try:
        kept = keeping.keep_backup("before-restore")
    except DamagedError:
        # That is the usual reason for restoring. It is no backup, so it stays out of `backups/`.
        kept = live.with_name(f"before-restore-{time.time_ns()}.sqlite3")
        for part in parts_of(live):
            shutil.copy(part, part.with_name(part.name.replace(live.name, kept.name)))
        return kept
    # This fails while any other program has it open.
    with closing(sqlite3.connect(live, timeout=3)) as database:
        database.execute("PRAGMA journal_mode=DELETE")
    return kept
