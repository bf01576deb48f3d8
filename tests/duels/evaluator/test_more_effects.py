"""The evaluator and both bots know the effects that only players' editions use."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from duels.evaluator import SOLVER
from duels.evaluator.hands import Hands
from duels.rules import LIFE, Face, Phase
from duels.rules.dice import Roll, score
from games.rules.chance import QuickChance
from games.rules.playout import play_out
from tests.duels.more_cards import MORE_CARDS, VETO, WITH_VETO, moves
from tests.duels.rulebook import (
    BOTH,
    CARDS,
    PASS,
    SPECTATOR,
    STRIKE,
    UNSOLVED_BOTS,
    card,
    duel_of,
    edition,
    elien,
    gaet,
    rules_for,
    sides,
    strike_with,
)

FEW = {name: CARDS[name] for name in ("bat", "kutakh", "sands")}
RULES = rules_for(
    edition(FEW | MORE_CARDS | VETO, hero_dice=dict.fromkeys(LIFE, sides(3, 1, 1, 1)))
)
MISS = Roll(0, (1, 5, 5, 1), (Face.SWORD, Face.ARROW, Face.ARROW, Face.SWORD))


@pytest.fixture(scope="module")
def judge():
    return SOLVER.evaluator(RULES, SOLVER.solve(RULES))


@pytest.fixture(params=["judging", *UNSOLVED_BOTS])
def choice(request, judge):
    bot = judge if request.param == "judging" else UNSOLVED_BOTS[request.param](RULES.edition)

    def choose(duel):
        shown = RULES.show_state(duel, frozenset({duel.to_act}))
        return bot.choose(duel.to_act, shown, RULES.actions(duel), Random(1))

    return choose


def position(attacker, defender=None, **more):
    return duel_of(attacker, defender, deck=("twist", "casket", "scrolls"), **more)


def chance(judge, duel, sight=frozenset({0})):
    return judge.standing(RULES.show_state(duel, sight))[0]


def test_a_bot_finishes_with_a_card(choice):
    assert choice(position(elien("bolt"), gaet(life=3))) == card("bolt")


def test_a_bot_saves_a_long_run(choice):
    missed = {"phase": Phase.MISS, "roll": MISS, "successes": 3}
    assert choice(position(elien("casket"), **missed)) == card("casket")
    duel = position(elien("twist"), **missed)
    assert score(moves(RULES, duel, choice(duel))[0].faces) == 1


@pytest.mark.parametrize(
    ("attacker", "defender", "successes", "before"),
    [
        (elien("bolt"), gaet("veto", life=3), 0, [card("bolt")]),
        (elien("kutakh"), gaet("veto", life=10), 3, [strike_with("kutakh")]),
        (elien("veto"), gaet("sands", life=7), 3, [STRIKE, card("sands")]),
    ],
)
def test_a_bot_cancels_the_card_that_decides_the_duel(
    choice, attacker, defender, successes, before
):
    duel, _ = moves(RULES, position(attacker, defender, successes=successes), *before)
    assert choice(duel) == card("veto")


@pytest.mark.parametrize("choice", ["judging", "strong"], indirect=True)
def test_a_strong_bot_wastes_no_cancel_on_a_look(choice):
    assert choice(moves(RULES, position(elien("eye"), gaet("veto")), card("eye"))[0]) == PASS


@pytest.mark.parametrize("name", [*MORE_CARDS, *VETO])
def test_each_card_is_worth_something(judge, name):
    foe = gaet("sands", "bolt")
    assert chance(judge, position(elien(name), foe)) > chance(judge, position(elien(), foe))


def test_a_hidden_cancel_makes_a_last_blow_unsure_and_a_seen_hand_settles_it(judge):
    def chance_against(held, seen):
        foe = replace(gaet(held, life=3), seen=(held,) if seen else ())
        return chance(judge, position(elien("bolt", life=3), foe))

    assert chance_against("veto", seen=False) == chance_against("sands", seen=False)
    assert chance_against("veto", seen=True) < chance_against("veto", seen=False) < 1
    assert chance_against("sands", seen=True) == 1


def test_every_viewer_has_a_standing_at_every_move(judge):
    phases = set()
    for seed, rival in enumerate([judge, UNSOLVED_BOTS["easy"](RULES.edition)]):
        for move in islice(play_out(RULES, ["tara", "oira"], [rival] * 2, seed), 30):
            for sight in (SPECTATOR, frozenset({0}), frozenset({1}), BOTH):
                shown = RULES.show_state(move.state, sight)
                assert sum(judge.standing(shown)) == pytest.approx(1)
                assert 0 < judge.margin(shown) < 0.5
            phases.add(shown["phase"])
    assert {"answer", "defence", "miss"} <= phases


def test_a_deck_with_every_effect_has_no_more_kinds_than_the_limit():
    hands = Hands(WITH_VETO.edition)
    assert (len(hands.kinds), sum(hands.copies)) == (16, len(WITH_VETO.edition.deck()))


def test_the_quicker_plan_does_not_hoard_a_huge_card():
    rules = rules_for(edition({"cure": (2, "heal", 100), "sign": (2, "gain_success", 100)}))
    bot = UNSOLVED_BOTS["strong"](rules.edition)
    for name, duel in {
        "cure": duel_of(elien("cure", life=9)),
        "sign": duel_of(elien("sign"), successes=1),
    }.items():
        shown = rules.show_state(duel, frozenset({0}))
        assert bot.choose(0, shown, rules.actions(duel), Random(1)) == card(name)


def test_strong_cards_do_not_make_a_small_lead_sure():
    """In 200 duels of the quicker plan, Oira won 68% from here."""
    dice = {"common_die": sides(4, 0, 1, 1), "hero_dice": dict.fromkeys(LIFE, sides(3, 1, 0, 2))}
    cards = {name: CARDS[name] for name in ("kutakh", "sands")} | MORE_CARDS | VETO
    rules = rules_for(edition(cards, damage=[1, 3, 7], **dice), first=0)
    start = rules.show_state(rules.start(["oira", "levorgo"], QuickChance(1)).state, SPECTATOR)
    assert 0.58 < SOLVER.evaluator(rules, SOLVER.solve(rules)).standing(start)[0] < 0.78
