"""One rule for all that people name or say, and the same manners for each kind of file."""

import json

import pytest

from duels.editions import default_edition
from duels.models import Edition
from hunts.models import Map
from tests.support.guests import seated
from tests.support.prepared import ROOT

ROWS = [["city", "forest"]]
BOLT = {"id": "bolt", "copies": 6, "effect": "deal_damage", "amount": 9, "name": {"en": "Bolt"}}
UNSEEN = ["\u3164", "\u2800 \uffa0", "\u200b\ufe0f", "\u20dd", "\U000e0080", "\u2065"]


def box(**changes):
    return default_edition() | {"name": "Our box", "deck": [BOLT]} | changes


def record(name):
    return json.loads((ROOT / f"tests/games/records/{name}.json").read_bytes())


def namings(guest, name):
    """Each request that takes a name, and the way to that name in its answer."""
    room, club = guest.open(), guest.ok("POST", "/clubs", {"name": "Ours"})["id"]
    cup = {"name": name, "game": "duel", "format": "league", "hours": 1}
    return [
        ("/players", {"name": name}, ["name"]),
        ("/clubs", {"name": name}, ["name"]),
        (f"/clubs/{club}/cups", cup, ["name"]),
        (f"/rooms/{room}/seats", {"character": "knight", "name": name}, ["seats", 0, "name"]),
        (f"/rooms/{room}/chat", {"text": name}, ["text"]),
        ("/maps", {"name": name, "rows": ROWS}, ["name"]),
        ("/editions", box(name=name), ["name"]),
        ("/editions", box(deck=[BOLT | {"name": {"en": name}}]), ["deck", 0, "name", "en"]),
    ]


def test_every_name_is_tidied_alike(masha):
    for path, body, way in namings(masha, " Мои\u0306\tлес \n🦄 "):
        found = masha.ok("POST", path, body)
        for step in way:
            found = found[step]
        assert found == "Мой лес 🦄", path


@pytest.mark.parametrize("name", [*UNSEEN, "a\u202eb", "a\x07b"])
def test_no_name_may_be_unseen_or_hold_a_control(masha, name):
    for path, body, _way in namings(masha, name):
        assert masha.refused("POST", path, body) == (422, "invalid"), path


def test_a_refusal_names_the_field_at_fault(masha):
    faults = [
        masha.call("POST", "/rooms", {"game": "hunt", "options": {"rounds": 0}}),
        masha.call("POST", "/clubs", {"name": " "}),
    ]
    assert [each.json()["error"]["field"] for each in faults] == ["options.rounds", "name"]


def test_what_was_stored_with_an_unseen_name_is_still_played_and_taken_back(masha, petya):
    drawn = masha.ok("POST", "/maps", {"name": "Old", "rows": ROWS})["id"]
    entered = masha.ok("POST", "/editions", box())["id"]
    Map.objects.filter(id=drawn).update(name="\u3164", published=True)
    old = Edition.objects.get(id=entered)
    old.name = old.components["deck"][0]["name"]["en"] = "\u3164"
    old.save()
    for room in (seated(masha, map=drawn), seated(masha, petya, game="duel", edition=entered)):
        masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
        uploaded = masha.ok("POST", "/records", masha.ok("GET", f"/rooms/{room}/record"))
        assert masha.request("GET", f"/rooms/{uploaded['id']}").status_code == 200
    for path in (f"/maps/{drawn}", f"/editions/{entered}"):
        assert masha.request("GET", f"{path}/sheet").status_code == 200
        assert masha.ok("PATCH", path, {"published": False})["published"] is False


def test_a_records_names_are_mended(masha):
    file = record("duel-strike")
    file["seats"][0] |= {"name": "Ann\tLee\u202e\x07", "bot": None}
    file["seats"][1] |= {"name": "\u3164", "bot": None}
    seats = masha.ok("POST", "/records", file)["seats"]
    assert [seat["name"] for seat in seats] == ["Ann Lee", ""]


def test_each_kind_of_file_ignores_keys_that_it_does_not_know(masha):
    extra = {"author": {"name": "Ann", "Name": "Anna"}}
    assert masha.ok("POST", "/maps", {"Name": "Home", " ROWS": ROWS} | extra)["rows"] == ROWS
    card = BOLT | extra | {"name": {"en": "Bolt", "de": "Blitz"}}
    die = default_edition()["common_die"]
    saved = masha.ok("POST", "/editions", box(deck=[card], common_die=die | extra) | extra)
    assert (saved["deck"], saved["common_die"], "author" in saved) == ([BOLT], die, False)
    file = record("duel-strike") | extra
    file["setup"]["edition"] |= extra
    assert masha.ok("POST", "/records", file)["setup"]["edition"] == default_edition()


@pytest.mark.parametrize(
    "slip",
    [
        {"common_die": {"sword": 5, "magic": 1, "axe": 1}},
        {"deck": [BOLT | {"text": {"e": "Hi"}}]},
    ],
)
def test_a_key_that_can_only_be_a_slip_is_told(masha, slip):
    [problem] = masha.ok("POST", "/drafts/edition/check", box(**slip))["problems"]
    assert problem["kind"] == "unknown_key"
