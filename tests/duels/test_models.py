import json
from random import Random

import pytest

from duels import apps, editions
from duels.models import Duel, Duelist
from games.models import Rating
from games.services.upkeep import close_idle_rooms
from tests.games.helpers import fix_dice, let_bot_decide, wait
from tests.support.guests import play_on, seated


def ratings():
    return dict(Rating.objects.values_list("player__name", "points"))


@pytest.mark.no_cluster
def test_the_models_are_true_after_every_move(masha):
    room = seated(masha, masha, game="duel", start=False)
    fix_dice(room, 5)
    last = masha.start(room)
    while last["status"] == "playing":
        move = {"seq": last["seq"], "action": Random(last["seq"]).choice(last["actions"])}
        last = masha.ok("POST", f"/rooms/{room}/moves", move)
        state = last["state"]
        columns = ("turn_number", "successes", "deck")
        assert Duel.objects.values(*columns).get() == {key: state[key] for key in columns}
        sheets = Duelist.objects.order_by("seat__index").values_list(
            "hero", "life", "cards", "air_bell"
        )
        assert list(sheets) == [
            (one["hero"], one["life"], one["cards"], bool(one["air_bell"]))
            for one in state["duelists"]
        ]
    assert Duelist.objects.filter(life=0).count() == 1
    summary = masha.ok("GET", f"/rooms/{room}/summary")
    events = [event for move in masha.moves(room) for event in move["events"]]
    assert summary["longest_run"]["event"]["successes"] == max(
        e.get("successes", 0) for e in events
    )
    forfeits = [event["damage"] for event in events if event["type"] == "forfeit"]
    assert summary["costliest_miss"]["event"]["damage"] == max(forfeits)
    assert [blow["event"]["damage"] for blow in summary["hardest_blows"]] == [
        max(e["damage"] for e in events if (e["type"], e.get("seat")) == ("hit", seat))
        for seat in (0, 1)
    ]
    assert summary["timeline"][-1] == {"seq": last["seq"], "life": [one[1] for one in sheets]}


def test_a_duel_between_two_people_is_rated(masha, petya, stranger):
    room = seated(masha, petya, game="duel", visibility="private")
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert ratings()["Петя"] > 1000 > ratings()["Masha"]
    board = stranger.request("GET", "/leaders").text
    assert board.index("Петя") < board.index("Masha")
    assert room not in board


@pytest.mark.parametrize("opponent", ["myself", "a bot"])
def test_a_duel_is_not_rated_against(masha, opponent):
    room = seated(masha, game="duel", start=False, first=1, clock="live")
    if opponent == "a bot":
        masha.sit(room, "tara", bot="easy")
    else:
        masha.sit(room, "tara")
    masha.start(room)
    if opponent != "myself":
        wait(room, seconds=61)
        let_bot_decide(room)
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert ratings() == {}


@pytest.mark.parametrize("timed_out", [0, 1])
@pytest.mark.no_cluster
def test_a_loss_always_costs_and_a_win_gains_only_if_no_bot_helped(masha, petya, timed_out):
    room = seated(masha, petya, game="duel", first=timed_out, clock="live")
    players = [masha, petya]
    while len(players[timed_out].look(room)["actions"]) < 2:
        play_on(room, players, 1)
    wait(room, seconds=61)
    assert let_bot_decide(room).seat == timed_out
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    lost, gained = masha.ok("GET", f"/rooms/{room}/summary")["rating_changes"]
    assert lost < 0
    assert gained == 0 if timed_out == 1 else gained > 0
    assert ratings() == {"Masha": 1000 + lost, "Петя": 1000 + gained}


def test_whoever_leaves_a_rated_duel_idle_loses_it(masha, petya):
    room = seated(masha, petya, game="duel", first=1)
    wait(room, days=22)
    close_idle_rooms()
    assert masha.look(room)["winner"] == 0
    assert ratings()["Masha"] > 1000 > ratings()["Петя"]


def test_a_loser_cannot_slip_out_of_a_rated_duel(masha, petya):
    room = seated(masha, petya, game="duel", clock="live")
    assert masha.refused("PUT", f"/rooms/{room}/seats/0/stand-in") == (403, "forbidden")
    wait(room, seconds=61)
    let_bot_decide(room)
    assert masha.refused("POST", f"/rooms/{room}/cancel") == (403, "forbidden")


@pytest.mark.parametrize("way", ["asking too", "sending a salt"])
def test_nobody_is_put_into_a_rated_rematch_without(masha, petya, way):
    old = seated(masha, petya, game="duel")
    petya.ok("POST", f"/rooms/{old}/resign", {"seat": 1})
    room = masha.ok("POST", f"/rooms/{old}/rematch")["id"]
    assert masha.refused("POST", f"/rooms/{room}/start") == (409, "too_few_players")
    if way == "asking too":
        petya.ok("POST", f"/rooms/{old}/rematch")
    else:
        petya.ok("PATCH", f"/rooms/{room}/seats/1", {"salt": "ab"})
    assert masha.start(room)["status"] == "playing"


def test_an_uploaded_edition_is_bounded_and_can_never_be_played(masha):
    room = masha.open("duel")
    masha.ok("POST", f"/rooms/{room}/cancel")
    record = masha.ok("GET", f"/rooms/{room}/record")
    record["setup"]["edition"]["hero_dice"]["oira"] = {"sword": 6}
    assert masha.refused("POST", "/records", record)[1] == "invalid"
    record["setup"]["edition"]["id"] = "home-made"
    imported = masha.ok("POST", "/records", record)["id"]
    assert masha.refused("POST", f"/rooms/{imported}/rematch") == (403, "forbidden")
    for card in record["setup"]["edition"]["deck"]:
        card["copies"] = 100
    assert "at most 200" in masha.call("POST", "/records", record).json()["error"]["message"]


def test_a_broken_edition_fails_the_start_up_check_with_its_entry(tmp_path, monkeypatch):
    assert apps.check_editions() == []
    broken = editions.default_edition()
    broken["hero_dice"]["tara"]["sword"] += 1
    (tmp_path / "home-made.json").write_text(json.dumps(broken))
    monkeypatch.setattr(editions.load_editions, "__defaults__", (tmp_path,))
    [error] = apps.check_editions()
    assert error.is_serious()
    assert error.msg == "home-made.json: hero_dice.tara: has 7 sides, not 6"
