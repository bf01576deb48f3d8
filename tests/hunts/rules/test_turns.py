"""The order of play: setting out, the City, falling, resigning, latecomers and the round limit."""

import pytest

from games.rules.ruleset import IllegalActionError
from tests.hunts.rulebook import (
    FIGHT,
    HEAL,
    LOSE,
    Hunt,
    amazon,
    explore,
    hunt_on,
    join,
    knight,
    meet,
    new_hunter,
    play,
    ranger,
    resign,
    rules_on,
    walk,
)
from tests.support.written import WrittenChance

BOARD = "city brush"
NOTHING, THORNS = [1], [2]


def stroll(hunt, turns=1):
    """Uneventful turns, out to the brush or back to the City."""
    for _ in range(turns):
        [step] = [action for action in hunt.actions if action != HEAL]
        hunt = play(hunt, step, dice=NOTHING if step == walk("B1") else [])
    return hunt


def test_everyone_starts_in_the_city_and_seat_0_goes_first():
    rules = rules_on("forest city")
    hunt = Hunt(rules, *rules.start(["knight", "ranger", "amazon", "amazon"], WrittenChance()))
    assert hunt.hunters == (knight(at="B1"), ranger(at="B1"), amazon(at="B1"), amazon(at="B1"))
    assert (hunt.to_act, hunt.winner, hunt.actions) == (0, None, [walk("A1")])


def test_options_that_are_not_house_rules_are_ignored():
    assert rules_on(BOARD, map="standard", clock="live").house == rules_on(BOARD).house


def test_hunters_take_turns_and_share_a_hex_in_peace():
    hunt = hunt_on(BOARD, knight(), knight(), ranger())
    assert [stroll(hunt, turns).to_act for turns in range(5)] == [0, 1, 2, 0, 1]
    assert stroll(hunt, 3).hunters == (knight(at="B1"), knight(at="B1"), ranger(at="B1"))


@pytest.mark.parametrize(
    "action",
    [walk("A1"), walk("C1"), walk("Z9"), {"type": "pass_by"}, HEAL, FIGHT, new_hunter("amazon")],
)
def test_a_hunter_must_walk_and_only_one_hex(action):
    with pytest.raises(IllegalActionError):
        play(hunt_on("city brush forest", knight()), action)


def test_a_missed_turn_passes_by_itself_and_only_once():
    hunt = play(hunt_on(BOARD, knight(), ranger()), walk("B1"), dice=THORNS)
    hunt = stroll(hunt)
    assert hunt.to_act == 1
    assert [missed["seat"] for missed in hunt.told("turn_missed")] == [0]
    assert stroll(hunt).to_act == 0


def test_when_everyone_misses_a_turn_the_round_goes_by():
    hunt = hunt_on(BOARD, knight(), ranger())
    hunt = play(play(hunt, walk("B1"), dice=THORNS), walk("B1"), dice=THORNS)
    assert (len(hunt.told("turn_missed")), hunt.to_act, hunt.state.round) == (2, 0, 3)


def test_arriving_in_the_city_rolls_nothing_and_ends_the_turn():
    hunt = play(hunt_on(BOARD, knight(at="B1", life=1, points=30), ranger()), walk("A1"))
    assert (hunt.hunter, hunt.to_act) == (knight(life=1, points=30), 1)


def test_a_hunter_heals_again_and_again_before_walking():
    hunt = play(play(hunt_on(BOARD, knight(life=2, points=35), ranger()), HEAL), HEAL)
    assert (hunt.hunter, hunt.to_act, hunt.actions) == (knight(points=15), 0, [walk("B1")])


@pytest.mark.parametrize(
    ("hunter", "offered"),
    [
        (knight(life=3, points=10), True),
        (knight(life=3, points=9), False),
        (knight(life=4, points=10), False),
        (knight(life=3, points=10, at="B1"), False),
    ],
)
def test_healing_needs_the_city_a_lost_life_and_10_points(hunter, offered):
    assert (HEAL in hunt_on(BOARD, hunter).actions) == offered


@pytest.mark.parametrize(("figure", "die"), [("life", 4), ("strength", 5), ("agility", 6)])
def test_a_figure_at_0_is_a_fall_and_ends_the_turn(figure, die):
    hunt = explore("spring", knight(**{figure: 1}), ranger(), dice=[die])
    assert (hunt.hunter, hunt.to_act, hunt.told("fell")[0]["figure"]) == (None, 1, figure)


def test_after_a_fall_the_player_picks_any_role_with_nothing_kept_and_walks_in_the_same_turn():
    rich = ranger(life=1, strength=4, points=40, dog=True, maiden=True, unicorn=True)
    hunt = play(meet("lion", rich, knight()), FIGHT, dice=LOSE)
    hunt = play(hunt, walk("B1"), dice=[6, 1, 1])
    assert hunt.actions == [new_hunter("knight"), new_hunter("ranger"), new_hunter("amazon")]
    assert play(hunt, new_hunter("ranger")).hunter == ranger()
    hunt = play(hunt, new_hunter("amazon"))
    assert (hunt.hunter, hunt.to_act, hunt.actions) == (amazon(), 0, [walk("B1")])


def test_resigning_drops_ones_own_encounter():
    hunt = resign(meet("lion", knight(), ranger()), 0)
    assert (hunt.hunters, hunt.to_act, hunt.offers) == ((None, ranger()), 1, {"walk"})


def test_resigning_out_of_turn_leaves_anothers_encounter_alone():
    hunt = resign(meet("lion", knight(), ranger()), 1)
    assert (hunt.hunters[1], hunt.to_act, hunt.offers) == (None, 0, {"fight", "flee"})


def test_the_last_player_left_plays_on_and_with_none_nobody_wins():
    hunt = stroll(resign(resign(hunt_on(BOARD, knight(), ranger(), amazon()), 0), 2), 2)
    assert (hunt.to_act, hunt.winner) == (1, None)
    hunt = resign(hunt, 1)
    assert (hunt.to_act, hunt.winner, hunt.events[-1]["reason"]) == (None, None, "resigned")


def test_a_player_may_resign_while_fallen_or_delayed():
    assert resign(hunt_on(BOARD, None, ranger()), 0).to_act == 1
    hunt = resign(play(hunt_on(BOARD, knight(), ranger()), walk("B1"), dice=THORNS), 0)
    assert not stroll(hunt).told("turn_missed")


@pytest.mark.parametrize("seat", [0, 2, -1])
def test_only_a_seat_that_is_in_the_hunt_can_resign(seat):
    with pytest.raises(IllegalActionError):
        resign(resign(hunt_on(BOARD, knight(), ranger()), 0), seat)


def test_a_latecomer_starts_in_the_city_last_in_the_order():
    hunt = join(stroll(hunt_on(BOARD, knight(), ranger())), "amazon")
    assert hunt.hunters[2] == amazon()
    assert [stroll(hunt, turns).to_act for turns in range(3)] == [1, 2, 0]


def test_a_latecomer_does_not_disturb_an_encounter():
    assert join(meet("lion", knight()), "ranger").offers == {"fight", "flee"}


def test_there_is_no_seventh_seat():
    hunt = join(hunt_on(BOARD, *[knight()] * 5), "ranger")
    with pytest.raises(IllegalActionError):
        join(hunt, "ranger")


def test_nothing_can_be_done_once_the_hunt_is_over():
    hunt = stroll(hunt_on(BOARD, amazon(at="B1", unicorn=True), knight()))
    for act, argument in (play, walk("B1")), (resign, 1), (join, "ranger"):
        with pytest.raises(IllegalActionError):
            act(hunt, argument)


@pytest.mark.parametrize(("points", "winner"), [((3, 7, 5), 1), ((7, 7, 5), None), ((1, 1, 2), 2)])
def test_at_the_round_limit_the_most_points_win_and_nobody_on_a_tie(points, winner):
    hunt = stroll(hunt_on(BOARD, *(knight(points=each) for each in points), rounds=2), 5)
    assert hunt.to_act == 2
    hunt = stroll(hunt)
    assert (hunt.to_act, hunt.winner, hunt.events[-1]["reason"]) == (None, winner, "rounds")


def test_only_the_living_count_at_the_round_limit():
    hunt = explore("spring", knight(life=1, points=40), ranger(), dice=[4], rounds=1)
    assert play(hunt, walk("B1"), dice=[2]).winner == 1
    alone = explore("spring", knight(life=1), dice=[4], rounds=1)
    assert (alone.to_act, alone.winner) == (None, None)


def test_the_unicorn_home_on_the_last_turn_beats_any_points():
    hunt = hunt_on(BOARD, knight(points=40), amazon(at="B1", unicorn=True), rounds=1)
    assert stroll(hunt, 2).winner == 1


def test_a_missed_turn_counts_towards_the_limit():
    hunt = play(hunt_on(BOARD, knight(), rounds=2), walk("B1"), dice=THORNS)
    assert (hunt.to_act, hunt.winner, hunt.state.round) == (None, 0, 2)


def test_rounds_are_still_counted_after_seat_0_resigns():
    hunt = resign(hunt_on(BOARD, knight(points=9), ranger(), rounds=2), 0)
    assert (stroll(hunt).to_act, stroll(hunt, 2).winner) == (1, 1)


def test_without_a_limit_the_hunt_goes_on():
    assert stroll(hunt_on(BOARD, knight(), rounds=None), 300).to_act == 0
