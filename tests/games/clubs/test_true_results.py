"""A title, a win or a rating goes only to whoever earned it, and a club's games stay its own."""

from importlib import import_module

import pytest
from django.apps import apps

from games.clubs.calls import calls_of, stay_within_call
from games.models import Move, Player, Rating, Room, Seat, Tally
from games.models.clubs import Cup as StoredCup
from games.models.clubs import Side
from games.services.rooms import close_room
from games.services.upkeep import Connected, report_presence
from tests.games.clubs.helpers import Cup, club_duel, come, found, resign
from tests.games.helpers import fix_dice, let_bot_decide, wait
from tests.support.guests import play_on

upgrade = import_module("games.migrations.0011_true_results")


def season(reader, club, game):
    lines = reader.ok("GET", f"/clubs/{club['id']}")["season"]["tables"][game]
    return {line["id"]: (line["won"], line["played"]) for line in lines}


def lapse(cup):
    while cup.open_matches():
        cup.pass_deadline()
    return cup.look()


def public_duel(winner, loser):
    room = winner.ok("POST", "/rooms", {"game": "duel"})["id"]
    winner.sit(room, "oira")
    loser.sit(room, "levorgo")
    winner.start(room)
    resign(loser, room)
    return room


@pytest.mark.parametrize("game", ["duel", "hunt"])
@pytest.mark.parametrize("format", ["league", "knockout"])
def test_a_cup_to_which_nobody_comes_has_no_champion(company, game, format):
    over = lapse(Cup(company(3), game, format))
    assert (over["status"], over["champion"], over["champion_seed"]) == ("finished", None, None)
    assert {(line["played"], line["won"], line["points"]) for line in over["standings"]} == {
        (0, 0, 0)
    }


@pytest.mark.parametrize(
    ("game", "count"),
    [("duel", 4), pytest.param("duel", 8, marks=pytest.mark.no_cluster), ("hunt", 8)],
)
@pytest.mark.parametrize("format", ["league", "knockout"])
def test_whoever_came_once_and_lost_is_above_all_who_never_came(company, game, count, format):
    cup = Cup(company(count), game, format)
    match = cup.open_matches()[-1]
    cup.play(match)
    over = lapse(cup)
    came = len(match["players"])
    assert {line["player"] for line in over["standings"][:came]} == set(match["players"])
    assert [line["played"] for line in over["standings"]] == [1] * came + [0] * (count - came)
    assert over["winner"] == match["players"][0]


def test_others_withdrawing_crown_nobody_who_never_came(company):
    a, b, c = players = company(3)
    cup = Cup(players, format="league")
    cup.play(cup.match_of(b), b)
    cup.look()
    b.ok("DELETE", f"{cup.path}/entrants/{b.id}")
    over = lapse(cup)
    assert [(line["player"], line["points"]) for line in over["standings"]] == [
        (c.id, 0),
        (b.id, 1),
        (a.id, 1),
    ]
    assert over["winner"] is None


def test_a_best_of_three_that_is_level_when_both_stay_away_goes_to_neither(company):
    _, b, c = players = company(3)
    cup = Cup(players, best_of_three=True)
    for winner in (b, c):
        cup.play(*cup.open_matches(), winner)
    over = lapse(cup)
    assert (over["rounds"][0][1]["winner"], over["status"], over["winner"]) == (
        None,
        "finished",
        None,
    )


def test_a_walkover_names_its_winner_who_keeps_the_title_without_an_account(company):
    a, b, c = players = company(3)
    cup = Cup(players)
    room = cup.match_of(c)["room"]
    come(c, room)
    assert [side["here"] for side in cup.match_of(c)["sides"]] == [False, True]
    cup.pass_deadline()
    match = b.look(room)["match"]
    assert (match["outcome"], match["winner"]) == ("walkover", {"id": c.id, "name": "Игрок 3"})
    cup.play(*cup.open_matches(), c)
    assert cup.look()["winner"] == c.id
    c.ok("DELETE", "/me")
    over = a.ok("GET", cup.path)
    assert (over["champion"], over["champion_seed"]) == (None, 3)
    assert [line["played"] for line in over["standings"]] == [1, 1, 0]


def test_a_game_that_the_operator_closes_is_played_again(company):
    cup = Cup(company(3))
    [match] = cup.open_matches()
    cup.begin(match)
    close_room(room_id=match["room"])
    [again] = cup.open_matches()
    assert (again["id"], again["status"], len(again["rooms"])) == (match["id"], "waiting", 2)


def test_the_last_hunter_left_in_a_cup_has_the_win_and_the_record_stays_true(company):
    a, b, c = players = company(3)
    cup = Cup(players, "hunt")
    [match] = cup.open_matches()
    cup.play(match, c)
    room = match["room"]
    assert c.refused("POST", f"/rooms/{room}/leave") == (409, "wrong_status")
    seen = c.look(room)
    assert (seen["status"], seen["ending"], seen["winner"]) == ("finished", "awarded", 2)
    assert cup.look()["winner"] == c.id
    assert season(a, cup.club, "hunt") == {a.id: (0, 1), b.id: (0, 1), c.id: (1, 1)}
    assert [*Tally.objects.filter(won=1).values_list("player", flat=True)] == [c.id]
    record = c.ok("GET", f"/rooms/{room}/record")
    assert (record["status"], record["winner"]) == ("abandoned", None)
    c.ok("POST", "/records", record)


def club_hunt(club, *seats):
    """Its first seat is to win, since all the others resign."""
    host = seats[0][0]
    body = {"game": "hunt", "club": club["id"], "options": {"rounds": 2}}
    room = host.ok("POST", "/rooms", body)["id"]
    for player, name in seats:
        player.ok("POST", f"/rooms/{room}/seats", {"character": "amazon", "name": name})
    fix_dice(room, 1)
    host.start(room)
    return room


@pytest.mark.parametrize("name", ["Бабушка", ""])
@pytest.mark.no_cluster
def test_a_friend_at_a_members_screen_wins_nothing_for_them(masha, petya, name):
    club = found(masha, petya)
    room = club_hunt(club, (masha, ""), (masha, name), (petya, ""))
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    resign(petya, room)
    assert play_on(room, [masha])["winner"] == 1
    assert season(masha, club, "hunt") == {masha.id: (0, 1), petya.id: (0, 1)}
    assert {*Tally.objects.values_list("played", "won")} == {(1, 0)}
    assert masha.ok("GET", f"/clubs/{club['id']}/members/{masha.id}/rivals")["rivals"] == []
    assert b"Won on points" not in masha.request("GET", f"/players/{masha.id}/hall").content


@pytest.mark.no_cluster
def test_a_hunt_that_a_bot_played_for_a_member_is_not_their_win(masha, petya):
    club = found(masha, petya)
    room = club_hunt(club, (masha, ""), (petya, ""))
    resign(petya, room)
    masha.ok("PUT", f"/rooms/{room}/seats/0/stand-in")
    while masha.look(room)["status"] == "playing":
        wait(room, minutes=1)
        let_bot_decide(room)
    assert masha.look(room)["winner"] == 0
    assert season(masha, club, "hunt") == {masha.id: (0, 1), petya.id: (0, 1)}


@pytest.mark.parametrize("going", ["is deleted", "leaves", "is removed"])
@pytest.mark.parametrize("game", ["duel", "hunt"])
@pytest.mark.no_cluster
def test_a_win_counts_though_its_loser_has_gone(masha, petya, going, game):
    club = found(masha, petya)
    if game == "duel":
        room = club_duel(club, masha, petya, finish=False)
    else:
        room = club_hunt(club, (masha, ""), (petya, ""))
    if going == "is deleted":
        petya.ok("DELETE", "/me")
    else:
        remover = petya if going == "leaves" else masha
        remover.ok("DELETE", f"/clubs/{club['id']}/members/{petya.id}")
        resign(petya, room)
    play_on(room, [masha])
    assert season(masha, club, game) == {masha.id: (1, 1)}


@pytest.mark.no_cluster
def test_a_clubs_games_leave_no_public_trace(company, stranger):
    a, b, _ = players = company(3)
    Player.objects.update(is_program=False)
    pages = ("/leaders", "/hall", f"/players/{a.id}/hall", "/api/v1/rooms")
    cup = Cup(players)
    cup.finish()
    Cup(players, "hunt", club=cup.club).finish()
    room = club_duel(cup.club, a, b, finish=False)
    # Its players are equals all the same.
    assert not {"cancel", "hand_over"} & {*a.look(room)["can"]}
    resign(b, room)
    rematch = a.ok("POST", f"/rooms/{room}/rematch")["id"]
    a.ok("DELETE", f"/clubs/{cup.club['id']}")
    b.ok("POST", f"/rooms/{room}/rematch")
    a.start(rematch)
    resign(b, rematch)
    assert not Room.objects.filter(rated=True).exists()
    for page in pages:
        assert not any(word in stranger.request("GET", page).text for word in ("Игрок 2", room))
    profile = stranger.request("GET", f"/players/{a.id}").text
    assert '{"results":[],"rooms":[],"next":null,"progress":[]}' in profile
    assert not Rating.objects.exists()


def test_an_upgrade_takes_clubs_duels_out_of_the_ratings(company):
    players = company(10)
    club = found(*players[:3])
    # The same public games twice, and among the first five a club's too, as release 2 rated them.
    for a, b, c, d, e in (players[:5], players[5:]):
        public_duel(d, a)
        if a is players[0]:
            for pair in ((a, b), (c, a)):
                Room.objects.filter(id=public_duel(*pair)).update(club=club["id"])
        public_duel(a, d)
        public_duel(e, d)
        public_duel(e, b)

    def figures(group):
        ratings = Rating.objects.values_list("mu", "sigma", "points", "played")
        changes = Seat.objects.exclude(rating_change=None).values_list("rating_change", flat=True)
        return [
            ([*ratings.filter(player=each.id)], [*changes.filter(player=each.id).order_by("id")])
            for each in group
        ]

    without_the_club = figures(players[5:])
    assert figures(players[:5]) != without_the_club
    upgrade.unrate_clubs_games(apps, None)
    assert figures(players[:5]) == figures(players[5:]) == without_the_club
    assert not Room.objects.filter(club=club["id"], rated=True).exists()


def test_an_upgrade_keeps_only_champions_who_came(company):
    players = company(3)
    played, empty = Cup(players, best_of_three=True), Cup(players)
    while matches := played.open_matches():
        played.play(*matches)
    lapse(empty)
    true_sides = {*Side.objects.values_list("id", "played")}
    StoredCup.objects.update(champion=players[0].id)
    Side.objects.update(played=False)
    upgrade.note_who_began(apps, None)
    upgrade.uncrown_the_absent(apps, None)
    assert {*Side.objects.values_list("id", "played")} == true_sides
    assert [cup.look()["winner"] for cup in (played, empty)] == [players[0].id, None]


@pytest.mark.parametrize("forced", [True, False])
def test_only_a_choice_that_the_clock_made_voids_a_winners_gain(masha, petya, forced):
    room = masha.ok("POST", "/rooms", {"game": "duel", "options": {"clock": "live"}})["id"]
    players = [masha, petya]
    masha.sit(room, "oira")
    petya.sit(room, "levorgo")
    fix_dice(room, 1)
    masha.start(room)
    while True:
        seat = masha.look(room)["to_act"]
        if (len(players[seat].look(room)["actions"]) == 1) == forced:
            break
        play_on(room, players, 1)
    wait(room, seconds=61)
    assert let_bot_decide(room).by == Move.By.CLOCK
    resign(players[1 - seat], room)
    assert (Seat.objects.get(room=room, index=seat).rating_change > 0) == forced


def test_namesakes_are_told_apart_in_every_list(guest, stranger):
    a, b, c = players = [guest(name) for name in ("Маша", "Mашa ", "Петя")]
    marks = [f"#{a.id}", f"#{b.id}", None]
    cup = Cup(players, "hunt")
    room = cup.match_of(a)["room"]
    over = cup.finish()
    club = a.ok("GET", f"/clubs/{cup.club['id']}")
    lists = (over["entrants"], club["members"], club["season"]["tables"]["hunt"])
    for people in (*lists, a.look(room)["seats"]):
        assert [each.get("mark") for each in people] == marks
    rivals = c.ok("GET", f"/clubs/{club['id']}/members/{c.id}/rivals")["rivals"]
    for first in (over["champion"], a.look(room)["match"]["winner"], rivals[0]):
        assert first["mark"] == marks[0]
    shared = club_hunt(club, (c, ""), (c, ""), (c, "Оля"))
    assert [seat.get("mark") for seat in c.look(shared)["seats"]] == [None, "2", None]
    public_duel(a, b)
    assert all(mark in stranger.request("GET", "/leaders").text for mark in marks[:2])


def test_whoever_is_shut_out_is_told_why_and_what_to_do(masha, petya, stranger):
    cup = Cup([masha, petya], start=False)
    path, invite = f"/clubs/{cup.club['id']}", cup.club["invite"]
    masha.ok("DELETE", f"{path}/members/{petya.id}")
    for page in (path, cup.path):
        assert f"/account?next={page}#sign-in" in stranger.request("GET", page).text
        assert "An organiser removed you" in petya.request("GET", page).text
        seen = petya.ok("GET", f"{page}?invite={invite}")
        assert (seen["removed"], seen["can"]) == (True, [])
    assert masha.ok("POST", f"{path}/invite")["invite"] == cup.look()["invite"] != invite


def test_whoever_waits_on_another_page_is_still_there_when_the_opponent_comes(company):
    _, b, c = players = company(3)
    room = Cup(players).match_of(b)["room"]
    come(b, room)
    assert [(each["here"], each["awaited"]) for each in calls_of(c.id)] == [(False, True)]
    report_presence(process="one", rooms={room: Connected([], 0, [b.id])})
    wait(room, minutes=5)
    stay_within_call(b.id, calls_of(b.id))
    come(c, room)
    assert [(each["room"], each["status"]) for each in calls_of(b.id)] == [(room, "playing")]


@pytest.mark.parametrize("comes", [True, False])
@pytest.mark.parametrize("other_half", ["withdraws", "stays away"])
@pytest.mark.no_cluster
def test_a_bye_costs_no_title_that_its_holder_comes_for(guest, other_half, comes):
    first, second, third = (guest(name) for name in "ABC")
    cup = Cup([first, second, third])
    if other_half == "withdraws":
        cup.play(cup.match_of(second), second)
        cup.look()
        second.ok("DELETE", f"{cup.path}/entrants/{second.id}")
    else:
        cup.pass_deadline()
    [final] = cup.open_matches()
    if comes:
        come(first, final["room"])
    over = cup.look() if comes else cup.pass_deadline()
    assert (over["status"], over["winner"]) == ("finished", first.id if comes else None)
