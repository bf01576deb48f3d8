"""One outermost transaction for each change."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

# SQLite has one writer, and makes the others poll for their turn. A lock queues them instead.
_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield
