"""One outermost transaction for each change."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple

from django.db import IntegrityError, InternalError, connection, transaction

# SQLite has one writer, and makes the others poll for their turn. A lock queues them instead.
_writer = threading.RLock()


class _Batch(threading.local):
    savepoints = True


_batch = _Batch()


@contextmanager
def writing() -> Iterator[None]:
    turn = _writer if connection.vendor == "sqlite" else nullcontext()
    with turn, transaction.atomic(savepoint=_batch.savepoints):
        yield


class _Attempt(NamedTuple):
    result: Any = None
    error: BaseException | None = None


def attempt_together(works: Sequence[Callable[[], Any]]) -> list[_Attempt]:
    """One commit for all, though each is made or refused by itself."""
    if len(works) == 1:
        return [_attempt(works[0])]
    try:
        return _all_made(works) or _each_with_a_savepoint(works)
    except IntegrityError:
        # Foreign keys are checked at the commit, which does not say whose they were.
        return [_attempt(work) for work in works]
    except Exception as error:
        return [_Attempt(error=error) for _work in works]


def _all_made(works: Sequence[Callable[[], Any]]) -> list[_Attempt] | None:
    """Most batches hold no refusal, and need not pay for savepoints. At one, all is undone."""
    attempts = []
    with writing():
        for work in works:
            _batch.savepoints = False
            attempts.append(_attempt(work))
            _batch.savepoints = True
            if attempts[-1].error or transaction.get_rollback():
                transaction.set_rollback(True)
                return None
    return attempts


def _each_with_a_savepoint(works: Sequence[Callable[[], Any]]) -> list[_Attempt]:
    attempts = []
    with writing():
        for work in works:
            attempts.append(_attempt(work))
            if transaction.get_rollback():
                # A full disk, for one, undoes the whole transaction.
                raise InternalError(attempts[-1].error)
    return attempts


def _attempt(work: Callable[[], Any]) -> _Attempt:
    try:
        return _Attempt(work())
    except BaseException as error:
        return _Attempt(error=error)
