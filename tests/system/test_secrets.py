"""Two duels that differ only in unplayed hidden cards must look the same to every outsider."""

import json
import re

import pytest

from games.models.packed import pack, unpack
from tests.support.guests import seated

#: With this secret only seat 0 draws, and both seats are asked after a miss or a strike.
SECRET = bytes([203]) * 32
#: What differs between any two rooms: ids, times and CSRF masks.
INCIDENTAL = (
    r'\d{4}-\d\d-\d\dT[\d:.]+Z|name="csrfmiddlewaretoken" value="\w+"|"id": ?\d+(?=, ?"seat")'
)
PARTS = ("", "/moves", "/record", "/summary", "/chat", "?view=stream")


def deal(server, room, hands, deck_order):
    """Rewrite the start, in the test's own database."""
    [(state, events)] = server.sql("SELECT state, events FROM games_move WHERE room_id = %s", room)
    state, events = unpack(state), json.loads(events) if isinstance(events, str) else events
    cards = state["deck"] + [card for one in state["duelists"] for card in one["hand"]]
    draws = [event for event in events if event["type"] == "draw"]
    for duelist, draw, card in zip(state["duelists"], draws, hands, strict=True):
        duelist["hand"], draw["card"] = [card], card
        cards.remove(card)
    state["deck"] = deck_order(cards)
    update = "UPDATE games_move SET state = %s, events = %s WHERE room_id = %s"
    server.sql(update, pack(state), json.dumps(events), room)


def play_no_card(room, players):
    """Until someone would have to show a card by discarding it."""
    for _ in range(40):
        seen = players[players[0].look(room)["to_act"]].look(room)
        kinds = {each["type"] for each in seen["actions"] if "card" not in each}
        if not kinds:
            return
        kind = next(each for each in ("pass", "strike", "roll") if each in kinds)
        players[seen["to_act"]].move(room, {"type": kind})


def all_that_reaches(outsider, room, socket):
    received = [each for each in socket.drain() if each["type"] != "presence"]
    last = outsider.look(room)["seq"]
    paths = [
        f"/api/v1/rooms/{room}{part}" for part in (*PARTS, *(f"?at={n}" for n in range(last + 2)))
    ]
    received += [outsider.request("GET", path).text for path in paths]
    for path in (f"/rooms/{room}", f"/rooms/{room}/check"):
        received.append(re.sub(r'"presence": \{.*?\}', "", outsider.request("GET", path).text))
    lobby = outsider.ok("GET", "/lobby")
    received += [
        each | {"watching": 0} for each in lobby["live"] + lobby["mine"] if each["id"] == room
    ]
    for card in ("sands", "honey", "diorkh"):
        body = {"seq": last, "action": {"type": "play", "card": card, "die": 9}}
        received.append(outsider.call("POST", f"/rooms/{room}/moves", body).text)
    texts = [each if isinstance(each, str) else json.dumps(each) for each in received]
    return [re.sub(INCIDENTAL, "", text.replace(room, "ROOM")) for text in texts]


@pytest.mark.no_cluster
@pytest.mark.parametrize("outsider", ["opponent", "spectator", "stranger", "the holder"])
def test_hidden_cards_change_nothing_that_an_outsider_receives(
    server, masha, petya, guest, outsider
):
    viewer = {
        "opponent": petya,
        "spectator": guest("Olya"),
        "stranger": guest(),
        "the holder": masha,
    }
    viewer, views = viewer[outsider], []
    # Masha holds a card that she can play on a strike in one duel, and after a miss in the other.
    for hands, order in (
        (("sands", "bat"), sorted),
        (("diorkh", "bat"), lambda c: sorted(c)[::-1]),
    ):
        room = masha.open("duel", first=0)
        masha.sit(room, "levorgo")
        petya.sit(room, "urain")
        server.fix_dice(room, SECRET)
        masha.start(room)
        deal(server, room, hands, order)
        with viewer.listen(room) as socket:
            play_no_card(room, [masha, petya])
            views.append(all_that_reaches(viewer, room, socket))
        moves = masha.moves(room)
        draws = {e["seat"] for move in moves[1:] for e in move["events"] if e["type"] == "draw"}
        # Petya's own cards must be the same in both, so only Masha may draw.
        assert draws == {0}
        assert {move["seat"] for move in moves if move["action"] == {"type": "pass"}} == {0, 1}
        assert {"type": "strike"} in [move["action"] for move in moves if move["seat"] == 1]
    assert (views[0] == views[1]) == (outsider != "the holder")


def test_once_a_duel_is_over_its_whole_history_is_open(masha, petya, stranger):
    room = seated(masha, petya, game="duel")

    def hands(viewer):
        return [one["hand"] is not None for one in viewer.look(room, at=1)["state"]["duelists"]]

    assert [hands(each) for each in (masha, petya, stranger)] == [
        [True, False],
        [False, True],
        [False, False],
    ]
    with masha.socket(f"/ws/rooms/{room}?view=stream") as stream:
        assert [one["hand"] for one in stream.next()["state"]["duelists"]] == [None, None]
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert hands(stranger) == [True, True]
    assert all(e["card"] for e in stranger.moves(room)[0]["events"] if e["type"] == "draw")
