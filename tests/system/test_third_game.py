"""A third game is an app and one registration: `tests/toy` touches nothing else."""

import json

import pytest

from tests.support.guests import Guest
from tests.support.server import Server, korchma

TOY = {"DJANGO_SETTINGS_MODULE": "tests.support.toy.settings"}


@pytest.mark.no_cluster
def test_it_is_played_through_the_lobby_a_socket_a_bot_and_a_record(tmp_path):
    with Server(tmp_path, **TOY) as server:
        host, masha = Guest(server.url, "Host"), Guest(server.url, "Masha")
        host.sit(host.open("race"), "tortoise", bot="easy")
        with masha.socket("/ws/lobby") as lobby:
            [listed] = lobby.next("lobby")["open"]
        room = listed["id"]
        masha.sit(room, "hare", salt="00ff")
        for page in ("/", f"/rooms/{room}", "/rules/race", "/leaders"):
            assert masha.request("GET", page).status_code == 200
        with masha.listen(room) as socket:
            socket.next("room")
            host.start(room)
            while (move := socket.next("move"))["status"] == "playing":
                if move["actions"]:
                    socket.send(type="move", seq=move["seq"], action={"type": "roll"})
        assert move["state"]["scores"][move["winner"]] >= 10
        record = masha.ok("GET", f"/rooms/{room}/record")
        assert {each["by"] for each in record["moves"][1:]} == {"bot", "player"}
        assert masha.ok("POST", "/records", record)["state"] == move["state"]
        (file := tmp_path / "race.json").write_text(json.dumps(record))
        assert korchma("verify", file, data=server.data, **TOY).returncode == 0
        assert server.errors() == []
