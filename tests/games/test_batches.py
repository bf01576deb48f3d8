"""Work that shares a commit still succeeds or fails by itself."""

import pytest
from django.db import IntegrityError, connection, transaction

from games.models import Player, Seat
from games.refusals import Stale
from games.transactions import attempt_together, writing

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.no_cluster]


def joining(name, told, then=lambda: None):
    def work():
        with writing():
            Player.objects.create(username=name, name=name)
            transaction.on_commit(lambda: told.append(name))
            then()
            return name

    return work


def refuse():
    raise Stale("Too late.")


def sit_nowhere():
    Seat.objects.create(room_id="nowhere", index=0)


@pytest.mark.parametrize(("fault", "error"), [(refuse, Stale), (sit_nowhere, IntegrityError)])
def test_one_that_fails_leaves_nothing_and_the_others_are_made(fault, error):
    told = []
    works = [joining("a", told), joining("b", told, fault), joining("c", told)]
    first, second, third = attempt_together(works)
    assert (first, third) == (("a", None), ("c", None))
    assert isinstance(second.error, error)
    assert sorted(Player.objects.values_list("name", flat=True)) == told == ["a", "c"]


def test_if_the_database_drops_the_whole_transaction_none_is_said_to_be_made():
    def fill_the_disk():
        # SQLite rolls everything back by itself, and then reports the fault.
        connection.connection.rollback()
        raise OSError("The disk is full.")

    told = []
    attempts = attempt_together([joining("a", told), joining("b", told, fill_the_disk)])
    assert all(each.error for each in attempts)
    assert (told, Player.objects.count()) == ([], 0)
