"""A room's copy of a map or an edition: stored once, and never the key to the work."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Room, Setup
from games.players import leaving
from games.services import tidying
from tests.duels.rulebook import edition
from tests.support.guests import seated

WORDS = "🦄" * 240


def saved_map(owner):
    return owner.ok("POST", "/maps", {"name": "Mine", "rows": [["city", "forest"]]})["id"]


def saved_edition(owner):
    file = edition({f"sword{n}": (1, "add_damage", 2) for n in range(60)})
    for card in file["deck"]:
        card["text"] = {"en": WORDS, "ru": WORDS}
    return owner.ok("POST", "/editions", json.dumps(file, ensure_ascii=False).encode())["id"]


WORKS = [("hunt", "map", saved_map), ("duel", "edition", saved_edition)]


@pytest.mark.parametrize(("game", "option", "saved"), WORKS)
@pytest.mark.no_cluster
def test_nothing_about_a_room_holds_a_private_works_id(masha, petya, stranger, game, option, saved):
    key = saved(masha)
    room = seated(masha, petya, game=game, **{option: key})
    seen = [stranger.request("GET", path) for path in ("/", "/api/v1/lobby", "/api/v1/rooms")]
    for each in (masha, petya):
        each.call("POST", f"/rooms/{room}/leave")
    seen += [stranger.call("GET", f"/rooms/{room}{part}") for part in ("", "/moves", "/record")]
    seen += [petya.request("GET", f"/rooms/{room}"), petya.call("POST", f"/rooms/{room}/rematch")]
    assert [(each.status_code, key in each.text) for each in seen] == [(200, False)] * len(seen)

    first = stranger.look(room)
    assert petya.look(petya.open(game, **first["options"]))["setup"] == first["setup"]
    assert stranger.ok("GET", f"/{option}s/{first['options'][option]}")["owner"] is None
    petya.ok("POST", "/records", stranger.ok("GET", f"/rooms/{room}/record"))
    assert Setup.objects.count() == 1


@pytest.mark.parametrize(("game", "option", "saved"), WORKS)
def test_a_published_work_is_named_until_it_is_taken_back(masha, game, option, saved):
    key = saved(masha)
    masha.ok("PATCH", f"/{option}s/{key}", {"published": True})
    room = masha.open(game, **{option: key})
    assert masha.ok("POST", f"/rooms/{room}/cancel")["options"][option] == key
    masha.ok("PATCH", f"/{option}s/{key}", {"published": False})
    assert key not in json.dumps(masha.ok("POST", f"/rooms/{room}/rematch"))


def test_a_copy_of_one_games_setup_opens_no_table_of_the_other(masha):
    copy = masha.look(masha.open(map=saved_map(masha)))["options"]["map"]
    asked = {"game": "duel", "options": {"edition": copy}}
    assert masha.refused("POST", "/rooms", asked) == (422, "invalid")


def test_a_list_carries_no_cards_text_and_a_share_of_each_hosts_tables(masha, petya, stranger):
    others, wordy = petya.open(), saved_edition(masha)
    own = [masha.open("duel", edition=wordy) for _ in range(12)]
    assert WORDS in masha.call("GET", f"/rooms/{own[0]}").text
    shelf = stranger.call("GET", "/lobby/open")
    assert [room["id"] for room in shelf.json()["rooms"]] == [*own[:-4:-1], others]
    assert shelf.json()["count"] == 4
    assert "🦄" not in shelf.text + masha.call("GET", "/lobby").text
    assert Setup.objects.count() == 2


def test_one_addresss_guests_leave_places_on_a_shelf_for_others(guest, stranger):
    far = guest("Far").open()
    Room.objects.update(opened_from="elsewhere")
    for n in range(12):
        guest(f"Near {n}").open()
    assert far in [room["id"] for room in stranger.ok("GET", "/lobby")["open"]]


def test_an_author_leaves_places_in_the_library_for_others(masha, petya, stranger):
    keys = [(each, saved_map(each)) for each in (petya, *[masha] * 24)]
    for owner, key in keys:
        owner.ok("PATCH", f"/maps/{key}", {"published": True})
    assert keys[0][1] in [each["id"] for each in stranger.ok("GET", "/maps")["maps"]]


def test_tables_that_never_began_go_with_their_copies_and_at_once_after_a_ban(masha, petya):
    played, cancelled, waiting = seated(petya), petya.open("duel"), petya.open()
    for room in (played, cancelled):
        petya.ok("POST", f"/rooms/{room}/cancel")
    masha.open("duel", edition=saved_edition(masha))
    leaving.ban(player=Room.objects.get(host=masha.id).host)

    def left():
        Setup.objects.update(used=timezone.now() - timedelta(hours=1))
        tidying._remove_expired.work()
        return set(Room.objects.values_list("id", flat=True)), Setup.objects.count()

    assert left() == ({played, cancelled, waiting}, 2)
    Room.objects.update(asked_at=timezone.now() - timedelta(days=5))
    assert left() == ({played, waiting}, 1)
