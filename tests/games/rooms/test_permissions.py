"""What a Room says that its viewer can do, and tables that would otherwise be stuck."""

import pytest
from django.utils.dateparse import parse_datetime

from games.models import Room
from games.rooms.permissions import PATIENCE
from games.services.upkeep import Connected, close_idle_rooms, report_presence
from hunts.models import Hunter
from tests.games.helpers import wait
from tests.games.services.test_absence import connect
from tests.support.guests import seated


def can(guest, room):
    return set(guest.look(room)["can"])


def test_each_viewer_is_told_what_they_can_do(masha, petya, stranger):
    room = seated(masha, petya, start=False)
    own_seat = {"sit", "leave", "change_seat", "free_seat"}
    assert can(stranger, room) == {"sit"}
    assert can(petya, room) == own_seat
    assert can(masha, room) == own_seat | {"add_bot", "start", "allow_back", "cancel", "unlist"}
    assert masha.look(room)["can_by_seat"] == [["change_seat", "free_seat"], ["free_seat"]]
    masha.start(room)
    assert can(stranger, room) == {"knock"}
    assert can(petya, room) == {"knock", "leave", "resign", "hand_over"}
    assert can(masha, room) >= {"pause", "cancel", "admit"}
    assert petya.look(room, at=1)["can"] == []
    masha.ok("POST", f"/rooms/{room}/cancel")
    assert (can(stranger, room), can(petya, room)) == (set(), {"rematch"})


def test_a_rated_duel_keeps_its_policy(masha, petya):
    room = seated(masha, petya, game="duel")
    assert masha.look(room)["rated"]
    assert can(masha, room) == {"allow_back", "pause", "leave", "resign", "unlist"}
    petya.ok("DELETE", "/me")
    assert masha.look(room)["rated"]


def test_a_room_says_when_waiting_will_allow_more(masha, petya):
    room = seated(masha, petya)
    shown = petya.look(room)
    assert parse_datetime(shown["can_changes_at"]) - parse_datetime(shown["asked_at"]) == PATIENCE
    assert shown["decisions"][0]["patience_ends"] == shown["can_changes_at"]
    assert shown["can_by_seat"][0] == []
    wait(room, seconds=121)
    assert petya.look(room)["can_by_seat"][0] == ["hand_over"]


@pytest.mark.parametrize("start", [False, True])
def test_a_seated_player_takes_over_two_minutes_after_the_host_left(masha, petya, guest, start):
    room = seated(masha, petya, start=start)
    path = f"/rooms/{room}/host"
    connect(room, masha)
    connect(room)
    wait(room, seconds=110)
    assert petya.refused("PUT", path) == (403, "forbidden")
    wait(room, seconds=11)
    connect(room, masha, process="another")
    assert petya.refused("PUT", path) == (403, "forbidden")
    connect(room, process="another")
    assert "take_host" not in can(petya, room)
    wait(room, seconds=121)
    assert guest("Olya").refused("PUT", path) == (403, "forbidden")
    assert petya.ok("PUT", path)["host"]["id"] == petya.id
    assert masha.refused("POST", f"/rooms/{room}/cancel") == (403, "not_host")


def test_a_host_who_never_opened_a_socket_keeps_the_role_and_a_brief_one_counts(masha, petya):
    room = seated(masha, petya, start=False)
    wait(room, days=1)
    assert "take_host" not in can(petya, room)
    report_presence(process="one", rooms={room: Connected([], 0, left=[masha.id])})
    wait(room, seconds=121)
    assert "take_host" in can(petya, room)


def test_a_host_cannot_hold_the_table_by_pausing(masha, petya):
    room = seated(petya, masha)
    path = f"/rooms/{room}/pause"
    connect(room, petya)
    petya.ok("PUT", path)
    wait(room, seconds=121)
    assert not masha.ok("DELETE", path)["paused"]
    assert petya.refused("PUT", path) == (403, "forbidden")
    petya.move(room)
    assert petya.ok("PUT", path)["paused"]


def test_a_request_for_a_seat_that_has_moved_is_refused(masha, petya, guest):
    room = seated(masha, petya, guest("Olya"), guest("Ivan"), start=False)
    ids = [seat["id"] for seat in masha.look(room)["seats"]]
    masha.ok("DELETE", f"/rooms/{room}/seats/1?id={ids[1]}")
    for seat in (1, 2, 3):
        assert masha.refused("DELETE", f"/rooms/{room}/seats/{seat}?id={ids[seat]}") == (
            409,
            "stale",
        )
    assert masha.refused("PATCH", f"/rooms/{room}/seats/0?id={ids[2]}", {}) == (409, "stale")
    assert [seat["id"] for seat in masha.look(room)["seats"]] == [ids[0], *ids[2:]]
    seen = ",".join(map(str, ids))
    assert masha.refused("POST", f"/rooms/{room}/start?seats={seen}") == (409, "stale")
    masha.ok("POST", f"/rooms/{room}/start?seats={ids[0]},{ids[2]},{ids[3]}")


@pytest.mark.parametrize("way", ["leave", "cancel"])
def test_going_from_a_page_that_missed_the_start_is_refused(masha, petya, way):
    room = seated(masha, petya)
    assert masha.refused("POST", f"/rooms/{room}/{way}?status=waiting") == (409, "stale")
    assert masha.look(room)["seq"] == 1


def test_a_removed_person_stays_out_until_the_host_allows_them_back(masha, petya, stranger):
    room, body = seated(masha, petya, start=False), {"character": "knight"}
    petya.ok("DELETE", f"/rooms/{room}/seats/1")
    petya.sit(room, "knight")
    assert masha.ok("DELETE", f"/rooms/{room}/seats/1")["excluded"] == [
        {"id": petya.id, "name": "Петя"}
    ]
    assert (can(petya, room), stranger.look(room)["excluded"]) == (set(), [])
    assert petya.refused("POST", f"/rooms/{room}/seats", body) == (403, "forbidden")
    masha.start(room)
    assert petya.refused("POST", f"/rooms/{room}/knocks", body) == (403, "forbidden")
    masha.ok("POST", f"/rooms/{room}/cancel")
    rematch = masha.ok("POST", f"/rooms/{room}/rematch")["id"]
    assert petya.refused("POST", f"/rooms/{rematch}/seats", body) == (403, "forbidden")
    masha.ok("DELETE", f"/rooms/{rematch}/excluded/{petya.id}")
    petya.sit(rematch, "knight")


def test_a_cancelled_rematch_frees_the_old_game_for_another(masha, petya):
    room = seated(masha, petya)
    masha.ok("POST", f"/rooms/{room}/cancel")
    first = petya.ok("POST", f"/rooms/{room}/rematch")["id"]
    petya.ok("POST", f"/rooms/{first}/cancel")
    assert masha.look(room)["rematch"] is None
    assert masha.ok("POST", f"/rooms/{room}/rematch")["id"] != first


@pytest.mark.parametrize("ending", ["played", "cancelled", "deserted", "idle"])
@pytest.mark.no_cluster
def test_every_ending_closes_all_that_the_room_held_open(masha, petya, ending):
    room = masha.open()
    masha.sit(room, "amazon")
    if ending != "played":
        masha.sit(room, "knight", bot="easy")
    masha.start(room)
    petya.ok("POST", f"/rooms/{room}/knocks", {"character": "ranger"})
    if ending == "idle":
        wait(room, days=22)
        close_idle_rooms()
    else:
        masha.ok("POST", f"/rooms/{room}/{'cancel' if ending == 'cancelled' else 'leave'}")
    shown, stored = masha.look(room), Room.objects.get(id=room)
    assert (shown["ending"], shown["waiting"], stored.due_at) == (ending, [], None)
    assert not stored.knocks.exists()
    assert not stored.seats.filter(playing=True).exists()
    assert not Hunter.objects.filter(fate="hunting").exists()
    assert not Hunter.objects.filter(last_seq=None).exists()


def test_bots_at_one_table_have_different_names(masha):
    room = masha.open()
    for bot in ("easy", "strong", "easy"):
        seats = masha.sit(room, "amazon", bot=bot)["seats"]
    assert [seat["name"] for seat in seats] == ["Bot Foma", "Bot Dobrynya", "Bot Kuzma"]


@pytest.mark.parametrize("mark", [".", ").", "»,", "…", "/", "%20", "!%E2%80%8B", "_", "*"])
def test_an_invite_opens_with_what_a_messenger_glues_on(masha, stranger, mark):
    room = masha.open()
    answer = stranger.request("GET", f"/rooms/{room}{mark}")
    assert (answer.status_code, answer["Location"]) == (302, f"/rooms/{room}")


def test_a_wrong_address_is_not_sent_round_in_circles(stranger):
    assert stranger.request("GET", "/nowhere.")["Location"] == "/nowhere"
    assert [stranger.request("GET", each).status_code for each in ("/nowhere", "/nowhere/")] == [
        404
    ] * 2
