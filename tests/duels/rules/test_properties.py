import json
from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duels.editions import default_edition
from duels.rules import HAND_LIMIT, LIFE
from games.rules.chance import QuickChance
from tests.duels.rulebook import BOTH, SPECTATOR, edition, rules_for

RULES = rules_for(default_edition())
SCARCE = rules_for(edition({"bell": (2, "shield", 9), "bat": (1, "steal", None)}))
LONGEST_DUEL = 5000

seeded = settings(derandomize=True, max_examples=30, deadline=None, database=None)
heroes = st.permutations(list(LIFE)).map(lambda names: names[:2])
seeds = st.integers(0, 2**32)
editions = st.sampled_from([RULES, SCARCE])


def random_duel(rules, pair, seed):
    chance, rng = QuickChance(seed), Random(seed)
    duel, events = rules.start(pair, chance)
    for moves in count():
        yield duel, events
        if rules.to_act(duel) is None:
            return
        assert moves < LONGEST_DUEL, "the duel does not end"
        duel, events = rules.play(duel, rng.choice(rules.actions(duel)), chance)


@seeded
@given(editions, heroes, seeds)
def test_no_card_is_lost_or_doubled(rules, pair, seed):
    for duel, _ in random_duel(rules, pair, seed):
        held = [card for one in duel.duelists for card in (*one.hand, one.air_bell) if card]
        assert Counter([*duel.deck, *duel.discard, *held]) == Counter(rules.edition.deck())


@seeded
@given(editions, heroes, seeds)
def test_every_duel_ends_with_one_hero_standing(rules, pair, seed):
    for duel, _ in random_duel(rules, pair, seed):
        actions = [json.dumps(action) for action in rules.actions(duel)]
        assert len(set(actions)) == len(actions) == len(rules.odds(duel))
        assert all(0 <= one.life <= LIFE[one.hero] for one in duel.duelists)
        assert len(duel.defender.hand) <= HAND_LIMIT
    assert [one.life > 0 for one in duel.duelists] == [duel.winner == 0, duel.winner == 1]


@seeded
@given(heroes, seeds)
def test_a_duel_and_its_events_come_back_from_json_unchanged(pair, seed):
    for duel, events in random_duel(RULES, pair, seed):
        assert RULES.load(json.loads(json.dumps(RULES.dump(duel)))) == duel
        assert RULES.show_events(json.loads(json.dumps(events)), BOTH) == events


@seeded
@given(heroes, seeds)
def test_the_events_account_for_every_change_of_life(pair, seed):
    life = [LIFE[name] for name in pair]
    for duel, events in random_duel(RULES, pair, seed):
        for event in RULES.show_events(events, SPECTATOR):
            if event["type"] == "life":
                life[event["seat"]] += event["amount"]
                assert life[event["seat"]] == event["life"]
        assert life == [one.life for one in duel.duelists]


def with_other_secrets(duel, action, sight, rng):
    """The same duel with every card that `sight` cannot see dealt afresh, bar one being played."""
    unseen = {seat: list(one.hand) for seat, one in enumerate(duel.duelists) if seat not in sight}
    playing = [action["card"]] if "card" in action and duel.to_act in unseen else []
    if playing:
        unseen[duel.to_act].remove(action["card"])
    pool = [*duel.deck, *(card for hand in unseen.values() for card in hand)]
    rng.shuffle(pool)
    duelists = list(duel.duelists)
    for seat, hand in unseen.items():
        dealt = [pool.pop() for _ in hand] + (playing if seat == duel.to_act else [])
        duelists[seat] = replace(duelists[seat], hand=tuple(dealt))
    return replace(duel, duelists=tuple(duelists), deck=tuple(pool))


def all_that_is_seen(duel, events, sight):
    asked = RULES.to_act(duel)
    offers = (RULES.actions(duel), RULES.odds(duel)) if asked in sight else None
    return RULES.show_state(duel, sight), RULES.show_events(events, sight), asked, offers


@pytest.mark.slow
@seeded
@given(heroes, seeds, st.sampled_from([SPECTATOR, frozenset({0}), frozenset({1})]))
def test_duels_that_differ_only_in_hidden_cards_look_the_same(pair, seed, sight):
    rng, differed = Random(seed), 0
    for number, (duel, _) in enumerate(random_duel(RULES, pair, seed)):
        for action in RULES.actions(duel):
            twin = with_other_secrets(duel, action, sight, rng)
            differed += twin != duel
            assert all_that_is_seen(twin, [], sight) == all_that_is_seen(duel, [], sight)
            ours, theirs = (RULES.play(each, action, QuickChance(number)) for each in (duel, twin))
            # A card that comes into the viewer's own hand is no longer hidden.
            if not any(e["type"] in ("draw", "take") and e["seat"] in sight for e in ours.events):
                assert all_that_is_seen(*ours, sight) == all_that_is_seen(*theirs, sight)
    assert differed


def test_a_seat_sees_its_own_cards_and_nobody_sees_the_deck():
    duel, events = RULES.start(["oira", "tara"], QuickChance(1))
    mine = frozenset({1})
    draws = [event["card"] for event in RULES.show_events(events, mine) if event["type"] == "draw"]
    hands = [one["hand"] for one in RULES.show_state(duel, mine)["duelists"]]
    assert (draws, hands) == ([None, *duel.duelists[1].hand], [None, list(duel.duelists[1].hand)])
    assert RULES.show_state(duel, BOTH) == RULES.show_state(
        replace(duel, deck=duel.deck[::-1]), BOTH
    )


def test_a_fact_that_is_not_listed_as_public_is_not_shown():
    event = {"type": "shuffle", "deck": 2, "order": ["bat", "sign"]}
    assert RULES.show_events([event], BOTH) == [{"type": "shuffle", "deck": 2}]
