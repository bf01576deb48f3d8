from datetime import timedelta

from django.db.models import F

from games.models import Room
from games.rooms.closest import note_standing
from games.rooms.lobby import closest_game
from tests.support.guests import seated


def test_every_open_table_can_be_found(guest, stranger):
    rooms = [guest("Host").open() for _ in range(13)]
    lobby = stranger.ok("GET", "/lobby")
    rest = stranger.ok("GET", "/lobby/open?offset=12")
    assert rest["count"] == 13
    assert [room["id"] for room in lobby["open"] + rest["rooms"]] == rooms[::-1]


def test_my_games_that_wait_for_me_come_first(masha, petya):
    mine, theirs = seated(masha, petya), seated(petya, masha)
    assert [room["id"] for room in masha.ok("GET", "/lobby")["mine"]] == [mine, theirs]


def test_an_upload_is_listed_for_its_uploader_alone(masha, petya):
    room = seated(masha)
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    uploaded = petya.ok("POST", "/records", masha.ok("GET", f"/rooms/{room}/record"))["id"]
    assert [each["id"] for each in petya.ok("GET", "/lobby/uploads")["rooms"]] == [uploaded]
    assert masha.ok("GET", "/lobby/uploads") == {"rooms": [], "count": 0}


def test_my_turns_come_by_their_clocks_and_then_by_their_wait(masha, petya):
    old, new = seated(masha, petya), seated(masha, petya)
    daily, live = seated(masha, petya, clock="daily"), seated(masha, petya, clock="live")
    paused, theirs = seated(masha, petya), seated(petya, masha)
    masha.ok("PUT", f"/rooms/{paused}/pause")
    assert masha.ok("GET", "/me/turns") == {"rooms": [live, daily, old, new]}
    mine = [room["id"] for room in masha.ok("GET", "/lobby")["mine"]]
    assert mine == [live, daily, old, new, theirs, paused]


def judged(room, *standing):
    note_standing(room, {"seq": 1, "unit": "chance", "standing": list(standing)})
    return room


def test_the_closest_game_is_that_whose_leader_is_least_ahead(masha, petya):
    assert closest_game() is None
    judged(seated(masha, petya), 0.4, 0.6)
    close = judged(seated(masha, petya, petya), 0.1, 0.44, 0.46)
    unjudged = seated(masha, petya)
    assert (closest_game()["id"], closest_game()["standing"]) == (close, [0.1, 0.44, 0.46])
    Room.objects.filter(id=close).update(asked_at=F("asked_at") - timedelta(hours=1))
    assert closest_game()["id"] not in (close, unjudged)


def test_no_game_is_offered_that_is_private_hides_its_odds_or_has_stopped(masha, petya):
    judged(seated(masha, petya, visibility="private"), 0.5, 0.5)
    judged(seated(masha, petya, odds=False), 0.5, 0.5)
    masha.ok("PUT", f"/rooms/{judged(seated(masha, petya), 0.5, 0.5)}/pause")
    over = judged(seated(masha, petya, game="duel"), 0.5, 0.5)
    masha.ok("POST", f"/rooms/{over}/resign", {"seat": 0})
    assert closest_game() is None


def test_a_rematch_that_expects_me_comes_next_after_my_turns(masha, petya):
    old, turn = seated(petya, masha, game="duel"), seated(masha, petya)
    masha.ok("POST", f"/rooms/{old}/resign", {"seat": 1})
    rematch = petya.ok("POST", f"/rooms/{old}/rematch")["id"]
    theirs = seated(petya, masha)
    assert [room["id"] for room in masha.ok("GET", "/lobby")["mine"]] == [turn, rematch, theirs]
