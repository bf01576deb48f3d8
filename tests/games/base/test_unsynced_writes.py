"""Pulses and leases do not wait for the disk, and whatever follows them does."""

import pytest
from django.db import connection

from games.base.transactions import writing, writing_unsynced
from games.services.clock_steps import take_pulse

pytestmark = [pytest.mark.no_cluster, pytest.mark.django_db(transaction=True)]
NORMAL, FULL = 1, 2


def level():
    return connection.connection.execute("PRAGMA synchronous").fetchone()[0]


@pytest.fixture(autouse=True)
def syncing():
    connection.cursor().execute(f"PRAGMA synchronous={FULL}")
    yield
    connection.close()


def test_each_pulse_is_unsynced_and_leaves_syncing_on():
    levels = []

    def note(execute, sql, *rest):
        if sql.startswith('UPDATE "games_pulse"'):
            levels.append(level())
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        for _ in range(3):
            take_pulse()
            assert level() == FULL
        # As in a batch of moves.
        with writing():
            take_pulse()
    assert levels == [NORMAL, NORMAL, NORMAL, FULL]


def test_a_failure_leaves_syncing_on():
    with pytest.raises(LookupError), writing_unsynced():
        raise LookupError
    assert level() == FULL
