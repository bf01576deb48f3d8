"""Solved maps and editions, kept as files that every process on this computer maps and shares."""

import hashlib
import json
import os
import re
import shutil
import tempfile
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from games.rules.evaluation import Evaluator, Solution, Solver
from games.rules.workers import give_memory_back, make_room_for_numpy

#: Beyond this, those that were used longest ago go.
MOST_BYTES = 512 * 1024 * 1024
_DRAFT, _LONGEST_DRAFT = "draft-", 600
_LOCKS, _CONTENTS = "locks", "contents.json"
#: Nothing else in the folder is ever removed.
_OURS = re.compile(rf"[0-9a-f]{{32}}|{_DRAFT}\w+")

_folder: Path | None = None


class _File(NamedTuple):
    name: str
    checksum: str
    #: So that one which changes under a process is checked again.
    written: int


class _DamagedError(Exception):
    pass


def keep_in(folder: Path | None) -> None:
    """For this process. With no folder, nothing is ever ready."""
    global _folder
    _folder = folder


def kept_in() -> Path | None:
    return _folder


def name_of(solver: Solver, rules: Any) -> str:
    # The cache's own signature would refuse a `Ruleset`, which is not declared hashable.
    return _name_of(solver, rules)


@lru_cache(maxsize=128)
def _name_of(solver: Solver, rules: Any) -> str:
    subject = f"{type(solver).__qualname__} {solver.version} {solver.subject(rules)}"
    return hashlib.sha256(subject.encode()).hexdigest()[:32]


def is_ready(solver: Solver, rules: Any) -> bool:
    """As far as its files' sizes tell. Whoever opens it checks their bytes."""
    return _folder is not None and bool(_files_in(_folder / name_of(solver, rules)))


def ready(solver: Solver, rules: Any) -> Evaluator | None:
    """It never solves, so a game never waits."""
    if _folder is None:
        return None
    place = _folder / name_of(solver, rules)
    try:
        return _open(solver, rules, place, files) if (files := _files_in(place)) else None
    except OSError:
        return None
    except _DamagedError:
        (place / _CONTENTS).unlink(missing_ok=True)
        return None


def solved(solver: Solver, rules: Any) -> Evaluator:
    """Solves it first if need be, or if it is damaged, which can take minutes."""
    if _folder is None:
        return solver.evaluator(rules, solver.solve(rules))
    place = _folder / name_of(solver, rules)
    if evaluator := ready(solver, rules):
        return evaluator
    # A second process that needs the same solution waits for the first.
    with lock_on(place.name[:2], timeout=_LONGEST_DRAFT):
        if not is_ready(solver, rules):
            # Solving needs the memory.
            _open.cache_clear()
            make_room_for_numpy()
            shutil.rmtree(place, ignore_errors=True)
            _store(solver.solve(rules), place)
            give_memory_back()
        return _open(solver, rules, place, _files_in(place))


def lock_on(name: str, *, timeout: float) -> FileLock:
    """For the processes that share the folder."""
    assert _folder is not None
    return FileLock(_folder / _LOCKS / name, timeout=timeout)


def _files_in(place: Path) -> tuple[_File, ...]:
    """None at all unless each is there, at its full size."""
    try:
        files = []
        for name, size, checksum in json.loads((place / _CONTENTS).read_bytes()):
            if (found := (place / name).stat()).st_size != size:
                return ()
            files.append(_File(name, checksum, found.st_mtime_ns))
    except (OSError, ValueError, TypeError):
        return ()
    return tuple(files)


@lru_cache(maxsize=4)
def _open(solver: Solver, rules: Any, place: Path, files: tuple[_File, ...]) -> Evaluator:
    # Only here, so that the server's own process never loads it.
    import numpy as np

    arrays = {}
    for name, checksum, _written in files:
        if _checksum_of(place / name) != checksum:
            raise _DamagedError(name)
        arrays[Path(name).stem] = np.asarray(np.load(place / name, mmap_mode="r"))
    os.utime(place)
    return solver.evaluator(rules, arrays)


def _checksum_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _store(solution: Solution, place: Path) -> None:
    import numpy as np

    draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=place.parent))
    try:
        for name, array in solution.items():
            with (draft / f"{name}.npy").open("wb") as file:
                np.save(file, array)
                os.fsync(file.fileno())
        files = [[each.name, each.stat().st_size, _checksum_of(each)] for each in draft.iterdir()]
        (draft / _CONTENTS).write_text(json.dumps(files))
        draft.rename(place)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _make_room(place.parent)


def _make_room(folder: Path) -> None:
    held = 0
    # Another process may be clearing the same ones.
    with suppress(OSError):
        places = (each for each in folder.iterdir() if _OURS.fullmatch(each.name))
        for place in sorted(places, key=lambda each: -each.stat().st_mtime):
            if place.name.startswith(_DRAFT):
                if place.stat().st_mtime < time.time() - _LONGEST_DRAFT:
                    shutil.rmtree(place)
                continue
            newest, held = not held, held + sum(file.stat().st_size for file in place.iterdir())
            if held > MOST_BYTES and not newest:
                # Renamed first, so that nobody opens half of one.
                shutil.rmtree(place.rename(place.with_name(_DRAFT + place.name)))
