"""Long writes, cut up so that moves get their turn between the pieces."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet

from games.base.transactions import writing

ROWS_AT_ONCE = 100


@contextmanager
def one_batch() -> Iterator[None]:
    """A short transaction, and then as long a rest."""
    with writing():
        began = time.monotonic()
        yield
    time.sleep(time.monotonic() - began)


def remove_in_batches(rows: QuerySet[Any], size: int = ROWS_AT_ONCE) -> None:
    while batch := list(rows.values_list("pk", flat=True)[:size]):
        with one_batch():
            rows.filter(pk__in=batch).delete()
