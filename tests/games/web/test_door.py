"""Every page and route, tried by a stranger, a guest and an owner behind both doors."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLPattern, get_resolver

from duels.editions import default_edition
from games.models import Player, Room
from games.services import tavern
from tests.games.clubs.helpers import Cup, found
from tests.games.helpers import Browser
from tests.support.guests import seated

WAYS_IN = ("guest", "password", "code", "link", "owner", "owner-link")
#: Behind a door for friends, all else is closed to a stranger. So is any route that is added.
FOR_ANYONE = {
    *("GET /healthz", "GET /manifest.webmanifest", "GET /service-worker.js", "GET /favicon.ico"),
    *("GET /account", "GET /owner/claim", "POST /language", "GET /rules/hunt", "GET /rules/duel"),
    *("GET /api/v1/docs", "GET /api/v1/openapi.json", "GET /api/v1/games"),
    *("POST /api/v1/players", "GET /api/v1/session/csrf"),
    *(
        f"POST /api/v1/session/{way}"
        for way in ["guest", "password", "code", "link", "owner", "owner-link"]
    ),
}
ROOM_READS = ["moves", "chat", "presence", "standings", "highlights", "review", "summary", "record"]
BY_ROOM_ID = {
    *("GET /rooms/{room_id}", "GET /rooms/{room_id}/", "GET /rooms/{room_id}/check"),
    "GET /api/v1/rooms/{room_id}",
    *(f"GET /api/v1/rooms/{{room_id}}/{part}" for part in ROOM_READS),
}
CLUB_READS = ("", "/games", "/cups", "/seasons/{number}", "/members/{player}/rivals")
BY_CLUB_INVITE = {
    *("GET /clubs/{club_id}", "GET /cups/{cup_id}", "GET /api/v1/cups/{cup_id}"),
    *(f"GET /api/v1/clubs/{{club_id}}{part}" for part in CLUB_READS),
}
DOOR_WORDS = "This tavern is for friends. Sign in"


def patterns(resolver, prefix="/"):
    for each in resolver.url_patterns:
        route = prefix + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(each.pattern))
        if isinstance(each, URLPattern):
            yield route
        elif each.namespace != "admin":
            yield from patterns(each, route)


def every_route(guest):
    described = guest.ok("GET", "/openapi.json")["paths"]
    # The one that is a regular expression only redirects, and the API's root is nothing.
    pages = {each for each in patterns(get_resolver()) if "^" not in each} - {"/api/v1/"}
    return sorted(
        {f"{method.upper()} {path}" for path in described for method in described[path]}
        | {f"GET {page}" for page in pages - described.keys() - {"/language"}}
        | {"POST /language", "POST /maps/sheet", "POST /editions/sheet"}
    )


class Things(dict):
    def __missing__(self, key):
        return 1


@pytest.fixture
def things(guest):
    """One room whose link has got out, in a tavern where all else is named Hidden."""
    hidden, other = guest("Hidden one"), guest("Hidden two")
    cup = Cup([hidden, other], start=False)
    drawn = {"name": "Hidden map", "rows": [["city", "forest"]], "published": True}
    made = Things(
        room_id=seated(guest("Shown")),
        club_id=cup.club["id"],
        cup_id=cup.id,
        player=hidden.id,
        player_id=hidden.id,
        token_id=0,
        shelf="open",
        kind="map",
        map_id=hidden.ok("POST", "/maps", drawn)["id"],
        edition_id=hidden.ok("POST", "/editions", default_edition())["id"],
        invite=cup.club["invite"],
    )
    waiting = seated(hidden, start=False)
    made["secrets"] = ["Hidden", waiting, made["invite"], tavern.current_invite()]
    return made


def ask(who, route, things, query=""):
    method, path = route.format_map(things).split()
    return who.request(method, path + query, {})


def is_for_owners(route):
    return re.fullmatch(r"\w+ (/owner|/api/v1/owner(/.*)?)", route)


@pytest.mark.no_cluster
def test_behind_a_door_for_friends_a_stranger_learns_nothing(stranger, things):
    tavern.choose_door("friends")
    passed = set()
    for route in every_route(stranger):
        response = ask(stranger, route, things)
        text = "" if response.streaming else response.text
        assert not [each for each in things["secrets"] if each in text], route
        # A sheet's form is stopped even sooner, for want of a CSRF token.
        stopped = DOOR_WORDS in text or response.status_code == 401 or route.endswith("s/sheet")
        if stopped:
            assert response.status_code in ((200,) if route == "GET /" else (401, 403)), route
        else:
            passed.add(route)
    assert passed == FOR_ANYONE | BY_ROOM_ID
    for route in BY_CLUB_INVITE:
        assert ask(stranger, route, things, "?invite=wrong").status_code == 403, route
    for route in BY_CLUB_INVITE:
        assert ask(stranger, route, things, f"?invite={things['invite']}").status_code == 200, route
    assert stranger.refused("GET", f"/lobby?invite={things['invite']}") == (401, "no_player")


@pytest.mark.parametrize("door", [pytest.param("open", marks=pytest.mark.no_cluster), "friends"])
def test_the_door_stops_no_player_and_only_an_owner_reaches_the_owners_routes(
    door, masha, petya, stranger, things
):
    Player.objects.filter(id=masha.id).update(is_owner=True)
    tavern.choose_door(door)
    # Signing out and deleting the account would end the round.
    for route in sorted(every_route(masha), key=lambda each: each == "DELETE /api/v1/me"):
        if route.endswith(("survey", "trial")):
            continue  # They set bots to work.
        statuses = []
        for who in (stranger, petya, masha):
            response = ask(who, route, things)
            statuses.append(response.status_code)
            if who.id or door == "open":
                assert response.streaming or DOOR_WORDS not in response.text, route
        assert max(statuses) < 500, route
        if is_for_owners(route):
            assert statuses[0] in (401, 403), route
            assert statuses[1] == 403, route
            assert statuses[2] not in (401, 403), route


def comes_in(stranger, invite):
    answer = stranger.call("POST", "/players", {"name": "New", "invite": invite})
    assert answer.status_code == 201 or answer.json()["error"]["code"] == "forbidden"
    return answer.status_code == 201


@pytest.mark.no_cluster
def test_only_three_kinds_of_link_let_a_newcomer_in(masha, petya, guest, stranger):
    club, waiting, playing = found(masha), seated(petya, start=False), seated(masha)
    over, match = seated(masha), Cup([masha, petya, guest("Olya")]).open_matches()[0]["room"]
    masha.ok("POST", f"/rooms/{over}/cancel")
    rematch = masha.ok("POST", f"/rooms/{over}/rematch")["id"]
    Room.objects.filter(id=over).delete()
    assert comes_in(stranger, "wrong")
    tavern.choose_door("friends")
    for invite in (None, "", "wrong", "я" * 999, club["id"], playing, rematch, match):
        assert not comes_in(stranger, invite), invite
    for invite in (tavern.current_invite(), club["invite"], waiting):
        assert comes_in(stranger, invite)
    Player.objects.filter(id=masha.id).update(is_owner=True)
    newest = masha.ok("GET", "/owner/players")["players"][:3]
    told = [
        (each["came_by"], (each["brought_by"] or {}).get("name"), each["club"]) for each in newest
    ]
    assert told == [("table", "Петя", None), ("club", "Masha", "Четверг"), ("tavern", None, None)]


def test_a_rooms_page_knows_whether_its_stranger_can_come_in(masha):
    def newcomers():
        pages = (visitor.client.get(f"/rooms/{each}") for each in rooms)
        return [each.context["page"]["newcomers"] for each in pages]

    club, rooms, visitor = found(masha), (seated(masha, start=False), seated(masha)), Browser()
    assert newcomers() == ["always", "always"]
    tavern.choose_door("friends")
    assert newcomers() == ["waiting", "never"]
    visitor.client.get(f"/clubs/{club['id']}?invite={club['invite']}")
    assert newcomers() == ["always", "always"]


def test_a_clubs_link_still_lets_its_visitor_in_at_one_of_its_games(masha):
    club = found(masha)
    tavern.choose_door("friends")
    visitor = Browser()
    assert visitor.call("POST", "/session/guest", {"name": "New"}).status_code == 403
    visitor.client.get(f"/clubs/{club['id']}?invite={club['invite']}")
    assert visitor.call("POST", "/session/guest", {"name": "New"}).status_code == 201


def test_a_move_does_not_wait_for_the_door(masha):
    room = seated(masha)
    tavern.choose_door("friends")
    move = {"seq": 1, "action": masha.look(room)["actions"][0]}
    with CaptureQueriesContext(connection) as made:
        masha.ok("POST", f"/rooms/{room}/moves", move)
    asked = "".join(each["sql"] for each in made)
    assert (asked.count("games_tavern"), asked.count('FROM "games_credential"')) == (0, 1)


def test_the_variable_overrides_the_owners_choice(masha, stranger, settings):
    Player.objects.update(is_owner=True)
    masha.ok("PUT", "/owner/door", {"door": "friends"})
    settings.KORCHMA_DOOR = "open"
    stranger.ok("GET", "/lobby")
    assert masha.refused("PUT", "/owner/door", {"door": "open"}) == (403, "forbidden")


def test_only_a_new_tavern_begins_closed(guest):
    guest("Old").ok("GET", "/me")
    tavern.close_if_new()
    assert tavern.current_door() == "open"
    Player.objects.all().delete()
    tavern.close_if_new()
    assert tavern.current_door() == "friends"
    tavern.choose_door("open")
    tavern.close_if_new()
    assert tavern.current_door() == "open"
