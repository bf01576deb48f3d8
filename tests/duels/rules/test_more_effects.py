"""The effects that only players' editions use."""

from dataclasses import replace

import pytest

from duels.rules import Face, Phase
from duels.rules.dice import Roll
from games.rules.ruleset import IllegalActionError
from tests.duels.more_cards import PLAIN, WITH_VETO, moves
from tests.duels.rulebook import (
    BOTH,
    PASS,
    ROLL,
    SPECTATOR,
    STRIKE,
    card,
    discard,
    duel_of,
    elien,
    gaet,
    kinds,
    lives,
    strike_with,
)


def after_a_miss(attacker, defender=None, dice="sword arrow arrow sword", **more):
    roll = Roll(0, (1, 1, 1, 1), tuple(map(Face, dice.split())))
    return duel_of(attacker, defender, phase=Phase.MISS, roll=roll, **more)


def hindrance(rules, duel, name):
    return rules.show_state(duel, BOTH)["duelists"][duel.to_act]["hindrances"].get(name)


def odds(rules, duel, action):
    return rules.odds(duel)[rules.actions(duel).index(action)]


def test_direct_damage_is_no_strike_and_can_win():
    duel = duel_of(elien("bolt", "bolt"), gaet("sands", life=5, air_bell=True))
    assert odds(PLAIN, duel, card("bolt")) == {"damage": 3, "lethal": False}
    duel, _ = moves(PLAIN, duel, card("bolt"))
    assert (lives(duel), duel.to_act, duel.defender.air_bell) == ((32, 2), 0, "air_bell")
    assert moves(PLAIN, duel, card("bolt"))[0].winner == 0


def test_a_card_draws_once_a_turn_and_the_excess_is_discarded():
    duel, _ = moves(PLAIN, duel_of(elien("scrolls", "scrolls", "sands")), card("scrolls"))
    assert duel.attacker.hand == ("scrolls", "sands", "bat", "sign")
    shown = PLAIN.show_state(duel, SPECTATOR)
    assert (shown["phase"], shown["resumes"]) == ("discard", "ready")
    duel, _ = moves(PLAIN, duel, discard("bat"))
    assert (PLAIN.actions(duel), hindrance(PLAIN, duel, "scrolls")) == ([ROLL], "drawn_already")
    assert not moves(PLAIN, replace(duel, successes=1), STRIKE)[0].drew


def test_a_card_never_draws_itself():
    duel = duel_of(elien("scrolls"), deck=(), discard=("honey",))
    assert odds(PLAIN, duel, card("scrolls")) == {"draws": 1}
    duel, _ = moves(PLAIN, duel, card("scrolls"))
    assert (duel.attacker.hand, duel.discard) == (("honey",), ("scrolls",))
    assert hindrance(PLAIN, duel_of(elien("scrolls"), deck=()), "scrolls") == "nothing_to_draw"


def test_a_forced_discard_is_blind_and_then_face_up():
    duel = duel_of(elien("wind"), gaet("honey", "sands", "bat"))
    duel, events = moves(PLAIN, duel, card("wind"), picks=[2, 0])
    assert (duel.defender.hand, duel.discard) == (("sands",), ("wind", "bat", "honey"))
    assert [each["card"] for each in PLAIN.show_events(events, SPECTATOR)] == list(duel.discard)
    assert odds(PLAIN, duel_of(elien("wind"), gaet("bat")), card("wind")) == {"discards": 1}


def test_seen_cards_stay_known_to_the_duelists_alone_and_later_ones_do_not():
    duel, _ = moves(PLAIN, duel_of(elien("eye", "eye"), gaet("sands", "bat")), card("eye"))
    assert hindrance(PLAIN, duel, "eye") == "seen_already"
    assert "sands" not in str(PLAIN.show_state(duel, SPECTATOR))
    drawn = replace(duel.defender, hand=("sands", "bat", "sands"))
    duel = replace(duel, duelists=(duel.attacker, drawn), successes=2)
    theirs = PLAIN.show_state(duel, frozenset({0}))["duelists"][1]
    assert (theirs["hand"], theirs["seen"]) == (None, ["sands", "bat"])
    duel, _ = moves(PLAIN, duel, STRIKE, card("sands"))
    assert (duel.duelists[1].hand, duel.duelists[1].seen) == (("bat", "sands"), ("bat",))


@pytest.mark.parametrize(("name", "told"), [("hourglass", ("again", 0)), ("fetters", ("skip", 1))])
def test_a_turn_is_gained_but_never_a_third(name, told):
    duel, events = moves(PLAIN, duel_of(elien(name, name), successes=1), card(name))
    assert (events[-1]["type"], events[-1]["seat"]) == told
    assert hindrance(PLAIN, duel, name) == "two_in_a_row"
    duel, events = moves(PLAIN, duel, STRIKE)
    assert events[-1] == {"type": "turn", "seat": 0, "number": 2, "again": True}
    assert (duel.successes, PLAIN.actions(duel)) == (0, [ROLL])
    duel, _ = moves(PLAIN, replace(duel, successes=1), STRIKE)
    assert (duel.turn, duel.extra_turn) == (1, False)


def test_a_die_turns_to_any_other_face_and_draws_nothing():
    duel = after_a_miss(elien("twist"), dice="card card magic sword", successes=1)
    chances = [each.get("chance") for each in PLAIN.odds(duel)]
    assert (len(chances), chances.count(1), chances.count(0)) == (13, 2, 10)
    after, _ = moves(PLAIN, duel, card("twist", die=3, face="card"))
    assert (after.phase, after.successes, after.attacker.hand) == (Phase.READY, 2, ())
    with pytest.raises(IllegalActionError):
        moves(PLAIN, duel, card("twist", die=3, face="sword"))
    hopeless = after_a_miss(elien("twist"), dice="card arrow magic sword")
    assert hindrance(PLAIN, hopeless, "twist") == "still_a_miss"


def test_kept_successes_may_be_rolled_on_or_struck_with():
    duel, _ = moves(PLAIN, after_a_miss(elien("casket"), successes=3), card("casket"))
    assert PLAIN.actions(duel)[:2] == [ROLL, STRIKE]
    assert lives(moves(PLAIN, duel, STRIKE)[0]) == (32, 15)
    assert hindrance(PLAIN, after_a_miss(elien("casket")), "casket") == "no_success"


@pytest.mark.parametrize("held", ["veto", "honey"])
def test_whoever_holds_any_card_is_asked_to_answer(held):
    duel, _ = moves(WITH_VETO, duel_of(elien("bolt"), gaet(held)), card("bolt"))
    shown = WITH_VETO.show_state(duel, SPECTATOR)
    assert (duel.to_act, shown["phase"], lives(duel)) == (1, "answer", (32, 22))
    assert shown["pending"] == {"seat": 0, "card": "bolt"}
    duel, events = moves(WITH_VETO, duel, PASS)
    assert (kinds(events), duel.to_act, lives(duel)) == (["allow", "life"], 0, (32, 19))


@pytest.mark.parametrize(
    ("rules", "theirs", "pile"),
    [(PLAIN, ["honey"], ()), (WITH_VETO, [], ()), (WITH_VETO, ["honey"], ("veto", "veto"))],
)
def test_nobody_is_asked_when_all_can_see_that_there_is_no_cancel(rules, theirs, pile):
    duel, _ = moves(rules, duel_of(elien("bolt"), gaet(*theirs), discard=pile), card("bolt"))
    assert lives(duel) == (32, 19)


def test_a_cancelled_card_is_spent_and_a_cancel_is_not_answered():
    duel = duel_of(elien("air_bell", "veto"), gaet("veto"))
    duel, events = moves(WITH_VETO, duel, card("air_bell"), card("veto"))
    assert events[-1] == {"type": "cancel", "seat": 0, "card": "air_bell"}
    assert (duel.attacker.air_bell, duel.discard, duel.to_act) == (None, ("air_bell", "veto"), 0)


def test_a_miss_stands_when_the_last_rescue_is_cancelled():
    duel = after_a_miss(elien("diorkh"), gaet("veto"), successes=2)
    _, events = moves(WITH_VETO, duel, card("diorkh", die=1), card("veto"))
    assert kinds(events) == ["play", "cancel", "forfeit", "turn"]


def test_a_strike_card_is_cancelled_as_the_one_defence():
    duel = duel_of(elien("kutakh"), gaet("veto", "sands"), successes=3)
    assert hindrance(WITH_VETO, moves(WITH_VETO, duel, STRIKE)[0], "veto") == "no_card"
    duel, _ = moves(WITH_VETO, duel, strike_with("kutakh"))
    assert [each["damage"] for each in WITH_VETO.odds(duel)] == [13, 11, 7]
    assert lives(moves(WITH_VETO, duel, card("veto"))[0]) == (32, 15)


def test_the_attacker_may_cancel_a_defence():
    duel = duel_of(elien("kutakh", "veto"), gaet("sands", "sands"), successes=3)
    duel, _ = moves(WITH_VETO, duel, strike_with("kutakh"), card("sands"))
    assert (duel.to_act, [each["damage"] for each in WITH_VETO.odds(duel)]) == (0, [11, 13])
    duel, _ = moves(WITH_VETO, duel, card("veto"))
    assert (lives(duel), duel.turn) == ((32, 9), 1)


def test_resigning_loses_no_pending_card():
    duel, _ = moves(WITH_VETO, duel_of(elien("bolt"), gaet("honey")), card("bolt"))
    over = WITH_VETO.resign(duel, 1).state
    assert (over.to_act, over.discard) == (None, ("bolt",))
