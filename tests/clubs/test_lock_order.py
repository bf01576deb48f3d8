"""What only PostgreSQL, with its many writers, can get wrong."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.clubs import membership
from games.models.clubs import Member
from games.services.players import create_player
from tests import cluster
from tests.server import eventually

__test__ = cluster.WANTED


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()


@pytest.mark.django_db(transaction=True)
def test_a_member_leaves_while_the_leases_of_those_here_are_renewed():
    masha, petya = (create_player(name=name, address="") for name in ("Masha", "Петя"))
    club = membership.found_club(player=masha, name="Четверг")
    membership.join_club(player=petya, club_id=club.id, invite=club.invite)
    renewals = []

    def renew():
        try:
            membership.mark_here(club_id=club.id, players=[masha.id, petya.id], here=True)
        finally:
            connection.close()

    def renew_halfway(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith('DELETE FROM "games_member"'):
            renewals.append(other_thread.submit(renew))
            eventually(someone_waits_for_a_lock, "the renewal to wait")
        return result

    with ThreadPoolExecutor(1) as other_thread, connection.execute_wrapper(renew_halfway):
        membership.remove_member(player=petya, club_id=club.id, member_id=petya.id)
    [renewal] = renewals
    renewal.result()
    assert Member.objects.get(here_until__isnull=False).player == masha
