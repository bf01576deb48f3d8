"""The data folder: the database, the secret key and the collected static files."""

import os
import secrets
import sqlite3
import stat
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

KEY_FILE = "secret_key"

# File systems keep coarser time than the clock does.
_STARTED = time.time() - 2


def data_folder() -> Path:
    chosen = os.environ.get("KORCHMA_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("korchma", False)


def prepare_data_folder() -> None:
    """Make the folder and its key on first start. Raises OSError if it cannot be written."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        draft.write(secrets.token_urlsafe(50))
    if stored_key():
        Path(draft.name).unlink()
    else:
        Path(draft.name).replace(folder / KEY_FILE)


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


def claim_data_folder() -> sqlite3.Connection | None:
    """A lock that lasts until it is closed or its process dies, or None if another has it."""
    # SQLite is the one way to lock a file that every system has.
    lock = sqlite3.connect(data_folder() / "serving.lock", timeout=3)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        # Any other fault of the folder is named when the database is opened.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            lock.close()
            return None
    return lock
