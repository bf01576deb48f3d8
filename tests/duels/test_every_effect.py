"""All that a card's effect needs. Each failure names the place to mend."""

from dataclasses import replace
from functools import cache
from itertools import islice

import pytest
from django.utils import translation

from duels.evaluator.changes import Change, change_by
from duels.rules import Effect, Face, When
from duels.rules.cards import EFFECTS, PICTURES
from duels.rules.odds import odds_of
from duels.rules.sight import PUBLIC_FACTS
from games.rules.chance import QuickChance
from games.rules.playout import RandomBot, play_out
from tests.duels.more_cards import moves
from tests.duels.rulebook import (
    BOTH,
    CARDS,
    PASS,
    STRIKE,
    UNSOLVED_BOTS,
    card,
    duel_of,
    edition,
    elien,
    gaet,
    lives,
    rules_for,
    strike_with,
)
from tests.support.prepared import ROOT

pytestmark = pytest.mark.parametrize("effect", Effect)


def terms_of(effect):
    assert effect in EFFECTS, f"Give {effect} a row in EFFECTS, in duels/rules/cards.py"
    return EFFECTS[effect]


@cache
def rules_with(effect):
    """Its card is called "it". The other one is there to be stolen or cancelled."""
    amount = terms_of(effect).amount
    cards = {"it": (6, str(effect), amount and amount.usual), "kutakh": CARDS["kutakh"]}
    return rules_for(edition(cards))


def duels_by(bot, effect):
    for seed in range(10):
        yield from play_out(rules_with(effect), ["levorgo", "oira"], [bot, bot], seed)


def test_it_has_a_picture_and_its_words_in_russian(effect):
    terms = terms_of(effect)
    assert terms.picture in PICTURES, "Choose one of PICTURES, in duels/rules/cards.py"
    with translation.override("ru"):
        said = (terms.title, terms.text, terms.text_at_half, terms.amount and terms.amount.label)
        for english in filter(None, said):
            assert translation.gettext(english) != english, (
                "Run `make translations`, fill in config/locale/ru/LC_MESSAGES/django.po, "
                "delete any `#, fuzzy` line above it, and run that again"
            )


def test_it_is_in_the_manual(effect):
    listed = f"`{effect}`" in (ROOT / "docs/files.md").read_text("utf-8")
    assert listed, f"Add {effect} to the table of effects in docs/files.md"


def test_it_is_played_and_the_table_can_tell_all_that_it_does(effect):
    rules, played = rules_with(effect), False
    words = (ROOT / "static/duels/text/en.js").read_text("utf-8")
    for move in islice(duels_by(RandomBot(), effect), 300):
        played |= {"type": "play", "seat": move.seat, "card": "it"} in move.events
        for event in move.events:
            unlisted = event.keys() - {"type", "card", *PUBLIC_FACTS.get(event["type"], ())}
            assert not unlisted, f"List {event['type']} in PUBLIC_FACTS, in duels/rules/sight.py"
        for duelist in rules.show_state(move.state, BOTH)["duelists"]:
            for code in duelist["hindrances"].values():
                worded = f" {code}: " in words
                assert worded, f"Word the hindrance {code} in static/duels/text/en.js and ru.js"
    assert played, "It is never on offer: see unmet_need in duels/rules/hindrances.py"


def test_it_changes_a_strike_or_the_evaluator_can_follow_it(effect):
    rules, moment = rules_with(effect), terms_of(effect).moment
    if moment in (When.STRIKE, When.DEFENCE):
        duel = duel_of(elien("it", life=9), gaet("it"), successes=3)
        used = (strike_with("it"), PASS) if moment is When.STRIKE else (STRIKE, card("it"))
        with_it, without = (lives(moves(rules, duel, *each)[0]) for each in (used, (STRIKE, PASS)))
        assert with_it != without, f"Give {effect} a case in duels/rules/strike.py"
    elif moment is not When.ANSWER:
        searched = "".join(
            (ROOT / "duels/evaluator" / name).read_text("utf-8")
            for name in ("turn.py", "judging.py")
        )
        miss = (Face.SWORD, Face.SWORD, Face.MAGIC, Face.ARROW) if moment is When.MISS else None
        followed = f"Effect.{effect.name}" in searched or (
            change_by(rules.edition, rules.edition.cards["it"], miss) != Change()
        )
        assert followed, f"Give {effect} a case in duels/evaluator/turn.py or judging.py"


def test_it_cannot_be_played_for_ever_in_one_turn(effect):
    rules, duel = rules_with(effect), duel_of(elien("it", life=9), gaet(), deck=("it",) * 5)
    # With all the Life that it may want to take or regain, each time.
    for _ in range(50):
        if duel.pending or card("it") not in rules.actions(duel) or duel.turn:
            return
        after = rules.play(duel, card("it"), QuickChance(1)).state
        if after.must_discard:
            after = rules.play(after, rules.actions(after)[0], QuickChance(1)).state
        duel = replace(after, duelists=(elien(*after.attacker.hand, life=9), gaet()))
    pytest.fail("Its copies draw each other. Limit it in unmet_need, in duels/rules/hindrances.py")


def test_its_button_and_the_evaluator_know_what_it_does_to_life_and_hands(effect):
    if terms_of(effect).moment is not When.READY:
        return
    rules = rules_with(effect)
    change = change_by(rules.edition, rules.edition.cards["it"])
    duel = duel_of(elien("it", life=9), gaet("kutakh", life=1), deck=("it",) * 5, successes=1)
    odds = odds_of(rules.edition, duel, card("it"))
    for done, figure in ((change.harm, "damage"), (change.healed, "regains")):
        assert figure in odds or not done, f"Give its {figure} in _card, in duels/rules/odds.py"
    if change.harm:
        after, events = rules.play(duel, card("it"), QuickChance(1))
        assert rules.winner(after) == 0, (
            "The evaluator takes harm for lethal. Teach Change, in duels/evaluator/changes.py, "
            "and its readers in prospects.py and solitaire.py, that this card spares a Life"
        )
        assert events[-1]["type"] == "victory", "Wound last, in duels/rules/effects.py"


@pytest.mark.parametrize(("level", "place"), [("easy", "plain.py"), ("strong", "planning.py")])
def test_a_bot_finds_a_use_for_it(effect, level, place):
    bot = UNSOLVED_BOTS[level](rules_with(effect).edition)
    actions = (move.action for move in duels_by(bot, effect))
    used = any(each.get("card") == "it" and each["type"] != "discard" for each in actions)
    assert used, f"Teach duels/bots/{place} when to play {effect}"
