"""Work that shares a commit still succeeds or fails by itself."""

import re
from types import NoneType

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.base.refusals import Stale, WrongStatus
from games.base.transactions import InRoom, attempt_together, writing
from games.models import Player, Room, Seat
from games.services.play import make_move
from tests.support.guests import seated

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


def fill_the_disk():
    # SQLite rolls everything back by itself, and then reports the fault.
    connection.connection.rollback()
    raise OSError("The disk is full.")


@pytest.mark.parametrize("as_sent", [lambda work: work, lambda work: InRoom("room", work)])
@pytest.mark.parametrize(
    ("fault", "error"), [(refuse, Stale), (sit_nowhere, IntegrityError), (fill_the_disk, OSError)]
)
def test_one_that_fails_leaves_nothing_and_the_others_are_made(as_sent, fault, error):
    told = []
    works = list(map(as_sent, [joining("a", told), joining("b", told, fault), joining("c", told)]))
    first, second, third = attempt_together(works)
    assert (first, third) == (("a", None), ("c", None))
    assert isinstance(second.error, error)
    assert sorted(Player.objects.values_list("name", flat=True)) == told == ["a", "c"]


def moving(guest, room, seq=1):
    """A move of a hunt, as a socket hands it over."""
    player, action = Player.objects.get(id=guest.id), guest.look(room)["actions"][0]
    return InRoom(room, lambda: make_move(player=player, room_id=room, seq=seq, action=action))


def test_moves_share_their_reads(masha):
    rooms = [seated(masha) for _ in range(4)]
    works = [moving(masha, room) for room in rooms]
    with CaptureQueriesContext(connection) as queries:
        attempts = attempt_together(works)
    of_tables = re.compile(r'SELECT .* FROM "games_(room|seat|move)"')
    assert sum(bool(of_tables.match(query["sql"])) for query in queries) == 2
    assert [each.result.as_move(masha.id) for each in attempts] == [
        masha.moves(room)[-1] for room in rooms
    ]


def test_a_second_move_in_one_room_meets_the_first(masha):
    room, other = seated(masha), seated(masha)
    works = [moving(masha, each) for each in (room, other, room)]
    with CaptureQueriesContext(connection) as queries:
        attempts = attempt_together(works)
    assert [query["sql"] for query in queries].count("COMMIT") == 1
    assert [type(each.error) for each in attempts] == [NoneType, NoneType, Stale]
    assert [masha.look(each)["seq"] for each in (room, other)] == [2, 2]


def test_rooms_are_read_again_after_work_that_names_none(masha):
    first, second = seated(masha), seated(masha)

    def pause_all():
        Room.objects.update(paused_at=timezone.now())

    attempts = attempt_together([moving(masha, first), pause_all, moving(masha, second)])
    assert [type(each.error) for each in attempts] == [NoneType, NoneType, WrongStatus]
