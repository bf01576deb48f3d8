"""The chase: the marked hex, rides, and the Unicorn's choice at the round's end."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from games.rules.ruleset import IllegalActionError
from hunts.rules.chase import chances_to_lead
from tests.hunts.rulebook import (
    FIGHT,
    LEADER,
    LOSE,
    ROAD,
    WIN,
    amazon,
    by,
    chase,
    go,
    hunt_on,
    join,
    knight,
    new_hunter,
    play,
    resign,
    walk,
)

NOTHING, TRACKS, ROBBER = [1], [6], [6]
ROLL_OFF = {"type": "roll_off"}
PACES = pytest.mark.parametrize("pace", ["turns", "together"])


def reach(hunt, seat):
    return {action["to"] for action in by(seat, hunt).actions}


def leader_of(hunt):
    return hunt.state.leader


@PACES
def test_a_round_that_begins_with_the_unicorn_led_marks_its_hex(pace):
    hunt = hunt_on(ROAD, amazon(at="F1"), amazon(), pace=pace, renown=True, chase=True)
    hunt = go(hunt, 0, "G1", [6, 6, 6])
    assert (hunt.shown["chase"], reach(hunt, 1)) == (None, {"B1"})
    hunt = go(hunt, 1, "B1", NOTHING)
    assert hunt.shown["chase"] == {"marked": "G1", "on_heels": []}
    assert [each["type"] for each in hunt.events][3:5] == ["marked", "turn"]


def test_without_the_chase_nothing_is_marked():
    hunt = go(hunt_on(ROAD, LEADER, renown=True), 0, "D1", NOTHING)
    assert (hunt.shown["chase"], hunt.shown["pursuit"]) == (None, None)


def test_the_others_may_ride_to_any_of_18_hexes_and_the_leader_walks():
    board = "\n".join(["city forest field field field", *["field " * 5] * 4])
    hunt = chase(amazon(at="C3", unicorn=True), knight(at="C3"), amazon(at="C3"), board=board)
    assert [len(reach(hunt, seat)) for seat in range(3)] == [6, 18, 19]
    assert reach(hunt, 2) - reach(hunt, 1) == {"C3"}


def test_a_ride_does_not_jump_a_gap():
    board = "city . forest\nfield field field"
    hunt = chase(amazon(at="C1", unicorn=True), amazon(), board=board)
    assert reach(hunt, 1) == {"A2", "B2"}


def test_a_ride_meets_only_what_is_on_the_last_hex():
    hunt = go(chase(LEADER, amazon(at="H1")), 1, "F1", NOTHING)
    [walked], [met] = hunt.told("walked"), hunt.told("met")
    assert (walked["from"], walked["via"], walked["to"], met["terrain"]) == (
        "H1",
        "G1",
        "F1",
        "brush",
    )


@pytest.mark.parametrize(
    "pursuer", [amazon(at="G1"), knight(at="E1", maiden=True), knight(at="F1", points=50)]
)
def test_one_who_could_capture_it_meets_nothing_on_the_marked_hex_and_is_on_its_heels(pursuer):
    hunt = chase(LEADER, pursuer)
    assert by(1, hunt).odds(walk("E1")) == {"harm": 0, "tracks": 0, "finds": 0, "on_heels": True}
    hunt = go(hunt, 1, "E1")
    assert [each["type"] for each in hunt.events] == ["walked", "on_heels"]
    assert hunt.shown["chase"] == {"marked": "E1", "on_heels": [1]}


def test_anyone_else_meets_what_is_there():
    hunt = go(go(chase(LEADER, knight(at="G1")), 1, "E1", NOTHING), 0, "D1", NOTHING)
    assert hunt.shown["chase"] == {"marked": "D1", "on_heels": []}


@PACES
def test_a_turn_missed_there_counts_as_staying(pace):
    hunt = chase(LEADER, amazon(at="E1"), knight(at="E1"), delayed=[1, 2], pace=pace)
    assert hunt.shown["chase"]["on_heels"] == [1]
    assert leader_of(go(hunt, 0, "D1", [*NOTHING, 1, 6])) == 1


@PACES
@pytest.mark.parametrize(
    ("points", "dice", "leader"),
    [(0, [3, 4], 0), (0, [3, 5], 1), (12, [3, 2], 0), (12, [3, 3], 1)],
    ids=["a tie", "more", "a tie by Renown", "more by Renown"],
)
def test_the_highest_leads_it_on_from_where_they_stand_and_its_leader_keeps_it_on_a_tie(
    pace, points, dice, leader
):
    hunt = go(chase(LEADER, amazon(at="G1", points=points), pace=pace), 0, "D1", NOTHING)
    hunt = go(hunt, 1, "E1", dice)
    [told] = hunt.told("unicorn_taken" if leader else "unicorn_kept")
    assert told["seat"] == leader_of(hunt) == leader
    assert hunt.shown["chase"] == {"marked": ["D1", "E1"][leader], "on_heels": []}
    assert [(each.life, each.points) for each in hunt.hunters] == [(4, 0), (4, points)]


def test_only_the_tied_throw_again():
    hunt = chase(LEADER, amazon(at="F1"), amazon(at="F1"), amazon(at="F1"))
    for seat in (3, 1, 2):
        hunt = go(hunt, seat, "E1")
    hunt = go(hunt, 0, "D1", [*NOTHING, 1, 6, 2, 6, 4, 4, 1, 2])
    volleys = [[each["seat"] for each in told["throwers"]] for told in hunt.told("unicorn_chooses")]
    assert (volleys, leader_of(hunt)) == ([[0, 1, 2, 3], [1, 3], [1, 3]], 3)
    held = hunt.rules.held_throws(hunt.state, hunt.events)
    assert [each["last"] - each["first"] + 1 for each in held] == [4, 2, 2]
    assert {hunt.events[each[end]]["type"] for each in held for end in ("first", "last")} == {"die"}
    assert [each["kind"] for each in hunt.rules.highlights(hunt.events)] == ["taken"]


@pytest.mark.parametrize("bonuses", [(1, 0), (3, 0, 2), (1, 6, 6), (2, 1, 1, 3), (7, 0)])
def test_the_chances_of_the_choice_are_those_of_every_throw(bonuses):
    def chances(seats, depth):
        found = Counter()
        for dice in product(range(1, 7), repeat=len(seats)):
            totals = [die + bonuses[seat] for die, seat in zip(dice, seats, strict=True)]
            found[
                tuple(n for n, each in zip(seats, totals, strict=True) if each == max(totals))
            ] += 1
        shares = Counter()
        for tied, ways in found.items():
            if tied[0] == 0 or len(tied) == 1:
                shares[tied[0]] += Fraction(ways, 6 ** len(seats))
            elif depth:
                for seat, share in chances(tied, depth - 1).items():
                    shares[seat] += share * Fraction(ways, 6 ** len(seats))
        return shares

    truth = chances(range(len(bonuses)), depth=9)
    assert chances_to_lead(bonuses) == pytest.approx(
        [truth[n] for n in range(len(bonuses))], abs=1e-6
    )


def test_reaching_the_city_wins_before_anyone_throws():
    hunt = go(go(chase(amazon(at="B1", unicorn=True), amazon(at="C1")), 1, "B1"), 0, "A1")
    assert (hunt.winner, hunt.shown["chase"]) == (0, None)


def test_if_it_runs_off_the_mark_the_rides_and_the_cold_tracks_last_and_nobody_throws():
    hunt = chase(replace(LEADER, strength=1), amazon(at="F1"), amazon(at="I1"))
    hunt = play(go(hunt, 0, "D1", ROBBER), FIGHT, LOSE)
    assert (leader_of(hunt), reach(hunt, 2)) == (None, {"G1", "H1", "J1", "K1"})
    assert by(2, hunt).odds(walk("G1"))["finds"] == 0
    hunt = go(hunt, 2, "G1", TRACKS)
    assert hunt.told("tracks_cold")
    hunt = go(hunt, 1, "E1")
    assert (hunt.state.round, hunt.shown["chase"], hunt.told("die")) == (3, None, [])


def test_a_new_hunter_rides_in_the_turn_that_they_set_out():
    hunt = play(by(1, chase(amazon(at="C1", unicorn=True), None)), new_hunter("amazon"))
    assert go(hunt, 1, "C1").shown["chase"]["on_heels"] == [1]


@pytest.mark.parametrize("dice", [[6, 1], [1, 6]])
def test_a_leaders_fight_is_held_however_the_choice_then_falls(dice):
    hunt = go(chase(replace(LEADER, strength=1), amazon(at="F1")), 1, "E1")
    hunt = play(go(hunt, 0, "D1", ROBBER), FIGHT, [*WIN, *dice])
    assert [each["kind"] for each in hunt.rules.held_throws(hunt.state, hunt.events)] == [
        "fight",
        "choice",
    ]


@PACES
def test_the_move_that_ends_a_round_throws_for_any_round_that_all_then_miss(pace):
    hunt = chase(amazon(at="F1", unicorn=True), amazon(at="F1"), delayed=[0], pace=pace)
    hunt = go(
        replace(hunt, state=replace(hunt.state, delayed=frozenset({0, 1}))), 1, "F1", [6, 1, 1, 6]
    )
    assert (len(hunt.told("unicorn_chooses")), hunt.state.round, leader_of(hunt)) == (2, 4, 1)


@PACES
@pytest.mark.parametrize(("warming", "over"), [(False, True), (True, False)])
def test_it_chooses_before_a_limit_on_rounds_is_checked(pace, warming, over):
    hunt = chase(LEADER, amazon(at="G1", points=1), pace=pace, rounds=2, warming=warming)
    hunt = go(go(hunt, 0, "D1", NOTHING), 1, "E1", [1, 6])
    assert (leader_of(hunt), hunt.winner) == (1, 1 if over else None)


def waiting_for_the_leaders_throw(pace):
    hunt = chase(LEADER, amazon(at="F1"), amazon(at="F1"), knight(), pace=pace)
    hunt = go(go(go(hunt, 0, "D1", NOTHING), 1, "E1"), 2, "E1")
    return resign(hunt, 3)


@PACES
def test_a_resignation_that_ends_the_round_leaves_the_throw_to_the_leader(pace):
    hunt = waiting_for_the_leaders_throw(pace)
    assert (hunt.waiting, hunt.actions, hunt.state.round) == ([0], [ROLL_OFF], 2)
    with pytest.raises(IllegalActionError):
        play(hunt, walk("C1"))
    hunt = play(hunt, ROLL_OFF, [1, 2, 6])
    assert (leader_of(hunt), hunt.state.round, hunt.waiting[0]) == (2, 3, 0)


@PACES
def test_while_that_throw_waits_more_may_resign_or_come(pace):
    hunt = waiting_for_the_leaders_throw(pace)
    assert (resign(hunt, 0).state.round, resign(hunt, 0).shown["chase"]) == (3, None)
    assert leader_of(play(resign(hunt, 1), ROLL_OFF, [1, 6])) == 2
    alone = resign(resign(hunt, 1), 2)
    assert (alone.state.round, alone.shown["chase"]["marked"], alone.offers) == (3, "D1", {"walk"})
    later = play(join(hunt, "amazon"), ROLL_OFF, [6, 1, 1])
    assert (later.state.round, later.waiting[0]) == (3, 0)


def test_the_table_is_shown_each_hunters_prospect_and_the_throw_as_it_would_be():
    pursuers = amazon(at="F1", points=6), amazon(at="G1"), amazon(), amazon(at="M1"), knight()
    shown = go(chase(LEADER, *pursuers), 1, "E1").shown
    assert [(each["prospect"], each["way"], each["rounds"]) for each in shown["pursuit"]] == [
        ("leads", [], None),
        ("on_heels", [], 0),
        ("in_reach", ["F1", "E1"], 0),
        ("cuts_off", ["B1", "C1", "D1"], 1),
        ("too_far", [f"{column}1" for column in "LKJIHGFEDC"], None),
        ("cannot_hold", [], None),
    ]
    assert shown["throwers"] == [
        {"seat": 0, "bonus": 1, "chance": 21 / 36},
        {"seat": 1, "bonus": 1, "chance": 15 / 36},
    ]


def test_a_room_that_hides_its_odds_does_not_tell_the_chances_of_that_throw():
    shown = go(chase(LEADER, amazon(at="F1"), odds=False), 1, "E1").shown
    assert [each["chance"] for each in shown["throwers"]] == [None, None]


def test_a_pursuer_four_renown_behind_is_outshone():
    hunt = chase(replace(LEADER, points=24), amazon(points=5), amazon(points=6), None)
    assert [each["outshone"] for each in hunt.shown["pursuit"]] == [False, True, False, True]
