from datetime import timedelta

import pytest
from django.utils import timezone

from tests.games.clubs.helpers import Cup, come, found
from tests.games.notices.helpers import deliver, subscribe
from tests.games.notices.helpers import push_service as push_service


def told(inbox, **time):
    deliver(**time)
    return [notice["body"] for notice in inbox.take()]


def test_only_members_who_asked_hear_of_a_table(company, push_service):
    host, keen, quiet = company(3)
    club = found(host, keen, quiet)
    inboxes = [subscribe(each, push_service) for each in (keen, quiet)]
    keen.ok("PATCH", f"/clubs/{club['id']}/members/{keen.id}", {"notify": True})
    host.ok("POST", "/rooms", {"game": "hunt", "club": club["id"]})
    assert [told(each) for each in inboxes] == [["Игрок 1 has opened a table: Unicorn Hunt."], []]


def test_a_player_hears_of_their_match_their_opponent_and_the_deadline(company, push_service):
    _, b, c = players = company(3)
    inbox = subscribe(c, push_service)
    room = Cup(players).match_of(c)["room"]
    assert told(inbox) == ["Your match is ready. You play: Игрок 2."]
    come(b, room)
    assert told(inbox) == ["Игрок 2 is at the table, and waits for you."]
    come(b, room)
    assert told(inbox, minutes=40) == []
    assert told(inbox, minutes=5) == ["The deadline of your match is near."]


def keep_quiet(player, *, start, end):
    """So many hours from now."""
    times = [f"{timezone.now() + timedelta(hours=each):%H:%M}" for each in (start, end)]
    player.ok("PUT", "/me/quiet-hours", {"start": times[0], "end": times[1], "zone": "UTC"})


COME_NOW = "Come to your match now: your quiet hours take up the rest of its time."


@pytest.mark.parametrize("set_later", [False, True])
@pytest.mark.no_cluster
def test_a_deadline_in_quiet_hours_is_told_before_them_and_the_loser_learns_who_won(
    company, push_service, set_later
):
    _, b, c = players = company(3)
    inbox = subscribe(c, push_service)
    if not set_later:
        keep_quiet(c, start=4, end=12)
    cup = Cup(players, hours=10)
    come(b, cup.match_of(c)["room"])
    assert len(told(inbox)) == 2
    if set_later:
        keep_quiet(c, start=4, end=12)
    assert told(inbox, hours=3, minutes=20) == []
    assert told(inbox, minutes=15) == [COME_NOW]
    assert told(inbox, hours=7) == []
    cup.look()
    assert told(inbox, hours=2) == ["Игрок 2 won your match. You did not come in time."]


def test_quiet_hours_are_broken_only_for_a_match_that_would_be_lost_within_them(
    company, push_service
):
    _, b, c = players = company(3)
    inboxes = [subscribe(each, push_service) for each in (b, c)]
    keep_quiet(b, start=-1, end=8)
    keep_quiet(c, start=-1, end=1.4)
    Cup(players, hours=2)
    assert [told(each) for each in inboxes] == [[COME_NOW], []]
    assert "The deadline of your match is near." in told(inboxes[1], minutes=95)


def test_whoever_loses_their_place_by_an_organiser_is_told(company, push_service):
    a, b, c = players = company(3)
    cup = Cup(players)
    inbox, match = subscribe(c, push_service), cup.match_of(c)
    a.ok("POST", f"{cup.path}/matches/{match['id']}/winner", {"player": b.id})
    assert told(inbox) == ["Игрок 2 won your match. An organiser decided it."]
    a.ok("DELETE", f"/clubs/{cup.club['id']}/members/{c.id}")
    assert told(inbox) == ["An organiser removed you from the club."]
