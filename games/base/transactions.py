"""One outermost transaction for each change."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from django.db import (
    DEFAULT_DB_ALIAS,
    IntegrityError,
    connection,
    connections,
    transaction,
)

_Read = TypeVar("_Read")

# SQLite has one writer, and makes the others poll for their turn. A lock queues them instead.
_writer = threading.RLock()


@dataclass(slots=True)
class InRoom:
    """Work that locks this room, and changes no room without locking it."""

    room_id: str
    work: Callable[[], Any]

    def __call__(self) -> Any:
        return self.work()


@dataclass
class _Batch:
    database: Any
    #: The rooms that its work is yet to lock, and those of them that have been read.
    coming: set[str]
    read: dict[str, Any] = field(default_factory=dict)


class _Thread(threading.local):
    batch: _Batch | None = None


_this_thread = _Thread()


def current_database() -> Any:
    """Django takes longer to find a thread's connection than SQLite to run a query."""
    batch = _this_thread.batch
    return batch.database if batch else connections[DEFAULT_DB_ALIAS]


@contextmanager
def writing() -> Iterator[None]:
    if _this_thread.batch is None:
        turn = _writer if connection.vendor == "sqlite" else nullcontext()
        with turn, transaction.atomic():
            yield
        return
    sqlite = _this_thread.batch.database.connection
    changes = sqlite.total_changes
    try:
        yield
    except BaseException:
        # A batch has no savepoints. Most refusals come before any write, and need none.
        if sqlite.total_changes != changes:
            transaction.set_rollback(True)
        raise


@contextmanager
def writer_if_free() -> Iterator[bool]:
    """Whether this thread has SQLite's one writer. It does not wait."""
    taken = _writer.acquire(blocking=False)
    try:
        yield taken
    finally:
        if taken:
            _writer.release()


def write_no_more() -> None:
    """For a server on SQLite that is stopping: no other thread begins a write after this."""
    _writer.acquire(timeout=20)


def read_with_batch(
    room_id: str, read: Callable[[Collection[str]], dict[str, _Read]]
) -> _Read | None:
    """One `read` serves all the rooms of a batch, each once, since it is then changed."""
    batch = _this_thread.batch
    if batch is None or room_id not in batch.coming:
        return None
    batch.read = batch.read or read(batch.coming)
    batch.coming.remove(room_id)
    return batch.read.pop(room_id, None)


@contextmanager
def writing_unsynced() -> Iterator[None]:
    """For a pulse or a lease, which a power cut may take. So an idle server seldom syncs."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with writing():
            yield
        return
    [usual] = connection.cursor().execute("PRAGMA synchronous").fetchone()
    connection.cursor().execute("PRAGMA synchronous=NORMAL")
    try:
        with writing():
            yield
    finally:
        connection.cursor().execute(f"PRAGMA synchronous={usual}")


class _Attempt(NamedTuple):
    result: Any = None
    error: BaseException | None = None


def attempt_together(works: Sequence[Callable[[], Any]]) -> list[_Attempt]:
    """One commit for all, on SQLite. If that has to be undone, each is run again by itself."""
    try:
        if len(works) > 1 and (attempts := _in_one_commit(works)):
            return attempts
    except IntegrityError:
        pass  # Foreign keys are checked at the commit, which does not say whose they were.
    except Exception as error:
        return [_Attempt(error=error) for _work in works]
    return [_attempt(work) for work in works]


def _in_one_commit(works: Sequence[Callable[[], Any]]) -> list[_Attempt] | None:
    attempts = []
    with writing():
        batch = _Batch(current_database(), {w.room_id for w in works if isinstance(w, InRoom)})
        for work in works:
            if isinstance(work, InRoom):
                _this_thread.batch = batch
            else:
                # It may change any room, so those that follow are read again.
                batch.read.clear()
            attempts.append(_attempt(work))
            _this_thread.batch = None
            # A full disk, for one, makes SQLite undo the whole transaction by itself.
            if batch.database.get_rollback() or not batch.database.connection.in_transaction:
                transaction.set_rollback(True)
                return None
    return attempts


def _attempt(work: Callable[[], Any]) -> _Attempt:
    try:
        return _Attempt(work())
    except BaseException as error:
        return _Attempt(error=error)
