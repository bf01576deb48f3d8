"""The door on a real server: its first choice, the commands' links, and every socket."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from games.live.routing import sockets
from tests.games.clubs.helpers import Cup
from tests.support.guests import Guest, seated
from tests.support.server import eventually, korchma
from tests.system.conftest import site


def first_message(who, path):
    with who.socket(path) as socket:
        return socket.next()["type"]


def test_a_closed_tavern_and_its_sockets(tmp_path):
    with site(tmp_path, "--closed") as server:
        code = eventually(lambda: re.search(rf"{server.url}/owner/claim#(\w+)", server.output()))[1]
        stranger, owner, masha = (Guest(server.url) for _ in range(3))
        assert stranger.refused("POST", "/players", {"name": "Eve"}) == (403, "forbidden")
        printed = korchma("owner", "--invite", data=server.data, **server.variables).stdout
        invite = re.fullmatch(rf"{server.url}/\?invite=(\w+)\n", printed)[1]
        made = masha.ok("POST", "/players", {"name": "Masha", "invite": invite})
        masha.id, masha.headers = made["id"], {"Authorization": f"Bearer {made['token']}"}
        owner.headers = {"X-CSRFToken": owner.ok("GET", "/session/csrf")["token"]}
        owner.ok("POST", "/session/owner", {"code": code, "name": "Keeper"})
        owner.headers = {"X-CSRFToken": owner.ok("GET", "/session/csrf")["token"]}

        cup = Cup([masha], start=False)
        paths = {
            f"/ws/rooms/{seated(masha)}": "room",
            f"/ws/clubs/{cup.club['id']}?invite={cup.club['invite']}": "club",
            f"/ws/cups/{cup.id}?invite={cup.club['invite']}": "cup",
            "/ws/lobby": "lobby",
            "/ws/calls": "calls",
        }
        assert len(paths) == len(sockets.routes) - 1, "Try the new socket here"
        keeper = Guest(server.url)
        keeper.headers = {"Authorization": f"Bearer {owner.ok('POST', '/me/tokens', {})['token']}"}
        for door in ("friends", "open"):
            owner.ok("PUT", "/owner/door", {"door": door})
            for path, kind in paths.items():
                assert first_message(masha, path) == first_message(keeper, path) == kind
                shut = door == "friends" and kind in ("lobby", "calls")
                assert first_message(stranger, path) == ("error" if shut else kind)
                if "?" in path:
                    assert first_message(stranger, path.partition("?")[0]) == "error"

        with stranger.socket("/ws/lobby") as watching:
            watching.next("lobby")
            owner.ok("PUT", "/owner/door", {"door": "friends"})
            assert "for friends" in watching.next("error")["message"]
            with pytest.raises(ConnectionClosed, match="4401"):
                watching.next("pong")
        assert owner.ok("GET", "/owner")["troubles"] == []
    assert server.errors() == []
