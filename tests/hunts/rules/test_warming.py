"""The trail warms, and a limit on rounds then neither cuts off a led Unicorn nor leaves a tie."""

import pytest

from games.rules.ruleset import IllegalActionError
from tests.hunts.rulebook import (
    FIGHT,
    LOSE,
    amazon,
    hunt_on,
    in_round,
    join,
    knight,
    play,
    ranger,
    resign,
    walk,
)

PACES = pytest.mark.parametrize("pace", ["turns", "together"])
ROLL_OFF = {"type": "roll_off"}
NOTHING = [1]


def last_round(*hunters, pace):
    return hunt_on("city field forest", *hunters, pace=pace, warming=True, rounds=1)


def stroll(hunt, times, then=()):
    """So many seats walk into the Field and meet nothing. `then` are the last move's other dice."""
    for left in reversed(range(times)):
        hunt = play(hunt, walk("B1"), NOTHING if left else [*NOTHING, *then])
    return hunt


@pytest.mark.parametrize(
    ("tracking", "number", "needed", "fall"),
    [
        (11, 1, 11, {"round": 13, "needed": 10}),
        (11, 12, 11, {"round": 13, "needed": 10}),
        (11, 13, 10, {"round": 14, "needed": 9}),
        (11, 20, 3, {"round": 21, "needed": 2}),
        (11, 21, 2, None),
        (9, 13, 8, {"round": 14, "needed": 7}),
        (9, 500, 2, None),
    ],
)
def test_the_table_shows_the_total_needed_and_its_next_fall(tracking, number, needed, fall):
    hunt = in_round(number, hunt_on("city forest", amazon(), warming=True, tracking=tracking))
    assert hunt.shown["trail"] == {"needed": needed, "next": fall}
    assert join(hunt, "knight").shown["trail"] == hunt.shown["trail"]


@pytest.mark.parametrize(("warming", "needed", "ways"), [(True, 7, 26), (False, 11, 6)])
def test_tracking_and_its_odds_follow_the_trail(warming, needed, ways):
    hunter = ranger(dog=True, maiden=True)
    hunt = in_round(16, hunt_on("city forest", hunter, pace="together", warming=warming))
    assert hunt.odds(walk("B1"))["finds"] == pytest.approx(ways / 36 / 6)
    hunt = play(hunt, walk("B1"), [6, 3, 3])
    (roll,) = hunt.told("tracking")
    assert (roll["needed"], roll["chance"], hunt.hunter.unicorn) == (needed, ways / 36, warming)


@PACES
def test_a_led_unicorn_finishes_its_way_home_past_the_limit(pace):
    hunt = stroll(last_round(amazon(at="C1", unicorn=True), knight(points=9), pace=pace), 2)
    assert hunt.state.round == 2
    assert play(hunt, walk("A1")).winner == 0


@PACES
def test_once_it_runs_off_that_round_is_the_last(pace):
    hunt = stroll(last_round(amazon(at="C1", unicorn=True), knight(points=9), pace=pace), 2)
    hunt = play(play(hunt, walk("C1"), [4]), FIGHT, LOSE)
    assert hunt.waiting == [1]
    assert play(hunt, walk("A1")).winner == 1


def test_without_the_warming_trail_the_limit_cuts_off_and_ties():
    hunt = hunt_on("city field", amazon(unicorn=True), knight(life=1), rounds=1, pace="together")
    hunt = stroll(hunt, 2)
    assert (hunt.waiting, hunt.winner) == ([], None)


@PACES
@pytest.mark.parametrize(
    ("rival", "by"), [(knight(points=4, life=1), "points"), (knight(points=3), "life")]
)
def test_most_points_win_and_then_more_life(pace, rival, by):
    hunt = stroll(last_round(knight(points=3, life=3), rival, knight(), pace=pace), 3)
    assert hunt.events[-1] == {
        "type": "ended",
        "seat": 1,
        "role": "knight",
        "reason": "rounds",
        "by": by,
    }


@PACES
def test_then_a_roll_off_decides_and_the_highest_roll_again(pace):
    hunt = last_round(knight(), knight(life=3), ranger(), amazon(), pace=pace)
    hunt = stroll(hunt, 4, then=[2, 5, 5, 1, 3])
    assert [each["seat"] for each in hunt.told("tied")] == [0, 2, 3]
    assert [each["seat"] for each in hunt.told("die")[1:]] == [0, 2, 3, 2, 3]
    assert (hunt.winner, hunt.events[-1]["by"], hunt.waiting) == (3, "roll_off", [])


@PACES
def test_a_roll_off_that_a_resignation_brings_about_is_put_to_a_tied_seat(pace):
    hunt = resign(stroll(last_round(knight(life=1), *[knight()] * 4, pace=pace), 4), 4)
    assert (hunt.waiting, hunt.actions) == ([1], [ROLL_OFF])
    assert hunt.events[-1] == {"type": "turn", "seat": 1, "round": 1}
    with pytest.raises(IllegalActionError):
        play(hunt, walk("A1"))
    assert play(join(hunt, "knight"), ROLL_OFF, [1, 6, 2]).winner == 2
    assert resign(hunt, 0).waiting == resign(hunt, 3).waiting == [1]
    assert not resign(hunt, 3).told("turn")
    assert resign(hunt, 1).told("turn")[0]["seat"] == 2
    assert resign(resign(hunt, 1), 2).winner == 3


@PACES
def test_nobody_wins_if_no_hunter_is_alive(pace):
    hunt = play(last_round(knight(life=1), pace=pace), walk("B1"), [5, 2])
    assert (hunt.waiting, hunt.winner) == ([], None)
