import json

import pytest

from tests.support.guests import seated
from tests.support.server import eventually, korchma


def bots_only(host, game, **options):
    room = host.open(game, **options)
    characters = {"hunt": ("amazon", "knight"), "duel": ("gaet", "shet")}[game]
    for character, level in zip(characters, ("strong", "easy"), strict=True):
        host.sit(room, character, bot=level)
    host.start(room)
    return room


@pytest.mark.parametrize(
    ("game", "options"), [("hunt", {"tracking": 9, "rounds": 80}), ("duel", {})]
)
def test_a_room_of_bots_plays_to_a_true_end(masha, tmp_path, game, options):
    room = bots_only(masha, game, **options)
    eventually(lambda: masha.look(room)["status"] == "finished", "the end")
    record = masha.ok("GET", f"/rooms/{room}/record")
    assert {move["by"] for move in record["moves"][1:]} == {"bot"}
    (tmp_path / "record.json").write_text(json.dumps(record))
    assert korchma("verify", tmp_path / "record.json", data=tmp_path / "data").returncode == 0
    assert not (tmp_path / "data").exists()


def test_a_clock_fires_once(masha, petya, server):
    room = seated(masha, petya, clock="daily")
    with petya.listen(room) as socket:
        socket.next()
        server.wait_longer(room, 25 * 3600, due=True)
        assert socket.next("move")["by"] == "clock"
        # A whole game of bots elsewhere gives every process its chances to fire again.
        other = bots_only(masha, "duel")
        eventually(lambda: masha.look(other)["status"] == "finished")
    assert masha.look(room)["seq"] == 2


def test_a_survey_shows_its_progress_and_is_shared_by_equal_maps(masha, stranger):
    drawn = {"name": "Tiny", "rows": [["city", "brush", "brush"]]}
    path = f"/maps/{masha.ok('POST', '/maps', drawn)['id']}/survey?tracking=9"
    seen = []

    def is_done():
        seen.append(stranger.ok("GET", path))
        return seen[-1]["done"] == seen[-1]["total"]

    eventually(is_done, "the survey's end")
    assert (seen[0]["done"], seen[0]["turns"]) == (0, None)
    assert len({each["done"] for each in seen}) > 2
    assert max(seen[-1]["wins"], key=seen[-1]["wins"].get) == "amazon"
    assert masha.ok("POST", "/drafts/survey?tracking=9", drawn | {"name": "Other"}) == seen[-1]
