import json
import re

import pytest

from games.models import Player, Room
from games.services.tavern import choose_door
from hunts.models import Hunter
from tests.support.guests import seated

PAGES = ["/", "/rules/hunt", "/rules/duel", "/maps", "/hall", "/leaders", "/account", "/records"]
MARKUP = "</script><img src=x>"


def embedded(response, name):
    return json.loads(re.search(f'<script id="{name}"[^>]*>(.*?)</script>', response.text)[1])


@pytest.mark.parametrize("path", [*PAGES, "/maps/standard/sheet", "/api/v1/docs"])
def test_a_page_loads_only_from_its_own_host(stranger, path):
    response = stranger.request("GET", path)
    assert response.status_code == 200
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response["Content-Security-Policy"]
    assert not re.search(r'(src|href)="(https?:)?//', response.text)


def test_the_api_page_has_every_route_and_its_shapes(stranger):
    page = stranger.request("GET", "/api/v1/docs").text.replace("<wbr>", "")
    paths = stranger.ok("GET", "/openapi.json")["paths"]
    assert all(f"{method.upper()} {path}" in page for path in paths for method in paths[path])
    assert "MoveForm → 200 Move" in page
    assert "With <code>at</code>, as it stood" in page
    assert "winner: integer | null" in page


def test_the_language_follows_the_browser_until_one_is_picked(client, db):
    assert "Левкрота" in client.get("/rules/hunt", headers={"Accept-Language": "ru-RU,ru"}).text
    client.post("/language", {"language": "en", "next": "/"})
    assert "Leucrotta" in client.get("/rules/hunt", headers={"Accept-Language": "ru"}).text


def test_a_name_is_never_markup(guest, petya):
    eve = guest(MARKUP)
    duel, hunt = seated(eve, petya, game="duel"), seated(eve)
    petya.ok("POST", f"/rooms/{duel}/resign", {"seat": 1})
    eve.ok("POST", f"/rooms/{hunt}/resign", {"seat": 0})
    sheet = eve.ok("POST", "/maps", {"name": MARKUP, "rows": [["city", "cave"]]})["id"]
    for path in [*PAGES, f"/rooms/{duel}", f"/players/{eve.id}", f"/maps/{sheet}/sheet"]:
        response = eve.request("GET", path)
        assert "<img src=x>" not in response.text
        assert embedded(response, "boot")["me"]["name"] == MARKUP


@pytest.mark.parametrize(
    "path", ["/rooms/nowhere", "/rooms/%00", "/players/9" + "9" * 30, "/maps/x/sheet", "/x"]
)
def test_a_wrong_address_gets_a_page(stranger, path):
    response = stranger.request("GET", path)
    assert response.status_code == 404
    assert "Back to the tavern" in response.text


def test_a_wrong_address_or_method_in_the_api_gets_json(stranger):
    assert stranger.refused("GET", "/nowhere") == (404, "not_found")
    assert stranger.refused("PUT", "/games") == (405, "invalid")


def test_an_unknown_host_is_told_what_to_set(stranger):
    response = stranger.request("GET", "/", Host="tunnel.example")
    assert response.status_code == 400
    assert "KORCHMA_URL" in response.text


@pytest.mark.parametrize(
    ("public", "shared", "host", "origin"),
    [
        ("", "", "localhost:8000", None),
        ("", "http://192.168.1.5:8000", "127.0.0.1:8000", "http://192.168.1.5:8000"),
        ("", "http://192.168.1.5:8000", "laptop.local:8000", "http://laptop.local:8000"),
        ("https://inn.example", "http://192.168.1.5:8000", "localhost", "https://inn.example"),
    ],
)
def test_an_invite_holds_an_address_that_friends_can_reach(
    masha, settings, public, shared, host, origin
):
    settings.KORCHMA_URL, settings.KORCHMA_SHARED_URL, settings.ALLOWED_HOSTS = (
        public,
        shared,
        ["*"],
    )
    room = masha.open()
    invite = embedded(masha.request("GET", f"/rooms/{room}", Host=host), "page")["invite"]
    assert (invite and invite["url"]) == (origin and f"{origin}/rooms/{room}")


def test_cookies_are_secure_on_the_public_address_and_still_work_at_home(client, db, settings):
    settings.KORCHMA_URL, settings.ALLOWED_HOSTS = "https://inn.example", ["*"]
    settings.CSRF_COOKIE_SECURE = True
    assert client.get("/", headers={"Host": "inn.example"}).cookies["csrftoken"]["secure"]
    assert not client.get("/", headers={"Host": "192.168.1.5"}).cookies["csrftoken"]["secure"]


def test_a_profile_shows_private_games_to_their_player_alone(masha, petya):
    rooms = [seated(masha), seated(masha, visibility="private")]
    for room in rooms:
        masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    for viewer, seen in ((masha, rooms[::-1]), (petya, rooms[:1])):
        page = embedded(viewer.request("GET", f"/players/{masha.id}"), "page")
        assert [room["id"] for room in page["rooms"]] == seen
        assert page["results"] == [
            {"game": "hunt", "character": "amazon", "played": len(seen), "won": 0}
        ]
        hall = viewer.request("GET", f"/players/{masha.id}/hall").text
        assert [room for room in rooms[::-1] if room in hall] == seen
    Player.objects.update(is_program=False)
    Hunter.objects.update(fate="fell")
    hall = masha.request("GET", "/hall").text
    assert [room for room in rooms if room in hall] == rooms[:1]


def test_past_games_come_in_pages(masha, monkeypatch):
    monkeypatch.setattr("games.players.profiles.GAMES_PER_PAGE", 2)
    rooms = [seated(masha) for _ in range(3)]
    for room in rooms:
        masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    first = embedded(masha.request("GET", f"/players/{masha.id}"), "page")
    second = embedded(masha.request("GET", f"/players/{masha.id}?before={first['next']}"), "page")
    assert [room["id"] for room in first["rooms"] + second["rooms"]] == rooms[::-1]
    assert second["next"] is None


def test_a_program_is_marked_and_a_person_is_not(masha, petya, stranger):
    Player.objects.filter(id=petya.id).update(is_program=False)
    room = seated(masha, petya, game="duel")
    petya.ok("POST", f"/rooms/{room}/resign", {"seat": 1})
    assert [seat.get("program") for seat in stranger.look(room)["seats"]] == [True, None]
    assert masha.ok("POST", f"/rooms/{room}/chat", {"text": "Hello"})["program"] is True
    assert masha.ok("POST", "/clubs", {"name": "Thursday"})["members"][0]["program"] is True
    pages = ("/leaders", f"/players/{masha.id}", f"/players/{petya.id}")
    marks = [stranger.request("GET", page).text.count('class="program"') for page in pages]
    assert marks == [1, 1, 0]


def test_what_was_just_played_is_public_or_ones_own(masha, stranger):
    old, public, private = (
        seated(masha, visibility=each) for each in ("public", "public", "private")
    )
    for room in (old, private, public):
        masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    Room.objects.filter(id=old).update(asked_at="2020-01-01T00:00Z")
    seated(masha)
    for viewer, seen in ((masha, [public, private]), (stranger, [public])):
        assert [room["id"] for room in viewer.ok("GET", "/lobby/played")["rooms"]] == seen


def test_a_rematch_offers_no_invite_that_would_let_nobody_in(masha, petya):
    def offered():
        pages = (masha.request("GET", f"/rooms/{each}") for each in rooms)
        return [embedded(each, "page")["admits_newcomers"] for each in pages]

    masha.ok("POST", f"/rooms/{(played := seated(masha, petya))}/cancel")
    rooms = seated(masha, start=False), masha.ok("POST", f"/rooms/{played}/rematch")["id"]
    assert offered() == [True, True]
    choose_door("friends")
    assert offered() == [True, False]
