import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pydantic import TypeAdapter

from games.models import Move, Room
from games.rooms import shapes
from tests.games.helpers import fix_dice
from tests.support.guests import play_on, seated

WALK = {"type": "walk", "to": "E7"}
POSITION = ("seq", "status", "to_act", "winner", "state")


@pytest.fixture
def room(masha, petya):
    return seated(masha, petya)


def test_a_move_answers_with_what_came_of_it(masha, room):
    move = TypeAdapter(shapes.Move).validate_python(masha.move(room, WALK), strict=True)
    assert (move["seq"], move["seat"], move["by"], move["action"]) == (2, 0, "player", WALK)
    assert [event["type"] for event in move["events"][:3]] == ["walked", "die", "met"]
    assert move["state"]["hunters"][0]["at"] == "E7"


def test_only_the_player_to_act_is_offered_actions(masha, petya, stranger, room):
    assert len(masha.look(room)["actions"]) == len(masha.look(room)["odds"]) == 6
    assert petya.look(room)["actions"] == stranger.look(room)["actions"] == []
    assert masha.look(room, at=1)["actions"] == []
    assert masha.ok("GET", f"/rooms/{room}?view=stream")["actions"] == []


def test_a_room_can_hide_the_odds(masha):
    shown = masha.look(seated(masha, odds=False))
    assert shown["actions"]
    assert shown["odds"] == []
    assert "harm" not in shown["state"]


def test_a_move_is_judged_in_the_documented_order(masha, petya, stranger, guest, room):
    waiting, wrong = masha.open(), {"type": "fight"}

    def verdict(who, where, seq):
        return who.refused("POST", f"/rooms/{where}/moves", {"seq": seq, "action": wrong})

    assert verdict(stranger, "nowhere", 9) == (401, "no_player")
    assert verdict(petya, "nowhere", 9) == (404, "not_found")
    assert verdict(petya, waiting, 9) == (409, "wrong_status")
    assert verdict(petya, room, 9) == verdict(masha, room, 0) == (409, "stale")
    assert verdict(petya, room, 1) == verdict(guest("Olya"), room, 1) == (403, "not_your_turn")
    assert verdict(masha, room, 1) == (422, "illegal_action")


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "invalid"),
        (b"\xff\xfe\xfd", 400, "invalid"),
        (b'{"seq": NaN}', 400, "invalid"),
        (b'{"seq": ' + b"9" * 5000 + b"}", 400, "invalid"),
        (b"[" * 5000, 400, "invalid"),
        (b'{"seq": 1, "action": {"type": "\\ud800"}}', 400, "invalid"),
        (b" " * 70_000, 413, "too_large"),
        (b"", 400, "invalid"),
        ([], 422, "invalid"),
        ({"action": WALK}, 422, "invalid"),
        ({"seq": "1", "action": WALK}, 422, "invalid"),
        ({"seq": True, "action": WALK}, 422, "invalid"),
        ({"seq": 1, "action": "walk"}, 422, "invalid"),
        ({"seq": 1, "action": {"to": "E7"}}, 422, "invalid"),
        ({"seq": 1, "action": {"type": "walk"}}, 422, "illegal_action"),
        ({"seq": 1, "action": {"type": "walk", "to": "A1"}}, 422, "illegal_action"),
        ({"seq": 1, "action": WALK | {"dice": [6]}}, 422, "illegal_action"),
        ({"seq": 1, "action": {"type": "resign"}}, 422, "illegal_action"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_move_changes_nothing(masha, room, body, status, code):
    before = list(Room.objects.values())
    assert masha.refused("POST", f"/rooms/{room}/moves", body) == (status, code)
    assert list(Room.objects.values()) == before
    assert Move.objects.count() == 1


def test_a_refusal_is_in_the_callers_language(petya, room):
    body = {"seq": 1, "action": WALK}
    error = petya.call("POST", f"/rooms/{room}/moves", body, Accept_Language="ru").json()["error"]
    assert error["code"] == "not_your_turn"
    assert "ход" in error["message"]


def test_the_same_move_twice_is_one_move(masha, room):
    masha.move(room, WALK)
    assert masha.refused("POST", f"/rooms/{room}/moves", {"seq": 1, "action": WALK})[1] == "stale"


def test_moves_come_in_pages_and_only_the_latest_has_actions(masha):
    room = seated(masha, start=False)
    fix_dice(room, 1)
    masha.start(room)
    play_on(room, [masha], 6)
    first = masha.ok("GET", f"/rooms/{room}/moves?after=0&limit=4")
    rest = masha.ok("GET", f"/rooms/{room}/moves?after=4")
    moves = first["moves"] + rest["moves"]
    assert (first["more"], rest["more"]) == (True, False)
    assert [(move["seq"], bool(move["actions"])) for move in moves] == [
        (n, n == 7) for n in range(1, 8)
    ]
    assert masha.ok("GET", f"/rooms/{room}/moves?after=99") == {"moves": [], "more": False}
    for move in moves:
        then = masha.look(room, at=move["seq"])
        assert [then[key] for key in POSITION] == [move[key] for key in POSITION]


@pytest.mark.parametrize(
    ("at", "status"), [(0, 404), (2, 404), (-1, 404), (10**30, 404), ("x", 422)]
)
def test_a_move_that_is_not_there(masha, room, at, status):
    assert masha.refused("GET", f"/rooms/{room}?at={at}")[0] == status


def test_resigning_is_for_your_own_seat_on_anyones_turn(masha, petya, room):
    path = f"/rooms/{room}/resign"
    assert masha.refused("POST", path, {"seat": 1}) == (403, "forbidden")
    assert masha.refused("POST", path, {"seat": -1}) == (404, "not_found")
    move = petya.ok("POST", path, {"seat": 1})
    assert (move["action"], move["seat"], move["to_act"]) == ({"type": "resign"}, 1, 0)
    assert petya.refused("POST", path, {"seat": 1}) == (422, "illegal_action")
    last = masha.ok("POST", path, {"seat": 0})
    assert (last["status"], last["winner"]) == ("finished", None)
    assert masha.look(room, at=2)["status"] == "playing"
    assert masha.refused("POST", path, {"seat": 0}) == (409, "wrong_status")


def test_opening_a_late_move_takes_the_queries_of_an_early_one(masha):
    room = seated(masha, start=False)
    fix_dice(room, 1)
    masha.start(room)

    def queries(at):
        with CaptureQueriesContext(connection) as made:
            masha.look(room, at)
        return len(made)

    early = queries(1)
    assert queries(play_on(room, [masha], 40)["seq"]) == early


def test_a_seat_has_not_resigned_before_it_does(masha, petya):
    room = seated(masha, petya)
    petya.ok("POST", f"/rooms/{room}/resign", {"seat": 1})
    assert [masha.look(room, at)["seats"][1]["resigned"] for at in (1, 2)] == [False, True]
