"""The data folder: the database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path

KEY_FILE = "secret_key"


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


def stored_key() -> str | None:
    try:
        return (data_folder() / KEY_FILE).read_text().strip() or None
    except OSError:
        return None
