"""Every change reaches the sockets, and a closing account leaves no room half made."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.guests import Guest, seated


def test_accepting_and_cancelling_a_rematch_are_announced(server):
    masha, petya = Guest(server.url, "Masha"), Guest(server.url, "Petya")
    old = seated(masha, petya, game="duel")
    petya.ok("POST", f"/rooms/{old}/resign", {"seat": 1})
    new = masha.ok("POST", f"/rooms/{old}/rematch")["id"]
    with masha.listen(old) as at_old, masha.listen(new) as at_new:
        assert at_old.next("room")["rematch"] == new
        assert "start" not in at_new.next("room")["can"]
        petya.ok("POST", f"/rooms/{old}/rematch")
        assert "start" in at_new.next("room")["can"]
        masha.ok("POST", f"/rooms/{new}/cancel")
        assert at_old.next("room")["rematch"] is None


def test_a_host_who_is_not_seated_is_sent_their_own_room(server):
    host = Guest(server.url, "Host")
    room = host.open()
    with host.listen(room) as socket:
        socket.next("room")
        Guest(server.url, "Petya").sit(room, "knight")
        pushed = socket.next("room")
        # Once the host has left, the Room says when another may take their place.
        assert pushed == {"type": "room", **host.look(room)}
    assert "start" in pushed["can"]


def test_a_deleted_accounts_messages_leave_a_finished_room(server):
    masha, petya = Guest(server.url, "Masha"), Guest(server.url, "Petya")
    room = seated(masha, petya)
    masha.ok("POST", f"/rooms/{room}/cancel")
    said = petya.ok("POST", f"/rooms/{room}/chat", {"text": "Bye"})
    with masha.listen(room) as socket:
        socket.next("room")
        petya.ok("DELETE", "/me")
        assert socket.next("chat_removed")["id"] == said["id"]
        assert socket.next("room")["seats"][1]["name"] == ""


def test_an_account_deleted_in_the_middle_of_its_requests_leaves_nothing_broken(server):
    masha, map_file = Guest(server.url, "Masha"), {"name": "M", "rows": [["city", "forest"]]}
    for _ in range(8):
        duel, leaver = seated(masha, game="duel", start=False), Guest(server.url, "Leaver")
        requests = [
            ("POST", "/rooms", {"game": "hunt"}),
            ("POST", f"/rooms/{duel}/seats", {"character": "tara"}),
            ("DELETE", "/me", None),
            ("POST", f"/rooms/{duel}/chat", {"text": "Hello"}),
            ("POST", "/maps", map_file),
            ("POST", "/me/tokens", {}),
            ("POST", "/rooms", {"game": "duel"}),
        ]
        with ThreadPoolExecutor(len(requests)) as pool:
            answers = pool.map(leaver.call, *zip(*requests, strict=True))
            assert {answer.status_code for answer in answers} <= {201, 204, 401}
        assert [seat["name"] for seat in masha.look(duel)["seats"]] == ["Masha"]
    assert (
        server.sql("SELECT id FROM games_room WHERE host_id IS NULL AND status = 'waiting'") == []
    )


def test_a_lean_lobby_is_sent_each_map_once_and_a_program_always(server):
    masha = Guest(server.url, "Masha")
    first = masha.open(map="grove")
    with masha.socket("/ws/lobby?lean=1") as lean, masha.socket("/ws/lobby") as whole:
        shown = lean.next("lobby")
        [grove] = [room["setup_id"] for room in shown["open"] if room["id"] == first]
        assert shown["setups"][grove] == masha.look(first)["setup"]
        second = masha.open(map="grove")
        later, for_programs = (
            each.until("lobby", lambda lobby: lobby["mine"][0]["id"] == second)
            for each in (lean, whole)
        )
    assert grove not in later["setups"]
    assert not any("setup" in room for room in later["open"] + later["mine"])
    assert for_programs["mine"] == masha.ok("GET", "/lobby")["mine"]
    with masha.socket(f"/ws/lobby?lean=1&have={grove}") as returning:
        assert grove not in returning.next("lobby")["setups"]
