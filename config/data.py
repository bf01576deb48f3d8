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
#: A database that has been served keeps it in this one, in case the file is lost.
SPARE_KEY_TABLE = "spare_secret_key"
_SHORTEST_KEY = 32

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
        _store_key(_key_in(SPARE_KEY_TABLE) or secrets.token_urlsafe(50))


def adopt_restored_key() -> None:
    """The last step of a restore, and so of one that was killed, or made by copying a backup."""
    if key := _key_in(KEY_TABLE):
        _store_key(key)
        with closing(sqlite3.connect(data_folder() / DATABASE_FILE)) as database:
            database.executescript(
                f"DROP TABLE IF EXISTS {SPARE_KEY_TABLE}; DROP TABLE {KEY_TABLE}"
            )


def _key_in(table: str) -> str | None:
    address = f"{(data_folder() / DATABASE_FILE).as_uri()}?mode=rw"
    # Most often there is no such table. Any other fault is named when the database is opened.
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        return next((key for (key,) in database.execute(f"SELECT key FROM {table}")), None)
    return None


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
        key = (data_folder() / KEY_FILE).read_text().strip()
    except (OSError, UnicodeDecodeError):
        return None
    return key if len(key) >= _SHORTEST_KEY else None
