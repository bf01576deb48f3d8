"""Several seats at once, through the API."""

import pytest

from games.base.refusals import Stale
from games.models import Room
from games.services.play import decide_for_seat
from tests.games.helpers import let_bot_decide, wait
from tests.support.guests import play_on, seated

ALL_THREE = {"pace": "together", "even_roles": True, "warming": True}


def send(guest, room, seen, **more):
    body = {"seq": seen["seq"], "action": seen["actions"][0], **more}
    return guest.call("POST", f"/rooms/{room}/moves", body)


@pytest.mark.parametrize(
    ("options", "version"),
    [({}, 1), ({"pace": "turns", "tracking": 9}, 1), *(({k: v}, 2) for k, v in ALL_THREE.items())],
)
def test_only_a_new_house_rule_brings_the_second_version(masha, options, version):
    assert masha.look(masha.open(**options))["rules"] == version


def test_each_viewer_is_to_act_in_their_own_seat(masha, petya, stranger):
    room = seated(masha, petya, pace="together")
    seen = [each.look(room) for each in (masha, petya, stranger)]
    assert [each["waiting"] for each in seen] == [[0, 1]] * 3
    assert [(each["to_act"], each["state"]["turn"]) for each in seen] == [(0, 0), (1, 1), (0, 0)]
    assert [bool(each["actions"]) for each in seen] == [True, True, False]
    assert [each["to_act"] for each in petya.ok("GET", "/lobby")["mine"]] == [1]


def test_a_move_is_stale_only_if_its_own_decision_has_changed(masha, petya):
    room = seated(masha, petya, pace="together")
    hers, his = masha.look(room), petya.look(room)
    assert send(masha, room, hers).json()["seq"] == 2
    assert send(masha, room, hers).json()["error"]["code"] == "stale"
    assert send(masha, room, his, seat=1).json()["error"]["code"] == "not_your_turn"
    assert send(petya, room, his).json()["seat"] == 1
    assert send(petya, room, his).json()["error"]["code"] == "stale"


def test_a_move_sent_twice_does_not_go_to_the_friend_at_the_same_screen(masha):
    room = seated(masha, masha, pace="together")
    seen = masha.look(room)
    assert send(masha, room, seen).json()["seat"] == 0
    assert send(masha, room, seen).json()["error"]["code"] == "stale"
    assert send(masha, room, seen, seat=1).json()["seat"] == 1


@pytest.mark.no_cluster
def test_each_seat_has_its_own_clock_and_a_pause_stops_them_all(masha, petya):
    room = seated(masha, petya, pace="together", clock="quick")
    wait(room, seconds=15)
    his = petya.look(room)["deadline"]
    masha.move(room)
    assert petya.look(room)["deadline"] == his
    masha.ok("PUT", f"/rooms/{room}/pause")
    assert petya.look(room)["decisions"] == []
    masha.ok("DELETE", f"/rooms/{room}/pause")
    wait(room, seconds=6)
    move = let_bot_decide(room)
    assert (move.seat, move.by) == (1, "clock")


def test_the_clock_does_not_decide_for_a_seat_that_has_just_moved(masha, petya):
    room = seated(masha, petya, pace="together", clock="quick")
    wait(room, seconds=21)
    seen = masha.look(room)
    send(masha, room, seen)
    with pytest.raises(Stale):
        decide_for_seat(room_id=room, seq=1, seat=0, action=seen["actions"][0])
    assert let_bot_decide(room).seat == 1


def test_only_a_seat_that_has_waited_goes_to_a_bot(masha, petya, guest):
    olya = guest("Olya")
    room = seated(masha, petya, olya, pace="together")
    wait(room, seconds=121)
    petya.move(room)
    assert ["hand_over" in each for each in olya.look(room)["can_by_seat"][:2]] == [True, False]
    olya.ok("PUT", f"/rooms/{room}/seats/0/stand-in")
    assert let_bot_decide(room).seat == 0


def test_a_latecomer_starts_in_the_next_round_and_the_record_is_true(masha, petya, guest):
    room, olya = seated(masha, petya, **ALL_THREE, rounds=6), guest("Olya")
    olya.ok("POST", f"/rooms/{room}/knocks", {"character": "ranger"})
    assert masha.ok("POST", f"/rooms/{room}/knocks/{olya.id}")["waiting"] == [0, 1]
    petya.move(room)
    last = play_on(room, [masha, petya, olya])
    assert (last["status"], Room.objects.get(id=room).decisions) == ("finished", [])
    record = masha.ok("GET", f"/rooms/{room}/record")
    assert (record["rules"], record["moves"][2]["seat"]) == (2, 1)
    assert masha.ok("POST", "/records", record)["state"] == last["state"]
    record["rules"] = 1
    assert masha.refused("POST", "/records", record) == (422, "invalid")
