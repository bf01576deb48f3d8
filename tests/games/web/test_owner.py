"""Becoming an owner, and what an owner does."""

import logging
from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Credential, Device, Job, Message, Move, OwnerLink, Player, Room
from games.owner.links import issue_owner_link
from games.players import leaving
from games.services import tavern
from hunts.models import Map
from tests.games.clubs.helpers import Cup, found
from tests.games.helpers import Browser
from tests.games.web.test_door import comes_in
from tests.support.guests import seated


@pytest.fixture
def owner(guest):
    made = guest("Keeper")
    Player.objects.filter(id=made.id).update(is_owner=True)
    return made


def code_of(url):
    return {"code": url.partition("#")[2]}


def claims(browser, code, **more):
    return browser.call("POST", "/session/owner", {**code, "name": "Keeper", **more}).status_code


def age(rows, **time):
    rows.update(created=F("created") - timedelta(**time))


def test_a_link_makes_one_owner_by_a_press_within_an_hour(guest):
    code, late, logged = (code_of(issue_owner_link(only_first=n == 2)) for n in range(3))
    first, second = Browser("Masha"), Browser()
    assert first.call("GET", "/session/owner", code).status_code == 405
    assert first.call("POST", "/session/owner-link", code).json() == {"owners": []}
    assert claims(second, code, name=" ") == 422
    age(OwnerLink.objects, minutes=59)
    assert claims(first, code) == 200
    assert first.client.get("/owner").status_code == 200
    assert claims(second, code) == claims(second, logged) == 403
    age(OwnerLink.objects, minutes=2)
    assert claims(second, late) == 403
    assert second.call("POST", "/session/owner-link", late).json() == {"owners": None}
    assert list(Player.objects.values_list("name", "is_owner")) == [("Masha", True)]


def test_an_owner_comes_back_as_themselves_and_never_as_the_operator_or_a_guest(masha):
    keeper = Player.objects.create_superuser("keeper", is_owner=True)
    code, phone = code_of(issue_owner_link()), Browser()
    assert claims(phone, code, owner=masha.id) == 404
    assert claims(phone, code, owner=keeper.id) == 200
    assert phone.who() == "keeper"
    assert phone.client.get("/admin/").status_code == 302


def test_a_link_signs_a_friend_in_once_and_their_other_devices_are_told(owner):
    old, new = Browser("Masha"), Browser()
    Device.objects.create(player_id=old.me["id"], way="telegram", address="1")
    code = code_of(owner.ok("POST", f"/owner/players/{old.me['id']}/link")["url"])
    assert [job.arguments["topic"] for job in Job.objects.all()] == ["owners_link"]
    age(Credential.objects, minutes=59)
    new.call("POST", "/session/code", code)
    assert new.who() == old.who() == "Masha"
    told = ['"owners_link":"20' in each.client.get("/").text for each in (old, new)]
    assert told == [True, False]
    assert Browser().call("POST", "/session/code", code).status_code == 401
    code = code_of(owner.ok("POST", f"/owner/players/{old.me['id']}/link")["url"])
    age(Credential.objects, minutes=61)
    assert Browser().call("POST", "/session/code", code).status_code == 401


@pytest.mark.parametrize("role", ["is_owner", "is_superuser"])
def test_an_owner_has_no_hold_on_another_or_on_the_operator(owner, masha, role):
    earlier = code_of(owner.ok("POST", f"/owner/players/{masha.id}/link")["url"])
    Player.objects.filter(id=masha.id).update(**{role: True})
    assert Browser().call("POST", "/session/code", earlier).status_code == 401
    assert owner.refused("POST", f"/owner/players/{masha.id}/link") == (403, "forbidden")
    assert owner.refused("PUT", f"/owner/players/{masha.id}/ban") == (403, "forbidden")


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_ban_leaves_no_way_back(owner, masha, petya, stranger, cut_short, monkeypatch):
    own, other = seated(petya, masha, start=False), seated(masha, start=False)
    petya.ok("POST", f"/rooms/{other}/chat", {"text": "rude"})
    petya.ok("POST", "/maps", {"name": "Rude", "rows": [["city", "forest"]], "published": True})
    clubs = [found(masha, petya), found(masha)]
    owner.ok("PUT", "/owner/door", {"door": "friends"})
    seen = [own, other, tavern.current_invite(), *(each["invite"] for each in clubs)]
    if cut_short:
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):  # noqa: PT012
            patch.setattr(leaving, "close_waiting_tables", lambda host: 1 / 0)
            owner.call("PUT", f"/owner/players/{petya.id}/ban")
    else:
        assert owner.ok("PUT", f"/owner/players/{petya.id}/ban")["banned"]
    assert not any(comes_in(stranger, invite) for invite in seen)
    assert petya.refused("GET", "/lobby") == (401, "no_player")
    assert not Message.objects.exists()
    assert not Map.objects.filter(owner=petya.id, published=True).exists()
    renewed = tavern.current_invite()
    owner.ok("PUT", f"/owner/players/{petya.id}/ban")
    assert [masha.look(room)["status"] for room in (own, other)] == ["abandoned", "waiting"]
    assert comes_in(stranger, renewed)
    assert comes_in(stranger, seated(masha, start=False))
    owner.ok("DELETE", f"/owner/players/{petya.id}/ban")
    petya.ok("GET", "/lobby")


def test_at_an_open_door_a_ban_spares_other_clubs_links(owner, masha, petya):
    clubs = [found(masha, petya), found(masha)]
    owner.ok("PUT", f"/owner/players/{petya.id}/ban")
    kept = [masha.ok("GET", f"/clubs/{each['id']}")["invite"] == each["invite"] for each in clubs]
    assert kept == [False, True]


def test_an_owner_finds_closes_and_deletes_rooms(owner, masha, petya, stranger):
    duel, hunt = seated(masha, petya, game="duel"), seated(masha, visibility="private")

    def found_by(text):
        return [each["id"] for each in owner.ok("GET", f"/owner/rooms?q={text}")["rooms"]]

    assert found_by("") == [hunt, duel]
    assert found_by("%D0%BF%D0%95%D1%82") == [duel]  # пЕт
    assert found_by(f"https://old.example/rooms/{hunt}.") == found_by(hunt) == [hunt]
    owner.ok("POST", f"/owner/rooms/{hunt}/close")
    assert masha.look(hunt)["status"] == "abandoned"
    for room in (hunt, duel):
        owner.ok("DELETE", f"/owner/rooms/{room}")
        assert stranger.refused("GET", f"/rooms/{room}") == (404, "not_found")
    assert not Room.objects.exists()
    assert not Move.objects.exists()
    match = Cup([masha, petya, owner]).open_matches()[0]["room"]
    assert owner.refused("DELETE", f"/owner/rooms/{match}") == (403, "forbidden")


def test_an_owner_sets_when_the_day_begins(owner):
    owner.ok("PATCH", "/owner/day", {"day_begins": 5})
    day = owner.ok("PATCH", "/owner/day", {"time_zone": "Europe/Moscow"})
    assert day == {"time_zone": "Europe/Moscow", "day_begins": 5}
    for wrong in ({"day_begins": 24}, {"time_zone": "Mars/Olympus"}, {"time_zone": "../x"}):
        assert owner.refused("PATCH", "/owner/day", wrong) == (422, "invalid")


def test_errors_are_told_in_plain_words_and_without_secrets(owner, settings, tmp_path):
    settings.KORCHMA_DATA = tmp_path
    for _ in range(700):
        logging.getLogger("django.request").error("Failed: /rooms/abcdef %s", "x" * 200)
    logging.getLogger("config.backups.keeping").error("No nightly backup was made.")
    logging.getLogger("games.live").warning("Nothing for an owner to mind")
    backup, fault = owner.ok("GET", "/owner")["troubles"]
    assert backup["words"].startswith("A backup could not be made")
    assert "abcdef" not in fault["detail"]
    assert 200 < fault["times"] < 700
