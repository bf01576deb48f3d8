"""One outermost transaction for each change."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple

from django.db import IntegrityError, InternalError, connection, transaction

# SQLite has one writer, and makes the others poll for their turn. A lock queues them instead.
_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


class _Attempt(NamedTuple):
    result: Any = None
    error: BaseException | None = None


def attempt_together(works: Sequence[Callable[[], Any]]) -> list[_Attempt]:
    """One commit for all. The `writing` of each is a savepoint, so each fails by itself."""
    if len(works) == 1:
        return [_attempt(works[0])]
    try:
        with writing():
            # Each batch then names its savepoints alike, and reuses their prepared statements.
            transaction.clean_savepoints()
            return [_attempt_within(work) for work in works]
    except IntegrityError:
        # Foreign keys are checked at the commit, which does not say whose they were.
        return [_attempt(work) for work in works]
    except Exception as error:
        return [_Attempt(error=error) for _work in works]


def _attempt_within(work: Callable[[], Any]) -> _Attempt:
    attempt = _attempt(work)
    if transaction.get_rollback():
        # A full disk, for one, undoes the whole transaction.
        raise InternalError(attempt.error)
    return attempt


def _attempt(work: Callable[[], Any]) -> _Attempt:
    try:
        return _Attempt(work())
    except BaseException as error:
        return _Attempt(error=error)
