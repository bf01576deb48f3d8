import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.guests import play_on, seated
from tests.support.server import eventually

WALK = {"type": "walk", "to": "E7"}
POSITION = ("seq", "status", "to_act", "winner", "state")


def at_once(count, work):
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(work, range(count)))


def test_the_room_comes_first_then_its_seats_then_the_start_as_move_one(masha, petya):
    room = masha.open()
    with petya.listen(room) as socket:
        assert socket.next() == {"type": "room", **petya.look(room)}
        petya.sit(room, "knight")
        assert socket.next() == {"type": "room", **petya.look(room)}
        masha.start(room)
        start = socket.next()
    assert (start["type"], start["seq"], len(start["actions"])) == ("move", 1, 6)


def test_a_move_over_the_socket_reaches_everyone_with_the_same_dice(masha, petya, stranger):
    room = seated(masha, petya)
    with masha.listen(room) as own, petya.listen(room) as other, stranger.listen(room) as outside:
        sockets = (own, other, outside)
        assert [socket.next()["you"] for socket in sockets] == [[0], [1], []]
        own.send(type="move", seq=1, action=WALK)
        moves = [socket.next() for socket in sockets]
    assert moves[0]["events"] == moves[1]["events"] == moves[2]["events"]
    assert [bool(move["actions"]) for move in moves] == [moves[0]["to_act"] == n for n in range(3)]


@pytest.mark.parametrize("game", ["hunt", "duel"])
def test_what_was_pushed_is_what_is_read_afterwards(masha, petya, stranger, server, game):
    room = seated(masha, petya, game=game, start=False)
    server.fix_dice(room, bytes(32))
    for viewer in (masha, stranger):
        with viewer.listen(room) as socket:
            seen = socket.next()["seq"] or masha.start(room)["seq"] - 1
            last = play_on(room, [masha, petya], 15)["seq"]
            pushed = [socket.next("move") for _ in range(seen, last)]
        for move, read in zip(pushed, viewer.moves(room)[seen:], strict=True):
            then = viewer.look(room, at=move["seq"])
            assert [move[key] for key in POSITION] == [then[key] for key in POSITION]
            assert all(move[key] == read[key] for key in ("events", "action", "time", "seat", "by"))


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{", "invalid"),
        (b"bytes", "invalid"),
        ("[]", "invalid"),
        ("[" * 5000, "invalid"),
        ('{"type": "dance"}', "invalid"),
        ('{"type": "move"}', "invalid"),
        (" " * 100_000, "too_large"),
        (json.dumps({"type": "move", "seq": 0, "action": WALK}), "stale"),
        (json.dumps({"type": "move", "seq": 1, "action": {"type": "heal"}}), "illegal_action"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_error_goes_to_its_sender_alone_and_the_socket_stays_open(
    masha, stranger, message, code
):
    room = seated(masha)
    with masha.listen(room) as own, stranger.listen(room) as outside:
        own.next(), outside.next()
        own.connection.send(message)
        assert own.next()["code"] == code
        own.send(type="ping")
        assert own.next() == {"type": "pong", "seq": 1}
        assert outside.drain() == []


def test_nobody_moves_for_a_seat_that_is_not_theirs(masha, petya, stranger):
    room = seated(masha, petya)
    for who, code in ((petya, "not_your_turn"), (stranger, "no_player")):
        with who.socket(f"/ws/rooms/{room}", headers={"Accept-Language": "ru"}) as socket:
            socket.send(type="move", seq=1, action=WALK)
            error = socket.next("error")
        assert error["code"] == code
        assert not error["message"].isascii()


def test_mangled_messages_each_get_an_answer(masha):
    rng, whole = random.Random(1), json.dumps({"type": "move", "seq": 0, "action": WALK})
    junk = ["null", "[]", "{}", "1e999", "-1", '"\\ud800"', "\\u0000", '"', ":", "я", "true", ""]
    with masha.listen(seated(masha)) as socket:
        socket.next()
        for _ in range(300):
            at = rng.randrange(len(whole))
            socket.connection.send(whole[:at] + rng.choice(junk) + whole[at + rng.randrange(9) :])
            assert socket.next()["type"] == "error"


def test_a_foreign_origin_is_refused_and_its_own_is_not(masha, server):
    path = f"/ws/rooms/{masha.open()}"
    for origin in ("http://evil.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), masha.socket(path, origin=origin):
            pass
    with masha.socket(path, origin=server.url) as socket:
        assert socket.next()["type"] == "room"


def test_a_socket_to_nowhere_is_told_so(stranger):
    with pytest.raises(InvalidStatus, match="403"), stranger.socket("/ws/kitchen"):
        pass
    with stranger.listen("nowhere") as socket:
        assert socket.next()["code"] == "not_found"
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.next()


def test_a_ping_brings_what_a_lost_notice_did_not(masha, server):
    room = seated(masha, clock="daily")
    with masha.listen(room) as socket:
        before = socket.next()["asked_at"]
        server.wait_longer(room, 500)
        assert [each["asked_at"] < before for each in socket.drain()] == [True]


def test_ten_people_racing_for_the_last_seat_fill_it_once(masha, guest):
    room, racers = seated(*[masha] * 5, start=False), [guest(f"Racer {n}") for n in range(10)]
    answers = at_once(
        10, lambda n: racers[n].call("POST", f"/rooms/{room}/seats", {"character": "knight"})
    )
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 9
    assert len(masha.look(room)["seats"]) == 6


def test_the_same_move_sent_ten_times_at_once_is_made_once(masha):
    room, body = seated(masha), {"seq": 1, "action": WALK}
    answers = at_once(10, lambda _: masha.call("POST", f"/rooms/{room}/moves", body))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 9
    assert masha.look(room)["seq"] == 2


def test_many_clicks_make_one_rematch(masha, petya):
    room = seated(masha, petya)
    masha.ok("POST", f"/rooms/{room}/cancel")
    made = at_once(8, lambda n: (masha, petya)[n % 2].ok("POST", f"/rooms/{room}/rematch")["id"])
    assert len(set(made)) == 1


def test_sockets_that_open_during_play_miss_no_move_and_get_none_twice(masha, stranger, server):
    room = seated(masha, start=False)
    server.fix_dice(room, bytes(32))
    masha.start(room)

    def follow(number):
        if number == 0:
            play_on(room, [masha], 40)
            return masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
        eventually(lambda: stranger.look(room)["seq"] >= 4 * number)
        with stranger.listen(room) as socket:
            seen = [socket.next()]
            while seen[-1]["status"] == "playing":
                seen.append(socket.next("move"))
        return [each["seq"] for each in seen]

    last, *followers = at_once(7, follow)
    assert all(seen == list(range(seen[0], last["seq"] + 1)) for seen in followers)


def test_presence_is_true_with_several_tabs(masha, petya, stranger):
    room = seated(masha, petya)
    with stranger.listen(room) as watcher, petya.listen(room):
        with masha.listen(room) as first:
            with masha.listen(room) as second:
                first.next(), second.next()
                watcher.until("presence", lambda told: told["players"] == [masha.id, petya.id])
            with stranger.listen(room):
                told = watcher.until("presence", lambda told: told["watching"] == 2)
                assert told["players"] == [masha.id, petya.id]
        watcher.until("presence", lambda told: told["players"] == [petya.id])


def test_a_spectator_who_sits_down_is_a_connected_player(masha, petya):
    room = masha.open()
    with petya.listen(room) as socket:
        socket.until("presence", lambda told: told["watching"] == 1)
        petya.sit(room, "knight")
        assert socket.next("presence") == {"type": "presence", "players": [petya.id], "watching": 0}
        petya.ok("DELETE", f"/rooms/{room}/seats/0")
        assert socket.next("presence") == {"type": "presence", "players": [], "watching": 1}


def test_a_room_hears_that_an_account_is_gone(masha, petya, guest):
    room, cat = seated(masha, petya), guest("Cat")
    cat.ok("POST", f"/rooms/{room}/knocks", {"character": "knight"})
    with masha.listen(room) as socket:
        assert socket.next()["knocks"]
        cat.call("DELETE", "/me")
        assert socket.next("room")["knocks"] == []
        petya.call("DELETE", "/me")
        socket.until("room", lambda told: told["seats"][1]["name"] == "")


def test_chat_is_pushed(masha, stranger):
    room = seated(masha)
    with stranger.listen(room) as socket:
        socket.next()
        said = masha.ok("POST", f"/rooms/{room}/chat", {"text": "Привет"})
        assert socket.next() == {"type": "chat", **said}


def test_the_lobby_is_live(masha, petya, stranger):
    def has(shelf, room):
        return lambda lobby: room in [each["id"] for each in lobby[shelf]]

    with stranger.socket("/ws/lobby") as outside, petya.socket("/ws/lobby") as own:
        assert (outside.next()["mine"], own.next()["mine"]) == ([], [])
        hidden, room = seated(masha, petya, visibility="private"), seated(masha, start=False)
        assert hidden not in json.dumps(outside.until("lobby", has("open", room)))
        own.until("lobby", has("mine", hidden))
        masha.start(room)
        with stranger.listen(room):
            outside.until(
                "lobby", lambda lobby: any(r["id"] == room and r["watching"] for r in lobby["live"])
            )
        outside.send(type="ping")
        assert outside.next("pong")


def test_a_revoked_tokens_sockets_close(masha):
    with masha.listen(seated(masha)) as socket:
        socket.next()
        masha.ok("DELETE", f"/me/tokens/{masha.ok('GET', '/me')['tokens'][0]['id']}")
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.next()
