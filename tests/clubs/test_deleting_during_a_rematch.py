"""Only PostgreSQL lets the two overlap."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.clubs import membership
from games.models import Room
from games.models.clubs import Club
from games.services import rooms
from games.services.players import create_player
from tests import cluster
from tests.clubs.test_lock_order import someone_waits_for_a_lock
from tests.server import eventually

__test__ = cluster.WANTED


@pytest.mark.django_db(transaction=True)
def test_the_club_goes_and_the_rematch_stays_as_a_private_room():
    masha = create_player(name="Masha", address="")
    club = membership.found_club(player=masha, name="Четверг")
    old = membership.open_club_table(player=masha, club_id=club.id, game="hunt", options={}).room
    rooms.cancel_room(player=masha, room_id=old.id)
    deletions = []

    def delete():
        try:
            membership.delete_club(player=masha, club_id=club.id)
        finally:
            connection.close()

    def delete_halfway(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith('INSERT INTO "games_room"'):
            deletions.append(other_thread.submit(delete))
            eventually(someone_waits_for_a_lock, "the deletion to wait")
        return result

    with ThreadPoolExecutor(1) as other_thread, connection.execute_wrapper(delete_halfway):
        new = rooms.open_rematch(player=masha, room_id=old.id)
    [deletion] = deletions
    deletion.result()
    assert not Club.objects.exists()
    assert Room.objects.values_list("club", "visibility").get(id=new) == (None, "private")
