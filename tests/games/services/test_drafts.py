"""Unsaved work: the server keeps it, prints it, and makes one work of it."""

import json

import pytest

from duels.editions import default_edition
from games.base import limits
from games.models.drafts import Draft
from games.services import drafts
from tests.games.helpers import Browser

FILES = {
    "maps": {"name": "Home", "rows": [["city", "forest"]]},
    "editions": default_edition() | {"name": "Home"},
}
WORK = {"history": [FILES["maps"]], "at": 0}
KINDS = pytest.mark.parametrize("kind", FILES)


def keep(guest, key, version, work):
    return guest.call("PUT", f"/drafts/unsaved/map/{key}", {"version": version, "work": work})


def kept(guest, kind="map"):
    found = guest.ok("GET", f"/drafts/unsaved/{kind}")["drafts"]
    return {each["key"]: (each["version"], each["work"]) for each in found}


def test_a_draft_is_its_players_alone_and_goes_with_the_account(masha, petya, stranger):
    assert keep(masha, "a", 1, WORK).status_code == 204
    assert (kept(masha), kept(masha, "edition"), kept(petya)) == ({"a": (1, WORK)}, {}, {})
    assert keep(stranger, "a", 2, None).status_code == 401
    masha.ok("DELETE", "/me")
    assert not Draft.objects.exists()


def test_a_request_that_comes_late_neither_undoes_a_change_nor_brings_a_draft_back(masha):
    for version, work in ((2, WORK), (1, {"old": True}), (1, None)):
        keep(masha, "a", version, work)
    assert kept(masha) == {"a": (2, WORK)}
    for work in (None, WORK):
        keep(masha, "a", 2, work)
    assert kept(masha) == {"a": (2, None)}
    keep(masha, "a", 3, WORK)
    assert kept(masha) == {"a": (3, WORK)}


def test_drafts_are_limited_in_size_and_number(masha, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 2)
    monkeypatch.setattr(drafts, "_MOST_DROPPED", 1)
    assert keep(masha, "a", 1, {"name": "x" * drafts.LARGEST_DRAFT}).status_code == 413
    assert [keep(masha, key, 1, WORK).status_code for key in "abc"] == [204, 204, 429]
    assert keep(masha, "a", 2, WORK).status_code == 204
    for key, work in (("d", None), ("b", None), ("c", WORK)):
        keep(masha, key, 1, work)
    assert kept(masha) == {"a": (2, WORK), "b": (1, None), "c": (1, WORK)}


def test_an_address_pays_for_what_its_drafts_grow_by(masha, petya, monkeypatch):
    monkeypatch.setattr(limits, "STORED_BYTES", limits.Ration("stored", 15_000, 3600))
    large = {"name": "x" * 10_000}
    assert {keep(masha, "a", version, large).status_code for version in range(5)} == {204}
    assert [keep(petya, key, 1, large).status_code for key in "ab"] == [204, 429]


@KINDS
def test_one_draft_makes_one_work_however_it_changed(masha, petya, kind):
    path = f"/{kind}?draft=1-2"
    first = masha.ok("POST", path, FILES[kind])
    assert masha.ok("POST", path, FILES[kind] | {"name": "Changed"}) == first
    others = [petya.ok("POST", path, FILES[kind]), masha.ok("POST", f"{path}3", FILES[kind])]
    assert len({each["id"] for each in (first, *others)}) == 3


@KINDS
def test_an_unsaved_work_has_a_sheet_to_print(db, kind):
    client = Browser().client

    def sheet(file):
        form = {"file": json.dumps(file), "csrfmiddlewaretoken": client.cookies["csrftoken"].value}
        return client.post(f"/{kind}/sheet", form)

    assert b"<h1><bdi>Home</bdi></h1>" in sheet(FILES[kind]).content
    assert sheet({"name": "Home"}).status_code == 422
    assert client.get(f"/{kind}/sheet")["Location"] == f"/{kind}"
