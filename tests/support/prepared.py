"""What every new site would work out for itself, made once and kept between runs.

Each thing is named by the files that it comes from, so a change to those makes it afresh.
"""

import hashlib
import shutil
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
_FOLDER = ROOT / ".venv" / "test-cache"
#: Seconds after which a thing that no run has asked for is removed.
_KEPT_FOR = 6 * 3600


@cache
def place_for(name, *patterns):
    files = sorted(path for each in patterns for path in ROOT.glob(each) if path.is_file())
    digest = hashlib.sha256()
    for path in files:
        digest.update(bytes(path.relative_to(ROOT)) + path.read_bytes())
    place = _FOLDER / f"{name}-{digest.hexdigest()[:12]}"
    _FOLDER.mkdir(parents=True, exist_ok=True)
    # Another run may be clearing the same ones.
    with suppress(FileNotFoundError):
        for each in _FOLDER.glob(f"{name}-*"):
            if each == place:
                each.touch()
            elif each.stat().st_mtime < time.time() - _KEPT_FOR:
                shutil.rmtree(each)
    return place


def made_once(place, make):
    """`make` fills the folder that it is given. Under its own name it is whole or absent."""
    if not place.exists():
        with TemporaryDirectory(dir=_FOLDER) as scratch:
            make(draft := Path(scratch, "draft"))
            try:
                draft.rename(place)
            except OSError:
                if not place.exists():  # Or else another run was first.
                    raise
    return place
