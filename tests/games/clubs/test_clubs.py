import pytest

from games.clubs import membership, overview
from games.models import Room
from games.models.clubs import Club
from tests.games.clubs.helpers import Cup, club_duel, found, resign


def roles(reader, club):
    members = reader.ok("GET", f"/clubs/{club['id']}")["members"]
    return {member["id"]: member["organiser"] for member in members}


def test_games_between_members_make_seasons_and_scores_and_stay_private(
    company, stranger, monkeypatch
):
    monkeypatch.setattr(overview, "_ROWS", 3)
    a, b, c, visitor = company(4)
    club = found(a, b, c)
    path = f"/clubs/{club['id']}"
    rooms = [club_duel(club, *pair) for pair in [(b, a)] * 2 + [(a, b), (c, a), (a, visitor)]]
    seen = a.ok("GET", path)
    table = [(line["id"], line["won"], line["played"]) for line in seen["season"]["tables"]["duel"]]
    assert table == [(b.id, 2, 3), (c.id, 1, 1), (a.id, 1, 4)]
    older = a.ok("GET", f"{path}/games?cursor={seen['past_games']['next']}")
    assert [room["id"] for room in seen["past_games"]["rooms"] + older["rooms"]] == rooms[::-1]

    assert a.ok("POST", f"{path}/seasons")["season"] == {
        "number": 2,
        "tables": {"hunt": [], "duel": []},
    }
    assert a.ok("GET", f"{path}/seasons/1") == seen["season"]
    rivals = b.ok("GET", f"{path}/members/{a.id}/rivals")["rivals"]
    assert [(each["id"], each["won"], each["lost"]) for each in rivals] == [
        (b.id, 1, 2),
        (c.id, 0, 1),
    ]

    rematch = a.ok("POST", f"/rooms/{rooms[0]}/rematch")
    assert [room["id"] for room in c.ok("GET", path)["tables"]] == [rematch["id"]]
    for public in ("/", "/api/v1/rooms", "/clubs", f"/players/{a.id}"):
        shown = stranger.request("GET", public).text
        assert not any(each in shown for each in (*rooms, rematch["id"], club["id"])), public


def test_a_new_link_shuts_out_the_old_one_and_lets_the_removed_back(masha, petya, stranger):
    club = found(masha, petya)
    path, old = f"/clubs/{club['id']}", club["invite"]
    masha.ok("DELETE", f"{path}/members/{petya.id}")
    assert petya.refused("GET", path)[0] == 403
    assert petya.refused("POST", f"{path}/members", {"invite": old})[0] == 403
    assert stranger.request("GET", f"{path}?invite={old}).").status_code == 200
    assert stranger.request("GET", path).status_code == 200
    new = masha.ok("POST", f"{path}/invite")["invite"]
    assert stranger.request("GET", path).status_code == 403
    assert petya.refused("POST", f"{path}/members", {"invite": old})[0] == 403
    assert "leave" in petya.ok("POST", f"{path}/members", {"invite": new})["can"]


def test_a_club_always_has_an_organiser_until_it_has_nobody(company):
    a, b, c, d = company(4)
    club = found(a, b, c, d)
    path = f"/clubs/{club['id']}/members"
    assert a.refused("PATCH", f"{path}/{a.id}", {"organiser": False}) == (422, "invalid")
    a.ok("PATCH", f"{path}/{d.id}", {"organiser": True})
    a.ok("DELETE", f"{path}/{a.id}")
    assert roles(b, club) == {b.id: False, c.id: False, d.id: True}
    d.ok("DELETE", "/me")
    assert roles(b, club) == {b.id: True, c.id: False}
    assert b.refused("PATCH", f"{path}/{c.id}", {"notify": True})[0] == 403
    for last in (b, c):
        last.ok("DELETE", "/me")
    assert not Club.objects.exists()


def test_deleting_a_club_calls_its_matches_off_and_leaves_its_games(company):
    a, b, _ = players = company(3)
    cup = Cup(players)
    [match] = cup.open_matches()
    cup.begin(match)
    table = club_duel(cup.club, a, b, finish=False)
    a.ok("DELETE", f"/clubs/{cup.club['id']}")
    assert a.refused("GET", cup.path) == (404, "not_found")
    resign(b, table)
    endings = dict(Room.objects.values_list("id", "ending"))
    assert endings == {match["room"]: "cancelled", table: "played"}


@pytest.mark.parametrize("limit", ["MOST_CLUBS", "MOST_MEMBERS"])
def test_limits(masha, petya, settings, monkeypatch, limit):
    settings.KORCHMA_RATE_LIMITS = True
    monkeypatch.setattr(membership, limit, 1)
    club, _own = found(masha), found(petya)
    joining = ("POST", f"/clubs/{club['id']}/members", {"invite": club["invite"]})
    assert petya.refused(*joining) == (429, "rate_limited")


def test_a_name_stays_text(masha):
    name = "<script>alert(1)</script>"
    club = masha.ok("POST", "/clubs", {"name": name})
    assert club["name"] == name
    assert name not in masha.request("GET", f"/clubs/{club['id']}").text
    assert masha.refused("POST", "/clubs", {"name": "я" * 61}) == (422, "invalid")


def test_someone_who_was_removed_opens_no_table_there_by_a_rematch(masha, petya):
    club = found(masha, petya)
    path, room = f"/clubs/{club['id']}", club_duel(club, masha, petya)
    masha.ok("DELETE", f"{path}/members/{petya.id}")
    rematch = petya.ok("POST", f"/rooms/{room}/rematch")
    assert masha.ok("GET", path)["tables"] == []
    assert (rematch["club"], rematch["visibility"]) == (None, "private")
