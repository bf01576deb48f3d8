import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hunts.models import Map
from tests.support.guests import seated

ROWS = [["city", "forest"], [None, "river"]]
DRAWN = {"name": "Лукоморье", "rows": ROWS}


def library(guest):
    return [each["name"] for each in guest.ok("GET", "/maps")["maps"] if each["owner"]]


def test_a_file_as_people_save_it_is_stored_clean(masha, stranger):
    text = json.dumps({"rows": [["ГОРОД", " Forest "], ["", "река"]], "name": "Лукоморье", "by": 1})
    response = masha.call("POST", "/maps", text.encode("utf-16"))
    assert response.status_code == 201
    stored = stranger.ok("GET", f"/maps/{response.json()['id']}")
    assert (stored["name"], stored["rows"]) == ("Лукоморье", ROWS)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"name": "x", "rows": [["city", "lava", "cave"]]}, 422, "“lava” at B1"),
        ({"name": "x", "rows": [["city", "city", "cave"]]}, 422, "more than one City: A1, B1"),
        ({"name": "x", "rows": [["city", "cave", None, "hut"]]}, 422, "Cut off from the City: D1"),
        ({"name": "x", "rows": [["city"] + ["cave"] * 26]}, 422, "27 columns"),
        ({"rows": [["field"]]}, 422, "no name. The map has no City. Tracks cannot"),
        (b'{"name": "x", "rows": [["ci', 400, "cut short"),
        (b"[" * 100_000, 400, "nested"),
        (b" " * 300_000, 413, "256 KB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_map_is_refused_with_its_cause_and_nothing_is_saved(masha, body, status, words):
    response = masha.call("POST", "/maps", body)
    assert response.status_code == status
    assert words in response.json()["error"]["message"]
    assert not Map.objects.exclude(owner=None).exists()


def test_a_draft_is_checked_whole_without_being_saved(stranger):
    draft = {"name": "x", "rows": [["city", "city", None, "field"]]}
    problems = stranger.ok("POST", "/drafts/check", draft)["problems"]
    assert [(each["kind"], each["hexes"]) for each in problems] == [
        ("many_cities", ["A1", "B1"]),
        ("cut_off", ["D1"]),
        ("no_tracks", []),
    ]
    assert stranger.ok("POST", "/drafts/check", DRAWN) == {"problems": []}


def test_a_generated_map_can_be_saved_and_hunted_on(masha):
    path = "/drafts/generate?seed=7&size=small&wildness=4"
    drawn = masha.ok("GET", path)
    assert masha.ok("GET", path) == drawn
    saved = masha.ok("POST", "/maps", drawn | {"name": "Seven"})
    assert masha.look(seated(masha, map=saved["id"]))["setup"]["map"]["rows"] == drawn["rows"]


def test_a_map_is_listed_for_others_only_while_it_is_published(masha, petya, stranger):
    path = f"/maps/{masha.ok('POST', '/maps', DRAWN)['id']}"
    assert (library(masha), library(petya), library(stranger)) == (["Лукоморье"], [], [])
    masha.ok("PATCH", path, {"published": True})
    assert library(masha) == library(petya) == library(stranger) == ["Лукоморье"]
    assert stranger.ok("GET", "/maps")["maps"][0]["id"] == "standard"


def test_a_change_from_an_older_revision_is_refused(masha):
    saved = masha.ok("POST", "/maps", DRAWN)
    path, old = f"/maps/{saved['id']}", {"revision": saved["revision"]}
    newer = masha.ok("PATCH", path, old | {"name": "Newer"})
    assert (saved["revision"], newer["revision"]) == (1, 2)
    assert masha.refused("PATCH", path, old | {"name": "Older"}) == (409, "stale")
    assert masha.refused("PATCH", path, old | {"published": True}) == (409, "stale")
    assert masha.refused("DELETE", f"{path}?revision=1") == (409, "stale")
    assert masha.ok("GET", path) == newer
    assert masha.ok("PATCH", path, {"name": "Whatever it was"})["revision"] == 3
    masha.ok("DELETE", f"{path}?revision=3")


def test_a_file_is_read_without_being_saved_and_a_broken_one_as_far_as_it_goes(stranger):
    def read(body):
        answer = stranger.ok("POST", "/drafts/read", body)
        return answer["map"], [each["hexes"] for each in answer["problems"]]

    assert read(DRAWN) == (DRAWN, [])
    salvaged = {"name": "x", "rows": [["city", None, "forest"]]}
    assert read({"name": "x", "rows": [["Город", "lava", "лес"]]}) == (salvaged, [["B1"]])
    assert read(b"{") == (None, [[]])


def test_a_random_map_is_hunted_on_without_being_saved(masha):
    rows = masha.ok("GET", "/drafts/generate?seed=7")["rows"]
    room = masha.look(seated(masha, map="random:7"))
    assert room["setup"]["map"] == {"name": "Wild country 7", "rows": rows}
    assert masha.refused("PATCH", "/maps/random:7", {"name": "Mine"}) == (404, "not_found")
    assert library(masha) == []


def test_a_built_in_map_is_nobodys_to_change(masha):
    assert masha.refused("PATCH", "/maps/standard", {"name": "Mine"}) == (403, "forbidden")
    assert masha.refused("DELETE", "/maps/standard") == (403, "forbidden")


def test_changing_or_deleting_a_map_touches_no_game(masha):
    map_id = masha.ok("POST", "/maps", DRAWN)["id"]
    waiting, playing = seated(masha, map=map_id, start=False), seated(masha, map=map_id)
    assert masha.refused("PATCH", f"/maps/{map_id}", {"rows": [["cave"]]}) == (422, "invalid")
    masha.ok("PATCH", f"/maps/{map_id}", {"rows": [["cave", "city"]]})
    masha.ok("DELETE", f"/maps/{map_id}")
    masha.start(waiting)
    for room in (waiting, playing):
        assert masha.look(room)["setup"]["map"] == DRAWN
        assert masha.move(room)["events"][0]["to"] == "B1"


@pytest.mark.no_cluster
@settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.integers(0, 60), st.integers(0, 4), st.binary(max_size=6))
def test_a_mangled_file_gets_a_verdict_and_never_a_crash(stranger, at, cut, junk):
    whole = json.dumps(DRAWN, ensure_ascii=False).encode()
    problems = stranger.ok("POST", "/drafts/check", whole[:at] + junk + whole[at + cut :])[
        "problems"
    ]
    assert all(problem["message"] for problem in problems)
