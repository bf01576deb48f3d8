"""What only PostgreSQL, with its many writers, can get wrong."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.db import connection

from games.clubs import membership
from games.models import Room
from games.models.clubs import Club, Member
from games.services import rooms
from games.services.players import create_player
from tests.support import cluster
from tests.support.server import eventually

__test__ = cluster.WANTED
pytestmark = pytest.mark.django_db(transaction=True)


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()


@contextmanager
def overlapping(other_work, *, after):
    """Once this thread has made such a query, another begins that work and has to wait."""
    begun = []

    def work():
        try:
            other_work()
        finally:
            connection.close()

    def begin_halfway(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith(after):
            begun.append(other_thread.submit(work))
            eventually(someone_waits_for_a_lock, "the other thread's wait")
        return result

    with ThreadPoolExecutor(1) as other_thread, connection.execute_wrapper(begin_halfway):
        yield
    [outcome] = begun
    outcome.result()


def test_a_member_leaves_while_the_leases_of_those_here_are_renewed():
    masha, petya = (create_player(name=name, address="") for name in ("Masha", "Петя"))
    club = membership.found_club(player=masha, name="Четверг")
    membership.join_club(player=petya, club_id=club.id, invite=club.invite)

    def renew():
        membership.mark_here(club_id=club.id, players=[masha.id, petya.id], here=True)

    with overlapping(renew, after='DELETE FROM "games_member"'):
        membership.remove_member(player=petya, club_id=club.id, member_id=petya.id)
    assert Member.objects.get(here_until__isnull=False).player == masha


def test_a_club_is_deleted_during_a_rematch_which_stays_as_a_private_room():
    masha = create_player(name="Masha", address="")
    club = membership.found_club(player=masha, name="Четверг")
    old = membership.open_club_table(player=masha, club_id=club.id, game="hunt", options={}).room
    rooms.cancel_room(player=masha, room_id=old.id)

    def delete():
        membership.delete_club(player=masha, club_id=club.id)

    with overlapping(delete, after='INSERT INTO "games_room"'):
        new = rooms.open_rematch(player=masha, room_id=old.id)
    assert not Club.objects.exists()
    assert Room.objects.values_list("club", "visibility").get(id=new) == (None, "private")
