"""Together: in each round every hunter takes one whole turn, all at the same time."""

import pytest

from games.rules.moves import apply_move
from games.rules.ruleset import IllegalActionError
from hunts.rules import version_for
from tests.hunts.rulebook import (
    ENTER,
    FIGHT,
    FLEE,
    LOSE,
    WIN,
    amazon,
    by,
    hunt_on,
    join,
    knight,
    new_hunter,
    play,
    resign,
    rules_on,
    walk,
)
from tests.support.written import WrittenChance

#: The City at B2 touches every other hex.
BOARD = """
    .     forest cave
      brush city   field
"""
FOREST, CAVE, BRUSH, FIELD = walk("B1"), walk("C1"), walk("A2"), walk("C2")
NOTHING, THORNS, LION, CAPTURE = [1], [2], [4], [6, 6, 6]


def together(*hunters, **options):
    hunters = hunters or (amazon(at="B2"),) * 3
    return hunt_on(BOARD, *hunters, pace="together", **options)


def finish(hunt, *seats):
    for seat in seats:
        hunt = play(by(seat, hunt), FIELD, NOTHING)
    return hunt


def turns(events):
    return [(each["type"], each["seat"]) for each in events if each["type"].startswith("turn")]


def test_only_a_room_with_one_of_the_three_plays_under_version_2():
    printed = {"pace": "turns", "even_roles": False, "warming": False, "tracking": 9}
    assert version_for({}) == version_for(printed) == 1
    for rule in ({"pace": "together"}, {"even_roles": True}, {"warming": True}):
        assert version_for(rule) == version_for(printed | rule) == 2


def test_a_round_begins_with_a_turn_for_every_seat():
    rules = rules_on(BOARD, pace="together")
    state, events = rules.start(["knight", "amazon"], WrittenChance())
    assert turns(events) == [("turn", 0), ("turn", 1)]
    assert rules.waiting(state) == [0, 1]


def test_the_next_round_begins_when_the_last_has_finished():
    hunt = finish(together(), 2, 0)
    assert (hunt.waiting, hunt.to_act, hunt.state.round, turns(hunt.events)) == ([1], 1, 1, [])
    with pytest.raises(IllegalActionError):
        apply_move(hunt.rules, hunt.state, 0, walk("B2"), WrittenChance(), characters="abc")
    hunt = finish(hunt, 1)
    assert (hunt.waiting, hunt.to_act, hunt.state.round) == ([0, 1, 2], 0, 2)
    assert turns(hunt.events) == [("turn", 0), ("turn", 1), ("turn", 2)]


def test_each_seat_keeps_its_own_encounter_and_scene():
    hunt = play(by(0, play(by(1, together()), FOREST, LION)), CAVE)
    assert [each and each["choice"] for each in hunt.shown["encounters"]] == [
        "threshold",
        "attacked",
        None,
    ]
    assert hunt.shown["stakes"].keys() == hunt.offers == {"enter", "pass_by"}
    faced = by(1, hunt).shown
    assert (faced["turn"], faced["encounter"]["foe"]) == (1, "lion")
    assert faced["stakes"].keys() == {"fight", "flee"}
    shown = play(by(1, hunt), FLEE, WIN).shown
    assert [each and len(each["dice"]) for each in shown["scenes"]] == [0, 3, None]
    assert shown["scene"] == shown["scenes"][0], "the latest walk, not the latest move"
    assert shown["unfinished"] == [0, 2]


def test_whoever_captures_first_has_the_unicorn():
    hunt = play(by(0, play(by(2, together()), FOREST, CAPTURE)), FOREST, [6])
    assert hunt.told("tracks_cold")
    assert [each.unicorn for each in hunt.hunters] == [False, False, True]


def test_a_capture_cools_the_tracks_of_one_who_stands_in_a_caves_mouth():
    hunt = play(together(), CAVE)
    assert hunt.odds(ENTER)["finds"] == pytest.approx(2 / 6 * 3 / 36)
    hunt = play(by(1, hunt), FOREST, CAPTURE)
    assert (hunt.offers, hunt.odds(ENTER)["finds"]) == ({"enter", "pass_by"}, 0)
    assert play(hunt, ENTER, [6]).told("tracks_cold")


def test_a_unicorn_that_runs_off_can_be_captured_in_the_same_round():
    hunt = together(amazon(at="C1", unicorn=True), amazon(at="B2"))
    hunt = play(play(play(hunt, FOREST, LION), FIGHT, LOSE), FOREST, CAPTURE)
    assert [each.unicorn for each in hunt.hunters] == [False, True]


def test_whoever_arrives_first_wins_at_once():
    hunt = play(together(knight(at="B2"), amazon(at="B1", unicorn=True)), FOREST, LION)
    hunt = play(by(1, hunt), walk("B2"))
    assert (hunt.winner, hunt.waiting, hunt.shown["encounters"]) == (1, [], [None, None])


def test_a_fallen_hunter_is_replaced_in_the_next_round_and_then_walks():
    hunt = play(play(together(knight(at="B2", life=1), knight(at="B2")), FOREST, LION), FIGHT, LOSE)
    assert hunt.waiting == [1]
    hunt = play(finish(hunt, 1), new_hunter("ranger"))
    assert (hunt.waiting, hunt.offers, hunt.state.round) == ([0, 1], {"walk"}, 2)


def test_a_missed_turn_is_a_missed_round():
    hunt = finish(play(together(), BRUSH, THORNS), 1, 2)
    assert turns(hunt.events) == [("turn_missed", 0), ("turn", 1), ("turn", 2)]
    hunt = play(play(hunt, walk("B2")), walk("B2"))
    assert (hunt.waiting, hunt.state.round) == ([0, 1, 2], 3)


@pytest.mark.parametrize(("rounds", "waiting", "last_round"), [(None, [0, 1], 3), (2, [], 2)])
def test_a_round_that_everyone_misses_passes_by_itself(rounds, waiting, last_round):
    hunt = together(knight(at="B2"), knight(at="B2"), rounds=rounds)
    hunt = play(play(hunt, BRUSH, THORNS), BRUSH, THORNS)
    assert turns(hunt.events)[:2] == [("turn_missed", 0), ("turn_missed", 1)]
    assert (hunt.waiting, hunt.state.round) == (waiting, last_round)


def test_resigning_drops_that_seats_encounter_and_no_other():
    hunt = resign(play(by(1, play(together(), CAVE)), FOREST, LION), 0)
    assert (hunt.waiting, hunt.offers) == ([1, 2], {"fight", "flee"})
    assert hunt.shown["encounters"][0] is None


def test_resigning_ends_the_round_only_for_the_last_one_awaited():
    hunt = finish(together(), 0, 2)
    assert (resign(hunt, 0).waiting, resign(hunt, 0).state.round) == ([1], 1)
    assert turns(resign(hunt, 1).events) == [("turn", 0), ("turn", 2)]


def test_a_latecomer_starts_in_the_next_round():
    hunt = join(finish(together(), 0), "knight")
    assert hunt.waiting == [1, 2]
    assert finish(hunt, 1, 2).waiting == [0, 1, 2, 3]


def test_the_last_round_is_played_by_all():
    hunt = finish(together(knight(at="B2"), knight(at="B2", points=1), rounds=1), 1)
    assert hunt.waiting == [0]
    assert finish(hunt, 0).winner == 1


def test_with_turns_one_seat_waits_at_a_time():
    hunt = hunt_on(BOARD, knight(at="B2"), knight(at="B2"), warming=True)
    assert (hunt.waiting, finish(hunt, 0).waiting) == ([0], [1])
