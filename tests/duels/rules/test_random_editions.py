"""Any edition that a player may save is played to its end, with no card lost or leaked."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from duels.editions.own import read_own_edition
from duels.rules import HAND_LIMIT, LIFE, EditionError
from games.rules.chance import QuickChance
from games.rules.playout import play_out
from tests.duels.more_cards import MORE_CARDS, VETO, random_edition
from tests.duels.rulebook import BOTH, SPECTATOR, UNSOLVED_BOTS, rules_for

SEEDS = range(16)
LONGEST_DUEL, CARELESS_TURNS = 3000, 30


class Careless:
    def choose(self, seat, shown, actions, rng):
        """At random, and after a while with no more cards: any position leads to an end."""
        plain = [action for action in actions if action["type"] in ("roll", "pass", "strike")]
        if shown["turn_number"] < CARELESS_TURNS or not plain:
            return rng.choice(actions)
        return {"type": "strike"} if {"type": "strike"} in plain else plain[0]


@cache
def saved(seed):
    rng = Random(seed)
    while True:
        with suppress(EditionError):
            return rules_for(read_own_edition(json.dumps(random_edition(rng)).encode()))


@cache
def duel_by(seed, *levels):
    rules = saved(seed)
    bots = [UNSOLVED_BOTS[level](rules.edition) if level else Careless() for level in levels]
    heroes = Random(seed).sample(list(LIFE), 2)
    return list(islice(play_out(rules, heroes, bots, seed), LONGEST_DUEL))


@pytest.mark.parametrize("levels", [(None, None), ("easy", "strong")])
def test_every_duel_ends_with_every_card_in_its_place(levels):
    played, wanted = set(), {effect for _, effect, _ in (MORE_CARDS | VETO).values()}
    # A new effect changes what each seed deals, so it goes on until all of those have been played.
    for seed in range(100):
        if seed not in SEEDS and played >= wanted:
            break
        rules, moves = saved(seed), duel_by(seed, *levels)
        for _, action, duel, events in moves:
            held = [card for one in duel.duelists for card in (*one.hand, one.air_bell)]
            cards = [*duel.deck, *duel.discard, *held, duel.pending and duel.pending.card]
            assert Counter(filter(None, cards)) == Counter(rules.edition.deck())
            assert len(duel.defender.hand) <= HAND_LIMIT
            assert len(duel.attacker.hand) <= HAND_LIMIT + 4
            assert all(Counter(one.seen) <= Counter(one.hand) for one in duel.duelists)
            assert rules.load(json.loads(json.dumps(rules.dump(duel)))) == duel
            assert rules.show_events(json.loads(json.dumps(events)), BOTH) == events
            if action["type"] in ("play", "strike") and "card" in action:
                played.add(rules.edition.cards[action["card"]].effect)
        assert [one.life > 0 for one in duel.duelists] == [duel.winner == 0, duel.winner == 1]
        turns = [each["seat"] for move in moves for each in move.events if each["type"] == "turn"]
        assert all(len(set(turns[at : at + 3])) == 2 for at in range(len(turns) - 2))
    assert played >= wanted


def with_other_secrets(duel, action, sight, rng):
    """Every card that `sight` does not know is dealt afresh, bar one that is being played."""
    kept = {}
    for seat, one in enumerate(duel.duelists):
        if seat not in sight:
            known = Counter(one.seen if sight else ())
            known |= Counter([action["card"]] if "card" in action and seat == duel.to_act else [])
            kept[seat] = list(known.elements())
    pool = Counter(duel.deck)
    for seat, known in kept.items():
        pool += Counter(duel.duelists[seat].hand) - Counter(known)
    pool = rng.sample(list(pool.elements()), pool.total())
    duelists = list(duel.duelists)
    for seat, known in kept.items():
        one = duelists[seat]
        hand = (*known, *(pool.pop() for _ in one.hand[len(known) :]))
        duelists[seat] = replace(one, hand=hand, seen=one.seen if sight else hand[: len(one.seen)])
    return replace(duel, duelists=tuple(duelists), deck=tuple(pool))


def all_that_is_seen(rules, duel, events, sight):
    offers = (rules.actions(duel), rules.odds(duel)) if duel.to_act in sight else None
    return rules.show_state(duel, sight), rules.show_events(events, sight), duel.to_act, offers


def uncovers(event, sight):
    if event["type"] in ("draw", "take", "look"):
        return event["seat"] in sight
    return event["type"] == "forced_discard" and event["seat"] not in sight


@pytest.mark.parametrize("sight", [SPECTATOR, frozenset({0}), frozenset({1})])
def test_duels_that_differ_only_in_hidden_cards_look_the_same(sight):
    answers = 0
    for seed in SEEDS:
        rules, rng = saved(seed), Random(seed)
        for number, (_, _, duel, _) in enumerate(duel_by(seed, None, None)[:40]):
            for action in rules.actions(duel)[:4]:
                twins = duel, with_other_secrets(duel, action, sight, rng)
                ours, theirs = (all_that_is_seen(rules, each, [], sight) for each in twins)
                assert ours == theirs
                ours, theirs = (rules.play(each, action, QuickChance(number)) for each in twins)
                if not any(uncovers(event, sight) for event in ours.events):
                    seen = all_that_is_seen(rules, *ours, sight)
                    assert seen == all_that_is_seen(rules, *theirs, sight)
                    answers += bool(ours.state.pending)
    assert answers > 50
