"""Standing orders answer a strike for their player, and tell nobody anything."""

from datetime import timedelta

import pytest

from games.base.refusals import Stale
from games.models import Move, Room, StandingOrders
from games.rooms.bot_turns import question_for
from games.rooms.table import read_table
from games.services.play import follow_orders
from tests.games.helpers import let_bot_decide, wait
from tests.support.guests import seated

PASS = {"type": "pass"}


def play(card):
    return {"type": "play", "card": card}


def path(room, seat=1):
    return f"/rooms/{room}/seats/{seat}/orders"


@pytest.fixture
def duel(masha, petya):
    """Makes a daily duel in which Masha can strike Petya, who has left these orders."""

    def make(orders, hand=("sands",), successes=3, life=20):
        room = seated(masha, petya, game="duel", clock="daily", first=0)
        start = Move.objects.get(room_id=room)
        start.state["successes"] = successes
        start.state["duelists"][1] |= {"hand": list(hand), "life": life}
        start.save()
        if orders is not None:
            petya.ok("PUT", path(room), {"orders": orders})
        return room

    return make


def strike(masha, room):
    """How long the server then means to wait."""
    masha.move(room, {"type": "strike"})
    stored = Room.objects.get(id=room)
    return stored.due_at - stored.asked_at


def answered(room):
    wait(room, seconds=1)
    assert question_for(read_table(room)).by_orders
    return follow_orders(room_id=room).move


@pytest.mark.parametrize(
    ("orders", "scene", "answer"),
    [
        ({"defend_from": 7}, {}, play("sands")),
        ({"defend_from": 8}, {}, PASS),
        ({}, {}, PASS),
        ({}, {"life": 7}, play("sands")),
        ({"defend_from": 1}, {"life": 1}, PASS),
        ({"defend_from": 1}, {"hand": ["honey"]}, PASS),
        ({"defend_from": 1}, {"hand": ["icy_waters"]}, play("icy_waters")),
        ({"defend_from": 1}, {"hand": ["icy_waters"], "successes": 1}, PASS),
        ({"defend_from": 1}, {"hand": ["icy_waters", "sands"], "life": 7}, play("sands")),
    ],
)
@pytest.mark.no_cluster
def test_whatever_they_do_takes_one_second_and_is_the_players_own_move(
    masha, duel, orders, scene, answer
):
    room = duel(orders, **scene)
    assert strike(masha, room) == timedelta(seconds=1)
    move = answered(room)
    assert (move.action, move.seat, move.by) == (answer, 1, "player")
    stored = Room.objects.get(id=room)
    assert (stored.rated, stored.stood_in, stored.seats.get(index=1).missed) == (True, False, 0)


def test_others_see_the_same_room_with_orders_as_without(masha, petya, stranger, duel):
    room = duel(None)
    strike(masha, room)

    def seen():
        revision = Room.objects.get(id=room).revision
        return revision, masha.look(room), stranger.look(room), masha.moves(room)

    before = seen()
    petya.ok("PUT", path(room), {"orders": {"defend_from": 1}})
    assert seen() == before
    assert masha.refused("GET", path(room)) == (403, "forbidden")
    assert stranger.refused("GET", path(room)) == (401, "no_player")
    assert answered(room).action == play("sands")


@pytest.mark.parametrize("hand", [["sands"], ["honey"]])
def test_a_great_strike_can_be_left_to_the_player_whatever_they_hold(masha, duel, hand):
    assert strike(masha, duel({"ask_from": 7}, hand)) == timedelta(days=1)
    assert strike(masha, duel({"ask_from": 8}, hand)) == timedelta(seconds=1)


def test_they_answer_only_strikes_and_the_clock_still_runs(masha, duel):
    room = duel({})
    strike(masha, room)
    answered(room)
    wait(room, hours=23)
    assert not question_for(read_table(room)).by_orders
    wait(room, hours=1)
    assert let_bot_decide(room).by == "clock"


def test_they_wait_out_a_pause_and_can_be_withdrawn_at_the_last_moment(masha, petya, duel):
    room = duel({"defend_from": 3})
    assert petya.ok("GET", path(room)) == {
        "orders": {"defend_from": 3, "ask_from": None, "allow_cards": False}
    }
    strike(masha, room)
    masha.ok("PUT", f"/rooms/{room}/pause")
    wait(room, minutes=1)
    with pytest.raises(Stale):
        follow_orders(room_id=room)
    masha.ok("DELETE", f"/rooms/{room}/pause")
    wait(room, seconds=1)
    assert question_for(read_table(room)).by_orders
    assert petya.ok("DELETE", path(room)) == petya.ok("GET", path(room)) == {"orders": None}
    with pytest.raises(Stale):
        follow_orders(room_id=room)


@pytest.mark.parametrize(
    "orders", [{"defend_from": 0}, {"ask_from": True}, {"ask_from": 1001}, {"card": "sands"}]
)
def test_bad_orders_are_refused_by_name_and_the_old_ones_stand(petya, duel, orders):
    room = duel({"defend_from": 3})
    refusal = petya.call("PUT", path(room), {"orders": orders})
    assert refusal.status_code == 422
    assert f"orders.{next(iter(orders))}" in refusal.json()["error"]["message"]
    assert petya.ok("GET", path(room))["orders"]["defend_from"] == 3


@pytest.mark.parametrize(("game", "clock"), [("duel", "live"), ("duel", "none"), ("hunt", "daily")])
def test_only_a_daily_duel_takes_them(masha, petya, game, clock):
    room = seated(masha, petya, game=game, clock=clock)
    assert "leave_orders" not in petya.look(room)["can"]
    assert petya.refused("PUT", path(room), {"orders": {}}) == (403, "forbidden")


def test_they_go_with_the_game_or_with_their_player(masha, petya, duel):
    first, _second = duel({}), duel({})
    masha.ok("POST", f"/rooms/{first}/resign", {"seat": 0})
    assert [each.seat.room_id for each in StandingOrders.expired()] == [first]
    petya.ok("DELETE", "/me")
    assert not StandingOrders.objects.exists()
