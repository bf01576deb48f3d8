from tests.clubs.helpers import Cup, come, found
from tests.notices.helpers import deliver, subscribe
from tests.notices.helpers import push_service as push_service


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
