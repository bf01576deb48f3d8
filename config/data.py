"""The data folder: the database, the secret key and the collected static files."""

import os
import secrets
import sqlite3
import stat
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from platformdirs import user_data_path

KEY_FILE, DATABASE_FILE = "secret_key", "korchma.sqlite3"
#: Guests are known by cookies that the secret key signs, so a backup carries it in this table.
KEY_TABLE = "backup_secret_key"

# File systems keep coarser time than the clock does.
_STARTED = time.time() - 2


def data_folder() -> Path:
    chosen = os.environ.get("KORCHMA_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("korchma", False)


def prepare_data_folder() -> None:
    """Make the folder and its key on first start. Raises OSError if it cannot be written."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # To learn that it can be written.
    tempfile.TemporaryFile(dir=folder).close()
    adopt_restored_key()
    if not stored_key():
        _store_key(secrets.token_urlsafe(50))


def adopt_restored_key() -> None:
    """The last step of a restore, and so of one that was killed, or made by copying a backup."""
    path = data_folder() / DATABASE_FILE
    # Most often there is no such table. Any other fault is named when the database is opened.
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as opened,
    ):
        [(key,)] = opened.execute(f"SELECT key FROM {KEY_TABLE}").fetchall()
        _store_key(key)
        opened.execute(f"DROP TABLE {KEY_TABLE}")


def _store_key(key: str) -> None:
    with tempfile.NamedTemporaryFile("w", dir=data_folder(), delete=False) as draft:
        draft.write(key)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(data_folder() / KEY_FILE)


def hand_files_to_owner() -> None:
    """What root has just written in someone else's data folder must be theirs to use."""
    if sys.platform == "win32" or os.geteuid() != 0 or not data_folder().is_dir():
        return
    owner = data_folder().stat()
    if owner.st_uid == 0:
        return
    for _, folders, files, parent in os.fwalk(data_folder()):
        for name in folders + files:
            with suppress(FileNotFoundError):
                found = os.stat(name, dir_fd=parent, follow_symlinks=False)
                # A link may lead to a file of root's that is not Korchma's.
                plain = stat.S_ISDIR(found.st_mode) or found.st_nlink == 1
                if plain and found.st_uid == 0 and found.st_ctime >= _STARTED:
                    os.chown(name, owner.st_uid, owner.st_gid, dir_fd=parent, follow_symlinks=False)


def stored_key() -> str | None:
    try:
        return (data_folder() / KEY_FILE).read_text().strip() or None
    except OSError:
        return None
