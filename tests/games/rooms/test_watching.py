"""What a spectator is sent beside the position: public odds, and a game's highlights."""

import pytest

from games.reviews import highlights
from tests.support.guests import play_on, seated


def in_an_encounter(room, *guests):
    while not guests[0].look(room)["state"]["encounter"]:
        play_on(room, guests, moves=1, seed=guests[0].look(room)["seq"])
    return next(seen for guest in guests if (seen := guest.look(room))["actions"])


@pytest.mark.parametrize("pace", ["turns", "together"])
@pytest.mark.no_cluster
def test_a_spectator_has_the_odds_that_the_chooser_has(masha, petya, guest, pace):
    room = seated(masha, petya, pace=pace)
    own = in_an_encounter(room, masha, petya)
    faced = {"seat": own["to_act"], "actions": own["actions"], "odds": own["odds"]}
    assert faced in guest().look(room)["public_odds"]
    assert faced in guest().moves(room)[-1]["public_odds"]


def test_a_room_that_hides_odds_has_no_public_ones_until_its_end(masha, guest):
    room, spectator = seated(masha, odds=False), guest()
    seq = in_an_encounter(room, masha)["seq"]
    assert spectator.look(room)["public_odds"] == spectator.look(room, seq)["public_odds"] == []
    assert not any(move["public_odds"] for move in spectator.moves(room))
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert spectator.look(room, seq)["public_odds"]


def test_a_games_highlights_are_those_of_its_moves_page_by_page(masha, guest, monkeypatch):
    monkeypatch.setattr(highlights, "_MOVES_SEARCHED", 7)
    room, spectator = seated(masha, rounds=30), guest()
    play_on(room, [masha])
    found, page = [], {"until": 0, "more": True}
    while page["more"]:
        page = spectator.ok("GET", f"/rooms/{room}/highlights?after={page['until']}")
        found += page["highlights"]
    moves = spectator.moves(room)
    assert found == [{"seq": move["seq"], **each} for move in moves for each in move["highlights"]]
    assert (found[-1]["kind"], found[-1]["seq"]) == ("end", len(moves))
