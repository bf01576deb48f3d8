"""Solved maps and editions, kept as files that every process on this computer maps and shares."""

import hashlib
import os
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from games.rules.evaluation import Evaluator, Solution, Solver
from games.rules.workers import make_room_for_numpy

#: Beyond this, those that were used longest ago go.
MOST_BYTES = 512 * 1024 * 1024
_DRAFT, _LONGEST_DRAFT = "draft-", 600
_LOCKS = "locks"
#: Nothing else in the folder is ever removed.
_OURS = re.compile(rf"[0-9a-f]{{32}}|{_DRAFT}\w+")

_folder: Path | None = None


def keep_in(folder: Path | None) -> None:
    """For this process. With no folder, nothing is ever ready."""
    global _folder
    _folder = folder


def kept_in() -> Path | None:
    return _folder


def name_of(solver: Solver, rules: Any) -> str:
    return _name_of(solver, rules)


@lru_cache(maxsize=128)
def _name_of(solver: Solver, rules: Any) -> str:
    subject = f"{type(solver).__qualname__} {solver.version} {solver.subject(rules)}"
    return hashlib.sha256(subject.encode()).hexdigest()[:32]


def is_ready(solver: Solver, rules: Any) -> bool:
    return _folder is not None and (_folder / name_of(solver, rules)).is_dir()


def ready(solver: Solver, rules: Any) -> Evaluator | None:
    """It never solves, so a game never waits."""
    if _folder is None:
        return None
    try:
        return _open(solver, rules, _folder / name_of(solver, rules))
    except FileNotFoundError:
        return None


def solved(solver: Solver, rules: Any) -> Evaluator:
    """Solves it first if need be, which can take minutes."""
    if _folder is None:
        return solver.evaluator(rules, solver.solve(rules))
    place = _folder / name_of(solver, rules)
    while not (evaluator := ready(solver, rules)):
        with _alone_with(place):
            if not place.exists():
                # Solving needs the memory.
                _open.cache_clear()
                make_room_for_numpy()
                _store(solver.solve(rules), place)
    return evaluator


@contextmanager
def _alone_with(place: Path) -> Iterator[None]:
    """A second process that needs the same solution waits for the first."""
    locks = place.parent / _LOCKS
    locks.mkdir(parents=True, exist_ok=True)
    # SQLite is the one way to lock a file that every system has.
    with closing(sqlite3.connect(locks / place.name[:2], timeout=_LONGEST_DRAFT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@lru_cache(maxsize=4)
def _open(solver: Solver, rules: Any, place: Path) -> Evaluator:
    # Only here, so that the server's own process never loads it.
    import numpy as np

    arrays = {file.stem: np.asarray(np.load(file, mmap_mode="r")) for file in place.iterdir()}
    os.utime(place)
    return solver.evaluator(rules, arrays)


def _store(solution: Solution, place: Path) -> None:
    import numpy as np

    draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=place.parent))
    try:
        for name, array in solution.items():
            with (draft / f"{name}.npy").open("wb") as file:
                np.save(file, array)
                os.fsync(file.fileno())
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
