"""A real server follows standing orders, through a kill."""

import json

from tests.support.guests import Guest, seated
from tests.support.server import eventually, korchma
from tests.system.conftest import site

STRIKE = {"type": "strike"}


def play_to_a_strike(ann, bo, room):
    """Bo strikes nobody and plays no card, so he always has one and must be asked."""
    while STRIKE not in ann.look(room)["actions"]:
        (ann, bo)[ann.look(room)["to_act"]].move(room)
    return ann.move(room, STRIKE)


def test_orders_outlive_a_kill_and_leave_a_rated_game_whose_record_verifies(tmp_path):
    with site(tmp_path) as server:
        ann, bo = Guest(server.url, "Ann"), Guest(server.url, "Bo")
        room = seated(ann, bo, game="duel", clock="daily", start=False)
        server.fix_dice(room, bytes(32))
        ann.start(room)
        bo.ok("PUT", f"/rooms/{room}/seats/1/orders", {"orders": {"defend_from": 1}})
        struck = play_to_a_strike(ann, bo, room)
        server.kill()
        assert (struck["state"]["phase"], struck["to_act"]) == ("defence", 1)
        server.start()
        [answer] = eventually(lambda: ann.moves(room)[struck["seq"] :], "the orders' answer")
        assert (answer["seat"], answer["by"], answer["state"]["turn"]) == (1, "player", 1)

        ann.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
        assert ann.ok("GET", f"/rooms/{room}/summary")["rating_changes"][1] > 0
        path = tmp_path / "record.json"
        path.write_text(json.dumps(ann.ok("GET", f"/rooms/{room}/record")))
        assert korchma("verify", path, data=server.data).returncode == 0
        assert server.errors() == []
