"""Standings and reviews, from a real server's jobs."""

import pytest

from tests.support.guests import play_on, seated
from tests.support.prepared import ROOT
from tests.support.server import eventually
from tests.system.test_secrets import SECRET, deal

WOODS = {"name": "Woods", "rows": [["city", "brush", "forest"]]}


def review_of(guest, room):
    def answered():
        answer = guest.call("GET", f"/rooms/{room}/review")
        assert answer.status_code == 200 or answer.headers["Retry-After"]
        return answer.status_code == 200 and answer.json()

    return eventually(answered, "the review")


def standings_of(guest, room):
    found, more = [], True
    while more:
        page = guest.ok("GET", f"/rooms/{room}/standings?after={len(found)}")
        assert not page["pending"]
        found, more = found + page["standings"], page["more"]
    return found


def check_review(guest, room):
    """All that holds of any game's."""
    review, moves = review_of(guest, room), guest.moves(room)
    best, sign = (min, 1) if review["unit"] == "turns" else (max, -1)
    for decision in review["decisions"]:
        move, choices = moves[decision["seq"] - 1], decision["choices"]
        [taken] = [each["worth"] for each in choices if each["action"] == move["action"]]
        assert (decision["seat"], len(choices) > 1) == (move["seat"], True)
        lost = sign * (taken - best(each["worth"] for each in choices))
        assert decision["cost"] == pytest.approx(lost, abs=1e-5)
    for seat in review["seats"]:
        costs = [each["cost"] for each in review["decisions"] if each["seat"] == seat["seat"]]
        assert seat["play"] == pytest.approx(sign * sum(costs), abs=1e-3)
        parts = [seat[part] for part in ("start", "play", "others", "luck")]
        assert sum(parts) == pytest.approx(seat["end"], abs=1e-4)
        assert all(each["cost"] > each["margin"] for each in seat["mistakes"])
    standings = standings_of(guest, room)
    assert [each["seq"] for each in standings] == [move["seq"] for move in moves]
    assert standings[0]["standing"][0] == review["seats"][0]["start"]
    return review, standings


def test_a_duel_is_reviewed_once_it_is_over_and_counts_on_a_profile(guest):
    masha, petya = guest("Masha"), guest("Petya")
    room = seated(masha, petya, game="duel")
    assert masha.refused("GET", f"/rooms/{room}/review") == (409, "wrong_status")
    winner = play_on(room, [masha, petya])["winner"]
    review, standings = check_review(guest(), room)
    ends = [int(seat == winner) for seat in (0, 1)]
    assert [seat["end"] for seat in review["seats"]] == standings[-1]["standing"] == ends
    assert review["seats"][0]["others"] == pytest.approx(-review["seats"][1]["play"], abs=1e-3)
    assert f'"progress":[{{"room":"{room}"' in guest().request("GET", f"/players/{masha.id}").text


@pytest.mark.no_cluster
def test_a_lone_hunt_is_judged_in_turns_and_tells_its_player_their_best(guest):
    masha = guest("Masha")
    woods, turns = masha.ok("POST", "/maps", WOODS)["id"], []
    for _ in range(2):
        room = seated(masha, map=woods, tracking=9)
        play_on(room, [masha])
        review, standings = check_review(masha, room)
        kinds = [event["type"] for move in masha.moves(room) for event in move["events"]]
        turns.append(kinds.count("turn") + kinds.count("turn_missed"))
        [seat] = review["seats"]
        assert (review["unit"], seat["end"], seat["others"]) == ("turns", turns[-1], 0)
        assert (review["your_best"], standings[-1]["standing"]) == (min(turns), [0])
    assert review_of(guest("Olya"), room)["your_best"] is None


@pytest.mark.no_cluster
def test_a_latecomer_and_a_resignation_are_no_luck(guest):
    masha, petya = guest("Masha"), guest("Petya")
    room = seated(masha, map=masha.ok("POST", "/maps", WOODS)["id"], tracking=9)
    petya.ok("POST", f"/rooms/{room}/knocks", {"character": "amazon"})
    masha.ok("POST", f"/rooms/{room}/knocks/{petya.id}")
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    petya.ok("POST", f"/rooms/{room}/cancel")
    review, _ = check_review(masha, room)
    assert review["unit"] == "chance"
    assert [(seat["start"], seat["luck"], seat["end"]) for seat in review["seats"]] == [
        (1, 0, 0),
        (0, 0, 0),
    ]


@pytest.mark.no_cluster
@pytest.mark.parametrize("name", ["duel-strike", "duel-resigned", "hunt-unicorn", "hunt-tie"])
def test_a_record_of_the_first_release_is_reviewed(guest, name):
    masha = guest("Masha")
    room = masha.ok("POST", "/records", (ROOT / f"tests/games/records/{name}.json").read_bytes())
    review, _ = check_review(masha, room["id"])
    if review["unit"] == "chance":
        assert [seat["end"] for seat in review["seats"]] == [
            seat["seat"] == room["winner"] for seat in room["seats"]
        ]


def test_the_live_standing_follows_its_move_and_knows_no_hidden_card(server, guest):
    masha, petya, pushed = guest("Masha"), guest("Petya"), []
    for hands in (("sands", "bat"), ("kutakh", "honey")):
        room = seated(masha, petya, game="duel", first=0, start=False)
        server.fix_dice(room, SECRET)
        masha.start(room)
        deal(server, room, hands, sorted)
        with masha.listen(room) as socket:
            masha.move(room, {"type": "roll"})
            while (heard := socket.next("move", "standing"))["seq"] == 1:
                pass
            assert heard["type"] == "move"
            pushed.append(socket.until("standing", lambda each: each["seq"] > 1))
        path = f"/rooms/{room}/standings?after=1"
        [stored] = eventually(lambda path=path: masha.ok("GET", path)["standings"])
        assert pushed[-1] == {"type": "standing", "unit": "chance", **stored}
    assert pushed[0] == pushed[1]


def test_a_room_that_hides_its_odds_hides_its_standings_until_the_end(guest):
    masha, petya = guest("Masha"), guest("Petya")
    room = seated(masha, petya, game="duel", odds=False)
    assert masha.refused("GET", f"/rooms/{room}/standings") == (403, "forbidden")
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert check_review(masha, room)[1][-1]["standing"] == [0, 1]


def test_a_very_long_game_is_refused_with_the_limit(server, guest):
    masha = guest("Masha")
    room = seated(masha, visibility="private")
    masha.ok("POST", f"/rooms/{room}/cancel")
    server.sql("UPDATE games_room SET seq = 5001 WHERE id = %s", room)
    refusal = masha.call("GET", f"/rooms/{room}/review")
    assert (refusal.status_code, "5000" in refusal.json()["error"]["message"]) == (413, True)
