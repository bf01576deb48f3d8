from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games import catalogue
from games.clubs.cups import MOST_ENTRANTS
from games.models import Player, Pulse, Rating, Room
from games.models.clubs import Match, SeasonScore, Side
from games.players.leaving import ban
from games.services.clock_steps import take_pulse
from games.services.rooms import close_room
from games.services.upkeep import Connected, close_idle_rooms, report_presence
from tests.games.clubs.helpers import Cup, come, resign
from tests.games.helpers import fix_dice, let_bot_decide, wait
from tests.support.toy.apps import ToyConfig


def ids(*players):
    return [player.id for player in players]


def test_a_knockout_is_seeded_by_rating_and_ends_with_a_champion_whom_the_club_remembers(company):
    a, b, c, d, e = players = company(5)
    Rating.objects.create(player_id=e.id, game="duel", mu=30, sigma=3, points=1800)
    cup = Cup(players)
    [first] = cup.look()["rounds"]
    assert [match["players"] for match in first] == [ids(e), ids(c, d), ids(a), ids(b)]
    assert [(m["room"], m["winner"]) for m in first if m["outcome"]] == [
        (None, each.id) for each in (e, a, b)
    ]
    cup.play(first[1], d)
    assert [match["players"] for match in cup.open_matches()] == [ids(e, d), ids(a, b)]
    # Whoever is out has nothing to withdraw from.
    c.ok("DELETE", f"/clubs/{cup.club['id']}/members/{c.id}")
    over = cup.finish()
    assert not any(entrant["withdrawn"] for entrant in over["entrants"])
    assert (over["status"], over["winner"], len(over["rounds"])) == ("finished", e.id, 3)
    assert [line["player"] for line in over["standings"]] == ids(e, a, b, d, c)
    club = a.ok("GET", f"/clubs/{cup.club['id']}")
    assert club["past_cups"]["cups"][0]["champion"]["id"] == e.id
    assert club["season"]["tables"]["duel"][0] == {
        "id": e.id,
        "name": "Игрок 5",
        "program": True,
        "played": 2,
        "won": 2,
    }


def test_a_match_keeps_its_seats_and_starts_when_all_have_sent_a_salt(company, masha):
    _, b, c = players = company(3)
    room = Cup(players).match_of(b)["room"]
    seen = b.look(room)
    assert [(s["player"], s["expected"]) for s in seen["seats"]] == [(b.id, True), (c.id, True)]
    assert [seat["character"] == "oira" for seat in seen["seats"]] == [False, True]
    assert (seen["host"], seen["visibility"], seen["can"]) == (None, "private", ["change_seat"])
    assert b.ok("PATCH", f"/rooms/{room}/seats/0", {"character": "levorgo"})["seats"][0]["expected"]
    assert come(c, room)["status"] == "waiting"
    assert c.refused("POST", f"/rooms/{room}/leave") == (409, "wrong_status")
    for route in ("POST /start", "POST /cancel", "PUT /host", "DELETE /seats/1"):
        method, path = route.split()
        assert c.refused(method, f"/rooms/{room}{path}") == (403, "forbidden"), route
    for body in ({"character": "oira"}, {"character": "oira", "bot": "easy"}):
        assert masha.refused("POST", f"/rooms/{room}/seats", body)[0] == 403
    begun = come(b, room)
    assert (begun["status"], begun["rated"], begun["options"]["clock"]) == (
        "playing",
        False,
        "live",
    )
    for route in ("PUT /pause", "POST /cancel", "PUT /host", "PUT /seats/1/stand-in"):
        method, path = route.split()
        assert c.refused(method, f"/rooms/{room}{path}") == (403, "forbidden"), route


def test_no_bot_moves_and_a_second_miss_in_a_row_forfeits(company):
    cup = Cup(company(3))
    [match] = cup.open_matches()
    room = match["room"]
    fix_dice(room, 1)
    cup.begin(match)
    seat = cup.organiser.look(room)["to_act"]
    late, other = (cup.players[match["players"][each]] for each in (seat, 1 - seat))

    def miss():
        wait(room, seconds=61)
        let_bot_decide(room)
        return late.look(room)

    warned = miss()
    assert (warned["seq"], warned["status"], warned["match"]["warned"]) == (1, "playing", [seat])
    late.move(room)
    while late.look(room)["to_act"] != seat:
        other.move(room)
    assert miss()["status"] == "playing"
    assert miss()["winner"] == 1 - seat
    assert [m["action"] for m in late.moves(room) if m["by"] != "player"] == [{"type": "resign"}]
    assert cup.look()["rounds"][0][1]["winner"] == other.id


def test_at_the_deadline_whoever_came_wins_unrated_and_a_game_plays_on(company):
    players = company(8)
    cup = Cup(players)
    one, two, _nobody, playing = cup.open_matches()
    come(players[7], one["room"])
    # These two are never there together, and the lower seed waits longer.
    for player, minutes in ((players[4], 30), (players[3], 5)):
        assert come(player, two["room"])["status"] == "waiting"
        Side.objects.filter(entrant__player_id=player.id).update(
            came_at=F("came_at") - timedelta(minutes=minutes)
        )
        report_presence(process="one", rooms={two["room"]: Connected([], 0, [player.id])})
        wait(two["room"], minutes=3)
    cup.begin(playing)
    [first] = cup.pass_deadline()["rounds"]
    assert [(match["outcome"], match["winner"]) for match in first] == [
        ("walkover", players[7].id),
        ("apart", players[4].id),
        ("nobody", None),
        (None, None),
    ]
    assert players[0].look(one["room"])["ending"] == "walkover"
    assert not Rating.objects.exists()


@pytest.mark.no_cluster
def test_the_best_of_three_has_a_room_for_each_game(company):
    _, b, c = players = company(3)
    cup = Cup(players, best_of_three=True)
    for winner in (c, b, c):
        [match] = cup.open_matches()
        assert match["players"] == ids(b, c)
        cup.play(match, winner)
    won = cup.look()["rounds"][0][1]
    assert (won["winner"], [s["wins"] for s in won["sides"]], len(won["games"])) == (
        c.id,
        [1, 2],
        3,
    )
    assert b.look(won["games"][0])["match"]["next"] == won["room"]
    for _ in range(2):
        cup.play(*cup.open_matches(), c)
    assert cup.look()["winner"] == c.id


@pytest.mark.no_cluster
def test_a_league_of_the_third_game(company, monkeypatch):
    monkeypatch.setattr(catalogue, "_games", dict(catalogue._games))
    ToyConfig.ready(None)
    cup = Cup(company(3), "race", "league")
    points = dict.fromkeys(cup.players, 0)
    while matches := cup.open_matches():
        [match] = matches
        points[match["players"][cup.play_out(match)["winner"]]] += 1
    over = cup.look()
    assert {line["player"]: line["points"] for line in over["standings"]} == points
    assert (len(over["rounds"]), points[over["winner"]]) == (3, max(points.values()))


def test_hunters_play_at_tables_without_whoever_did_not_come(company):
    cup = Cup(company(8), "hunt", options={"rounds": 2})
    whole, short = cup.open_matches()
    fix_dice(whole["room"], 1)
    last = cup.play_out(whole)
    hunters = last["state"]["hunters"]
    best = sorted(range(4), key=lambda seat: (-hunters[seat]["points"], -hunters[seat]["life"]))
    absent, *present = (cup.players[each] for each in short["players"])
    for player in present:
        come(player, short["room"])
    cup.pass_deadline()
    seats = absent.look(short["room"])["seats"]
    assert [seat["player"] for seat in seats] == ids(*present)
    for player in present[:2]:
        resign(player, short["room"])
    [final] = cup.open_matches()
    assert set(final["players"]) == {present[2].id, *(whole["players"][seat] for seat in best[:2])}
    assert cup.finish()["winner"] == final["players"][0]


@pytest.mark.no_cluster
def test_a_league_of_hunts_has_three_rounds_and_points_for_places(company):
    over = Cup(company(3), "hunt", "league").finish()
    assert [[len(match["players"]) for match in each] for each in over["rounds"]] == [[3]] * 3
    assert [line["points"] for line in over["standings"]] == [18, 0, 0]
    for (match,) in over["rounds"]:
        assert [side["points"] for side in match["sides"]] == [6, 0, 0]


@pytest.mark.parametrize(
    ("going", "format", "begun"),
    [
        ("withdraws", "knockout", False),
        ("leaves", "knockout", True),
        ("is banned", "league", False),
        ("is deleted", "league", True),
        ("is deleted", "knockout", False),
    ],
)
@pytest.mark.no_cluster
def test_nobody_who_goes_blocks_a_cup(company, format, begun, going):
    a, b, c, _ = players = company(4)
    cup = Cup(players, format=format)
    if begun:
        cup.begin(cup.match_of(b))
    if going == "is banned":
        ban(player=Player.objects.get(id=b.id))
    else:
        club = f"/clubs/{cup.club['id']}"
        paths = {"withdraws": f"{cup.path}/entrants/{b.id}", "leaves": f"{club}/members/{b.id}"}
        b.ok("DELETE", paths.get(going, "/me"))
    match = cup.match_of(c)
    assert (match["winner"], match["outcome"]) == (c.id, "played" if begun else "withdrawal")
    assert SeasonScore.objects.filter(player_id=c.id, won=1).exists() == begun
    assert cup.finish()["winner"] == a.id


def test_a_cup_that_all_have_left_ends_with_no_champion(company):
    players = company(3)
    cup = Cup(players, format="league")
    for player in players:
        player.call("DELETE", f"{cup.path}/entrants/{player.id}")
    assert (cup.look()["status"], cup.look()["rounds_ahead"]) == ("finished", [])


def test_an_organiser_extends_a_round_and_decides_a_match_in_sight_of_all(company):
    a, b, c, d = players = company(4)
    cup = Cup(players)
    before = Match.objects.values_list("deadline", flat=True)[0]
    a.ok("POST", f"{cup.path}/extension", {"hours": 2})
    assert a.refused("POST", f"{cup.path}/extension", {"hours": 720}) == (422, "invalid")
    Match.objects.update(due_at=timezone.now())
    assert [match["extended"] for match in cup.open_matches()] == [2, 2]
    assert {*Match.objects.values_list("due_at", flat=True)} == {before + timedelta(hours=2)}
    match = cup.match_of(b)
    cup.begin(match)
    deciding = f"{cup.path}/matches/{match['id']}/winner"
    assert a.refused("POST", deciding, {"player": d.id}) == (422, "invalid")
    a.ok("POST", deciding, {"player": c.id})
    assert a.refused("POST", deciding, {"player": b.id}) == (409, "wrong_status")
    ruled = cup.match_of(b)
    assert (ruled["winner"], ruled["outcome"], ruled["decided_by"]["id"]) == (
        c.id,
        "organiser",
        a.id,
    )
    assert b.look(match["room"])["ending"] == "awarded"
    assert not Rating.objects.exists()


@pytest.mark.no_cluster
def test_downtime_and_the_idle_rule_cost_a_match_nothing_and_a_closed_room_blocks_nothing(company):
    cup = Cup(company(3), hours=700)
    [match] = cup.open_matches()
    wait(match["room"], days=4)
    close_idle_rooms()
    Pulse.objects.create(id=1, time=timezone.now() - timedelta(hours=1))
    Match.objects.exclude(due_at=None).update(deadline=timezone.now(), due_at=timezone.now())
    take_pulse()
    assert cup.open_matches()[0]["room"] == match["room"]
    close_room(room_id=match["room"])
    assert cup.open_matches()[0]["room"] != match["room"]
    assert cup.finish()["status"] == "finished"


def test_what_a_cup_refuses(company, monkeypatch):
    monkeypatch.setitem(MOST_ENTRANTS, "league", 3)
    a, _, _, late = players = company(4)
    small = Cup(players[:2], start=False)
    assert a.refused("POST", f"{small.path}/start") == (409, "too_few_players")
    body = {"name": "Cup", "game": "hunt", "format": "league", "hours": 1}
    for wrong in (
        {"hours": 0.001},
        {"hours": 721},
        {"name": " "},
        {"game": "chess"},
        {"format": "swiss"},
        {"best_of_three": True},
        {"options": {"clock": "none"}},
        {"options": {"map": "nowhere"}},
    ):
        assert a.refused("POST", f"/clubs/{small.club['id']}/cups", body | wrong)[0] == 422, wrong
    full = Cup(players[:3], format="league", start=False)
    late.ok("POST", f"/clubs/{full.club['id']}/members", {"invite": full.club["invite"]})
    entering = ("POST", f"{full.path}/entrants", {"character": "oira"})
    assert late.refused(*entering) == (409, "room_full")
    assert a.refused(*entering[:2], {"character": "knight"}) == (422, "invalid")
    a.ok("POST", f"{full.path}/start")
    assert (
        late.refused(*entering) == a.refused("POST", f"{full.path}/start") == (409, "wrong_status")
    )
    a.ok("DELETE", full.path)
    assert {*Room.objects.values_list("ending", flat=True)} == {"cancelled"}
