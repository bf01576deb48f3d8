import pytest
from pydantic import TypeAdapter

from games.models import Player
from games.players import leaving
from games.rooms import shapes
from tests.support.guests import seated


def test_a_new_room_waits_with_its_host_unseated(masha):
    response = masha.call("POST", "/rooms", {"game": "hunt"})
    room = TypeAdapter(shapes.Room).validate_python(response.json(), strict=True)
    assert response.status_code == 201
    assert (room["status"], room["seq"], room["state"], room["seats"]) == ("waiting", 0, None, [])
    assert (room["visibility"], room["rules"], room["host"]["name"]) == ("public", 1, "Masha")
    assert room["options"]["map"] == "standard"
    assert len(room["setup"]["map"]["rows"]) == 11


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, "game is missing"),
        ({"game": "chess"}, "chess"),
        ({"game": "hunt", "visibility": "secret"}, "visibility"),
        ({"game": "hunt", "options": []}, "options must be an object"),
        ({"game": "hunt", "options": {"tracking": 10}}, "options.tracking must be 11 / 9"),
        ({"game": "hunt", "options": {"rounds": 0}}, "options.rounds must be at least 1"),
        ({"game": "hunt", "options": {"rounds": True}}, "options.rounds must be a whole number"),
        ({"game": "hunt", "options": {"dog_takes_wound": "no"}}, "true or false"),
        ({"game": "hunt", "options": {"trackign": 9}}, "options.trackign is not known"),
        ({"game": "hunt", "options": {"map": "atlantis"}}, "atlantis"),
        ({"game": "duel", "options": {"first": True}}, "options.first"),
        ({"game": "duel", "options": {"edition": "lost"}}, "korchma-1"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(masha, body, named):
    response = masha.call("POST", "/rooms", body)
    assert (response.status_code, response.json()["error"]["code"]) == (422, "invalid")
    assert named in response.json()["error"]["message"]
    assert masha.ok("GET", "/rooms")["rooms"] == []


def test_one_player_may_hold_several_seats_and_a_bot_is_nobodys(masha, petya):
    room = seated(masha, petya, masha, start=False)
    shown = masha.sit(room, "knight", bot="easy", salt="ff")
    assert shown["you"] == [0, 2]
    assert petya.look(room)["you"] == [1]
    assert [(s["name"], s["bot"], s["salt"]) for s in shown["seats"]][1::2] == [
        ("Петя", None, ""),
        ("Bot Yeryoma", "easy", ""),
    ]


def test_seating_is_guarded(masha, petya):
    room = seated(masha, start=False)
    seats = f"/rooms/{room}/seats"
    assert petya.refused("POST", seats, {"character": "bard"}) == (422, "invalid")
    assert petya.refused("POST", seats, {"character": "knight", "salt": "xyz"}) == (422, "invalid")
    assert petya.refused("POST", seats, {"character": "knight", "salt": "a" * 65})[0] == 422
    assert petya.refused("POST", seats, {"character": "knight", "bot": "easy"}) == (403, "not_host")
    for _ in range(5):
        petya.sit(room, "knight")
    assert petya.refused("POST", seats, {"character": "knight"}) == (409, "room_full")
    masha.start(room)
    assert petya.refused("POST", seats, {"character": "knight"}) == (409, "wrong_status")
    assert masha.refused("DELETE", f"{seats}/0") == (409, "wrong_status")


def test_a_duel_needs_two_different_heroes(masha, petya):
    room = seated(masha, game="duel", start=False)
    assert masha.refused("POST", f"/rooms/{room}/start") == (409, "too_few_players")
    taken = (409, "character_taken")
    assert petya.refused("POST", f"/rooms/{room}/seats", {"character": "oira"}) == taken
    petya.sit(room, "tara")
    assert petya.refused("PATCH", f"/rooms/{room}/seats/1", {"character": "oira"}) == taken
    changed = petya.ok("PATCH", f"/rooms/{room}/seats/1", {"character": "shet", "salt": "0a"})
    assert (changed["seats"][1]["character"], changed["seats"][1]["salt"]) == ("shet", "0a")


def test_later_seats_move_up(masha, petya, guest):
    olya = guest("Olya")
    room = seated(masha, petya, olya, start=False)
    assert olya.refused("DELETE", f"/rooms/{room}/seats/1") == (403, "forbidden")
    assert masha.refused("DELETE", f"/rooms/{room}/seats/3") == (404, "not_found")
    seats = masha.ok("DELETE", f"/rooms/{room}/seats/1")["seats"]
    assert [(seat["seat"], seat["name"]) for seat in seats] == [(0, "Masha"), (1, "Olya")]
    assert olya.ok("DELETE", f"/rooms/{room}/seats/1")["you"] == []


def test_only_the_host_starts_and_the_start_is_move_one(masha, petya):
    room = seated(masha, petya, start=False)
    assert petya.refused("POST", f"/rooms/{room}/start") == (403, "not_host")
    assert masha.start(room)["seq"] == 1
    assert masha.refused("POST", f"/rooms/{room}/start") == (409, "wrong_status")
    [start] = masha.moves(room)
    assert (start["seat"], start["action"], start["to_act"]) == (None, {"type": "start"}, 0)


@pytest.mark.parametrize("start", [False, True])
def test_a_host_who_leaves_passes_the_role_on(masha, petya, start):
    room = seated(masha, petya, masha, start=start)
    left = masha.ok("POST", f"/rooms/{room}/leave")
    assert left["host"]["name"] == "Петя"
    assert [seat["name"] for seat in left["seats"] if not seat["resigned"]] == ["Петя"]
    assert masha.refused("POST", f"/rooms/{room}/cancel") == (403, "not_host")


def test_a_host_who_resigns_passes_the_role_on(masha, petya):
    room = seated(masha, petya)
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert masha.look(room)["host"]["name"] == "Петя"


def test_a_room_that_everyone_leaves_is_closed(masha):
    room = seated(masha, start=False)
    assert masha.ok("POST", f"/rooms/{room}/leave")["status"] == "abandoned"


@pytest.mark.parametrize("start", [False, True])
def test_a_cancelled_room_is_over_with_no_winner(masha, petya, start):
    room = seated(masha, petya, start=start)
    shown = masha.ok("POST", f"/rooms/{room}/cancel")
    assert [shown[key] for key in ("status", "winner", "to_act")] == ["abandoned", None, None]
    assert shown["actions"] == []
    assert masha.ok("GET", f"/rooms/{room}/record")["status"] == "abandoned"


def test_a_private_room_is_in_no_list_but_its_id_opens_it(masha, petya, stranger):
    room = seated(masha, visibility="private")
    assert masha.ok("GET", "/rooms")["rooms"] == []
    assert petya.ok("GET", "/lobby") == {"open": [], "live": [], "mine": []}
    assert room not in stranger.request("GET", "/").content.decode()
    assert [each["id"] for each in masha.ok("GET", "/lobby")["mine"]] == [room]
    assert stranger.look(room)["status"] == "playing"


def test_the_list_filters_and_pages(masha, stranger, monkeypatch):
    monkeypatch.setattr("games.rooms.listings.ROOMS_PER_PAGE", 2)
    waiting = [masha.open() for _ in range(4)]
    duel, playing = masha.open("duel"), seated(masha)

    def listed(query, cursor=""):
        page = stranger.ok("GET", f"/rooms?{query}&cursor={cursor}")
        ids = [room["id"] for room in page["rooms"]]
        return ids + listed(query, page["next"]) if page["next"] else ids

    assert listed("status=&game=") == [playing, duel, *reversed(waiting)]
    assert listed("status=waiting&game=hunt") == waiting[::-1]
    assert listed("status=playing") == [playing]
    for query in ("status=lost", "game=chess", "cursor=x"):
        assert stranger.refused("GET", f"/rooms?{query}") == (422, "invalid")


def test_my_games_put_my_turn_first(masha, petya):
    mine, theirs, waiting = seated(masha, petya), seated(petya, masha), masha.open()
    lobby = TypeAdapter(shapes.Lobby).validate_python(masha.ok("GET", "/lobby"), strict=True)
    assert [room["id"] for room in lobby["mine"]] == [mine, waiting, theirs]
    assert [room["id"] for room in lobby["open"]] == [waiting]
    assert lobby["live"][0]["state"]["hunters"][0]["at"] == "F7"


def test_a_rematch_is_one_room_with_the_same_company_and_no_old_salt(masha, petya, guest):
    room = masha.open(visibility="private", tracking=9, map="grove")
    masha.sit(room, "ranger", salt="aa")
    petya.sit(room, "amazon", salt="bb")
    masha.sit(room, "knight", bot="strong")
    masha.start(room)
    assert petya.refused("POST", f"/rooms/{room}/rematch") == (409, "wrong_status")
    old = masha.ok("POST", f"/rooms/{room}/cancel")
    assert guest("Olya").refused("POST", f"/rooms/{room}/rematch") == (403, "forbidden")
    new = petya.ok("POST", f"/rooms/{room}/rematch")
    assert masha.ok("POST", f"/rooms/{room}/rematch")["id"] == new["id"]
    assert guest().look(room)["rematch"] == new["id"]
    assert new["seats"] == [
        seat | {"id": again["id"], "salt": "", "expected": seat["player"] == masha.id}
        for seat, again in zip(old["seats"], new["seats"], strict=True)
    ]
    assert all(new[key] == old[key] for key in ("options", "setup", "visibility"))
    assert (new["status"], new["host"]["name"]) == ("waiting", "Петя")
    assert new["commitment"] != old["commitment"]


def test_the_games_describe_themselves(stranger):
    hunt, duel = stranger.ok("GET", "/games")["games"]
    assert [role["id"] for role in hunt["characters"]] == ["knight", "ranger", "amazon"]
    assert (len(hunt["terrains"]), len(hunt["foes"]), len(duel["characters"])) == (13, 14, 9)
    assert hunt["options"]["tracking"]["enum"] == [11, 9]


def test_a_rematch_seats_nobody_twice_or_banned_and_its_heir_is_one_who_came(masha, petya, guest):
    olya, eve = guest("Olya"), guest("Eve")
    room = seated(masha, petya, olya, eve)
    olya.ok("POST", f"/rooms/{room}/resign", {"seat": 2})
    olya.ok("POST", f"/rooms/{room}/knocks", {"character": "knight"})
    masha.ok("POST", f"/rooms/{room}/knocks/{olya.id}", {})
    leaving.ban(player=Player.objects.get(id=eve.id))
    masha.ok("POST", f"/rooms/{room}/cancel")
    new = masha.ok("POST", f"/rooms/{room}/rematch")
    assert [seat["name"] for seat in new["seats"]] == ["Masha", "Петя", "Olya"]
    olya.ok("POST", f"/rooms/{room}/rematch")
    assert masha.ok("POST", f"/rooms/{new['id']}/leave")["host"]["name"] == "Olya"


def test_a_banned_player_stops_asking_to_join(masha, petya):
    room = seated(masha)
    petya.ok("POST", f"/rooms/{room}/knocks", {"character": "knight"})
    leaving.ban(player=Player.objects.get(id=petya.id))
    assert masha.look(room)["knocks"] == []


def test_a_paused_game_is_not_listed_as_waiting_for_me(masha, petya):
    waiting, paused = seated(masha, petya), seated(masha, petya)
    masha.ok("PUT", f"/rooms/{paused}/pause")
    mine = masha.ok("GET", "/lobby")["mine"]
    assert [(room["id"], room["paused"]) for room in mine] == [(waiting, False), (paused, True)]
