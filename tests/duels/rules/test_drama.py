"""How much a move matters, as the table is told it."""

import pytest

from games.rules.drama import GREAT, NOTABLE, STAGED
from tests.duels.rulebook import (
    A_MISS,
    FOUR_SWORDS,
    PASS,
    ROLL,
    RULES,
    SPECTATOR,
    STRIKE,
    THREE_SWORDS,
    card,
    duel_of,
    elien,
    gaet,
    missed,
    play,
    step,
)


def highlights(made):
    events = RULES.show_events(made.events, SPECTATOR)
    return [
        (events[each["event"]]["type"], each["kind"], each["seat"], each["weight"])
        for each in RULES.highlights(events)
    ]


def held(duel, action, dice):
    state, events = step(duel, action, dice)
    return RULES.held_throws(state, RULES.show_events(events, SPECTATOR))


@pytest.mark.parametrize(
    ("successes", "life", "weighed"),
    [
        (1, 22, []),
        (2, 22, [("hit", "solid_blow", 0, NOTABLE)]),
        (3, 22, [("hit", "mighty_blow", 0, GREAT)]),
        (3, 7, [("life", "killing_blow", 0, STAGED)]),
        (1, 1, [("life", "killing_blow", 0, STAGED)]),
    ],
)
def test_a_blow_weighs_what_it_does(successes, life, weighed):
    duel = duel_of(defender=gaet(life=life), successes=successes)
    assert highlights(step(duel, STRIKE)) == weighed


def test_arrows_can_kill_a_long_run_can_be_lost_and_a_duel_resigned():
    duel = missed(elien("arrows_of_alash"), defender=gaet(life=2), successes=3)
    assert highlights(step(duel, card("arrows_of_alash"))) == [("life", "killing_blow", 0, STAGED)]
    assert highlights(step(duel, PASS)) == [("forfeit", "costly_miss", 0, GREAT)]
    assert highlights(RULES.resign(duel, 0)) == [("victory", "victory", 1, GREAT)]


@pytest.mark.parametrize("dice", [A_MISS, THREE_SWORDS, FOUR_SWORDS])
@pytest.mark.parametrize(
    ("successes", "defender", "kinds"),
    [
        (2, gaet(), []),
        (3, gaet(), ["high_stakes"]),
        (3, gaet(air_bell=True), []),
        (2, gaet(life=7), ["for_the_kill"]),
        (2, gaet(life=8), []),
    ],
)
def test_a_throw_is_held_by_its_stake_however_it_falls(dice, successes, defender, kinds):
    throws = held(duel_of(defender=defender, successes=successes), ROLL, dice)
    assert [(each["kind"], each["first"], each["last"]) for each in throws] == [
        (kind, 0, 3) for kind in kinds
    ]


@pytest.mark.parametrize(
    ("three", "faces", "certain"),
    [
        ("sword magic sword", ["sword"], False),
        ("sword magic arrow", [], False),
        ("card card sword", [], False),  # Elien's die has no card.
        ("arrow arrow arrow", ["sword", "magic", "arrow"], True),
    ],
)
def test_what_the_last_die_needs_does_not_tell_how_it_fell(three, faces, certain):
    [one], [other] = (
        held(duel_of(successes=3), ROLL, f"{three} {last}") for last in ("sword", "magic")
    )
    assert one == other
    assert (one["needs"]["faces"], one["needs"]["certain"]) == (faces, certain)
    assert (one["needs"]["at_stake"], one["needs"]["raises_to"]) == (7, 12)


def test_one_die_rolled_again_is_held_alone():
    [throw] = held(missed(elien("diorkh"), successes=3), card("diorkh", die=1), "magic")
    assert (throw["first"], throw["last"], throw["needs"]["die"]) == (1, 1, 1)
    assert throw["needs"]["faces"] == ["sword"]


def test_the_public_odds_are_the_same_whatever_is_held():
    def faced(mine, theirs):
        ready = duel_of(elien(mine), gaet(theirs, life=7), successes=2)
        duels = (ready, play(ready, STRIKE), play(ready, ROLL, A_MISS))
        return [RULES.public_odds(each) for each in duels]

    assert faced("kutakh", "sands") == faced("diorkh", "honey")
    [ready], [struck], _ = faced("kutakh", "sands")
    assert [action["type"] for action in ready["actions"]] == ["roll", "strike", "trade"]
    assert ready["odds"][0]["to_kill"] == 1
    assert struck == {"seat": 1, "actions": [PASS], "odds": [{"damage": 3, "lethal": False}]}
