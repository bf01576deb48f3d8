"""Every route that changes anything, tried by everyone who should get nothing from it."""

import pytest
from django.db import transaction

from duels.editions import default_edition
from duels.models import Edition
from games.models import Credential, Device, Knock, Move, Player, Room, Seat
from hunts.models import Map
from tests.games.helpers import wait
from tests.support.guests import seated

MAP = {"name": "Mine", "rows": [["city", "forest"]]}
#: Routes that give the caller something of their own, and touch nothing of anyone else's.
FOR_ANYONE = {
    "POST /players",
    "POST /drafts/check",
    "POST /drafts/read",
    "POST /drafts/edition/check",
    "POST /drafts/edition/read",
}
SIGNING_IN = {
    "POST /session/link",
    "POST /session/guest",
    "POST /session/password",
    "POST /session/code",
    "POST /session/owner",
    "POST /session/owner-link",
}
FOR_ANY_PLAYER = {
    "DELETE /session",
    "PATCH /me",
    "DELETE /me",
    "PUT /me/login",
    "POST /me/device-link",
    "POST /me/recovery-code",
    "POST /me/tokens",
    "POST /me/push",
    "PUT /me/push",
    "DELETE /me/push",
    "PATCH /me/telegram",
    "POST /me/telegram",
    "DELETE /me/telegram",
    "PUT /me/quiet-hours",
    "DELETE /me/quiet-hours",
    "POST /rooms",
    "POST /daily",
    "POST /records",
    "POST /maps",
    "POST /drafts/survey",
    "POST /editions",
    "PUT /drafts/unsaved/{kind}/{key}",
    "POST /drafts/edition/trial",
    "POST /rooms/{room_id}/seats",
    "POST /rooms/{room_id}/leave",
    "POST /rooms/{room_id}/chat",
    "POST /rooms/{room_id}/knocks",
}
#: The rest, with the room to try each in and a body that its rightful caller could send.
GUARDED = {
    "PATCH /rooms/{room_id}/seats/{seat}": ("waiting", {"character": "knight"}),
    "DELETE /rooms/{room_id}/seats/{seat}": ("waiting", None),
    "PUT /rooms/{room_id}/listing": ("unlisted", None),
    "DELETE /rooms/{room_id}/listing": ("playing", None),
    "POST /rooms/{room_id}/start": ("waiting", None),
    "POST /rooms/{room_id}/cancel": ("playing", None),
    "POST /rooms/{room_id}/moves": ("playing", {"seq": 1, "action": {"type": "walk", "to": "E7"}}),
    "POST /rooms/{room_id}/resign": ("playing", {"seat": 0}),
    "PUT /rooms/{room_id}/pause": ("playing", None),
    "DELETE /rooms/{room_id}/pause": ("playing", None),
    "PUT /rooms/{room_id}/seats/{seat}/stand-in": ("playing", None),
    "DELETE /rooms/{room_id}/seats/{seat}/stand-in": ("playing", None),
    "POST /rooms/{room_id}/knocks/{player}": ("playing", {}),
    "DELETE /rooms/{room_id}/knocks/{player}": ("playing", None),
    "POST /rooms/{room_id}/rematch": ("over", None),
    "DELETE /rooms/{room_id}/excluded/{player}": ("waiting", None),
    "DELETE /rooms/{room_id}": ("uploaded", None),
    "PUT /rooms/{room_id}/host": ("deserted", None),
    "PATCH /maps/{map_id}": ("waiting", {"name": "Stolen"}),
    "DELETE /maps/{map_id}": ("waiting", None),
    "PATCH /editions/{edition_id}": ("waiting", {"name": "Stolen"}),
    "DELETE /editions/{edition_id}": ("waiting", None),
    "PUT /rooms/{room_id}/seats/{seat}/orders": ("daily", {"orders": {}}),
    "DELETE /rooms/{room_id}/seats/{seat}/orders": ("daily", None),
    "DELETE /me/tokens/{token_id}": ("waiting", None),
    "DELETE /me/devices/{device_id}": ("waiting", None),
    "POST /me/devices/{device_id}/test": ("waiting", None),
}


def everything():
    return [
        list(model.objects.values())
        for model in (Player, Credential, Device, Room, Seat, Move, Knock, Map, Edition)
    ]


def routes(guest):
    paths = guest.ok("GET", "/openapi.json")["paths"]
    return {
        f"{method.upper()} {path.removeprefix('/api/v1')}"
        for path in paths
        for method in paths[path]
        # tests/games/clubs/test_access.py tries the first two, and test_door.py the owner's.
        if not path.startswith(("/api/v1/clubs", "/api/v1/cups", "/api/v1/owner"))
    }


@pytest.fixture
def place(masha, petya, guest):
    """Fills a route in with Masha's things. Petya sits at her tables, bar the one that is over."""
    from games.services.upkeep import Connected, report_presence

    rooms = {
        "waiting": seated(masha, petya, start=False),
        "playing": seated(masha, petya),
        "daily": seated(masha, petya, game="duel", clock="daily"),
        "over": seated(masha),
        "unlisted": masha.open(visibility="private"),
        "deserted": seated(petya, masha),
    }
    masha.ok("POST", f"/rooms/{rooms['over']}/cancel")
    record = masha.ok("GET", f"/rooms/{rooms['over']}/record")
    rooms["uploaded"] = masha.ok("POST", "/records", record)["id"]
    report_presence(process="one", rooms={rooms["playing"]: Connected([masha.id], 0)})
    latecomer = guest("Late")
    latecomer.ok("POST", f"/rooms/{rooms['playing']}/knocks", {"character": "knight"})
    latecomer.sit(rooms["waiting"], "knight")
    masha.ok("DELETE", f"/rooms/{rooms['waiting']}/seats/2")
    report_presence(process="one", rooms={rooms["deserted"]: Connected([], 0, [petya.id])})
    wait(rooms["deserted"], minutes=3)
    things = {
        "seat": 0,
        "shelf": "mine",
        "kind": "map",
        "key": "new",
        "player": latecomer.id,
        "map_id": masha.ok("POST", "/maps", MAP)["id"],
        "device_id": Device.objects.create(player_id=masha.id, way="telegram", address="1").id,
        "edition_id": masha.ok("POST", "/editions", default_edition())["id"],
        "token_id": masha.ok("POST", "/me/tokens", {})["id"],
    }
    return lambda route, room="playing": route.format(room_id=rooms[room], **things).split()


def test_every_route_that_writes_is_listed_here(stranger):
    writing = {route for route in routes(stranger) if not route.startswith("GET")}
    assert writing == FOR_ANYONE | SIGNING_IN | FOR_ANY_PLAYER | GUARDED.keys()


@pytest.mark.no_cluster
def test_a_stranger_changes_nothing(stranger, place):
    before = everything()
    for route in FOR_ANY_PLAYER | GUARDED.keys():
        assert stranger.refused(*place(route), {}) == (401, "no_player"), route
    for route in SIGNING_IN:
        body = {"name": "Eve", "username": "eve", "password": "x", "code": "x"}
        assert stranger.refused(*place(route), body) == (403, "forbidden"), route
    assert everything() == before


def test_only_its_rightful_caller_can_use_it(masha, petya, guest, place):
    spectator = guest("Olya")
    before = everything()
    for route, (room, body) in GUARDED.items():
        # Among their own things, another's is simply not there.
        status = 404 if "/me/" in route else 403
        with transaction.atomic():
            for intruder in (spectator, petya):
                assert intruder.refused(*place(route, room), body)[0] == status, route
            assert everything() == before, route
            assert masha.call(*place(route, room), body).status_code in (200, 201, 204), route
            transaction.set_rollback(True)


def test_no_route_reads_out_a_running_games_secret(masha, stranger, place):
    secrets = Room.objects.exclude(status="abandoned").values_list("secret", flat=True)
    reading = [route for route in routes(stranger) if route.startswith("GET")]
    for who in (masha, stranger):
        for route in reading:
            if not route.endswith(("survey", "trial")):
                response = who.call(*place(route))
                assert response.status_code < 500
                assert not any(secret in response.text for secret in secrets), route
