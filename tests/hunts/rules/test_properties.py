"""Random hunts, with resignations and latecomers, in which some things must always hold."""

import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.rules.ruleset import IllegalActionError
from games.rules.turns import facing, waiting_seats
from tests.hunts.rulebook import new_hunter, rules_on, walk
from tests.support.written import WrittenChance

BOARD = """
    cave   mountains wasteland cave
      hut    forest    city      swamp
    spring thicket   brush     river
      .      meadow    field     forest
"""
ROLES = ["knight", "ranger", "amazon"]
PLAIN = (
    "heal enter pass_by answer fight flee let_go pay tame take_points roll_off start resign dance"
)
CANDIDATES = [
    *({"type": kind} for kind in PLAIN.split()),
    *map(new_hunter, [*ROLES, "wizard"]),
    *map(walk, ["A1", "B2", "C2", "D3", "A4", "b2", None]),
    {},
    {"type": "fight", "twice": True},
]


class NotedDice:
    def __init__(self, rng):
        self.rng, self.rolled = rng, []

    def die(self):
        self.rolled.append(self.rng.randint(1, 6))
        return self.rolled[-1]


def random_moves(rules, roles, seed):
    """Each move as (state before, a copy of it made beforehand, state after, events, dice)."""
    rng = Random(seed)
    state, _ = rules.start(roles, WrittenChance())
    if rules.variant.chase and seed % 3:
        # Random steps seldom come to a capture.
        leader = replace(state.hunters[0], at="A1", unicorn=True, strength=9)
        state = replace(state, hunters=(leader, *state.hunters[1:]))
    for _ in range(120):
        if rules.to_act(state) is None:
            return
        copy, dice, whim = deepcopy(rules.dump(state)), NotedDice(rng), rng.random()
        if whim < 0.015:
            seats = sorted(set(range(len(state.hunters))) - state.resigned)
            after, events = rules.resign(state, rng.choice(seats))
        elif whim < 0.025 and len(state.hunters) < 6:
            after, events = rules.join(state, rng.choice(ROLES))
        else:
            state = facing(rules, state, rng.choice(waiting_seats(rules, state)))
            copy = deepcopy(rules.dump(state))
            action = rng.choice(rules.actions(state))
            sent = dict(action)
            after, events = rules.play(state, sent, dice)
            assert sent == action
        yield state, copy, after, events, dice.rolled
        state = after


def on_random_hunts(test):
    options = st.fixed_dictionaries(
        {
            "tracking": st.sampled_from([9, 11]),
            "dog_takes_wound": st.booleans(),
            "rounds": st.none() | st.integers(1, 30),
        }
    )
    variants = st.fixed_dictionaries(
        {
            "pace": st.sampled_from(["together", "turns"]),
            "even_roles": st.booleans(),
            "warming": st.booleans(),
        }
    )
    renown = st.sampled_from([{"renown": True}, *[{"renown": True, "chase": True}] * 4])
    chases = st.builds(dict.__or__, variants, renown)
    both = st.builds(dict.__or__, options, variants | chases | st.just({}))
    hunts = given(
        rules=both.map(lambda chosen: rules_on(BOARD, **chosen)),
        roles=st.lists(st.sampled_from(ROLES), min_size=1, max_size=6),
        seed=st.integers(0, 2**32),
    )
    return settings(derandomize=True, deadline=None, database=None, max_examples=60)(hunts(test))


@on_random_hunts
def test_every_sheet_stays_in_bounds_and_there_is_one_unicorn(rules, roles, seed):
    for _, _, state, _, _ in random_moves(rules, roles, seed):
        living = [hunter for hunter in state.hunters if hunter]
        for hunter in living:
            assert 1 <= hunter.life <= 4
            assert min(hunter.strength, hunter.agility) >= 1
            assert hunter.points >= 0
            assert hunter.at in rules.country.terrain
            assert hunter.role == "ranger" or not hunter.dog
        assert sum(hunter.unicorn for hunter in living) <= 1
        assert all(state.hunters[seat] is None for seat in state.resigned)


@on_random_hunts
def test_only_a_led_unicorn_on_a_warming_trail_outlasts_the_limit(rules, roles, seed):
    for before, _, state, _, _ in random_moves(rules, roles, seed):
        if state.round > max(before.round, rules.house.rounds or state.round):
            assert rules.variant.warming
            assert state.leader is not None


@on_random_hunts
def test_a_move_leaves_every_other_waiting_seat_its_decision(rules, roles, seed):
    def offers(state):
        seats = waiting_seats(rules, state)
        return {seat: rules.actions(facing(rules, state, seat)) for seat in seats}

    for before, _, state, events, _ in random_moves(rules, roles, seed):
        mover, earlier, later = events[0]["seat"], offers(before), offers(state)
        begun = {event["seat"] for event in events if event["type"] == "turn"}
        assert rules.to_act(state) == min(later, default=None)
        assert list(later) == sorted(later)
        assert begun <= later.keys() <= begun | earlier.keys()
        assert begun.isdisjoint(earlier.keys() - {mover})
        if later:
            assert all(later[seat] == earlier[seat] for seat in earlier.keys() - {mover})


@on_random_hunts
def test_someone_can_act_until_the_hunt_ends(rules, roles, seed):
    for _, _, state, events, _ in random_moves(rules, roles, seed):
        over = rules.to_act(state) is None
        assert over == (not rules.actions(state)) == (events[-1]["type"] == "ended")
        assert len(rules.odds(state)) == len(rules.actions(state))
        assert rules.to_act(state) not in state.resigned
        if (winner := rules.winner(state)) is not None:
            assert over
            assert state.hunters[winner]


@on_random_hunts
def test_every_die_is_one_event_in_order_and_touches_no_other_hunter(rules, roles, seed):
    for before, _, state, events, dice in random_moves(rules, roles, seed):
        assert [event["value"] for event in events if event["type"] == "die"] == dice
        changed = {n for n, hunter in enumerate(before.hunters) if hunter != state.hunters[n]}
        handed = ((e["seat"], e["from"]) for e in events if e["type"] == "unicorn_taken")
        assert changed <= {events[0]["seat"]}.union(*handed)


@on_random_hunts
def test_states_and_events_survive_json_and_no_argument_changes(rules, roles, seed):
    for before, copy, state, events, _ in random_moves(rules, roles, seed):
        assert rules.dump(before) == copy
        loaded = rules.load(json.loads(json.dumps(rules.dump(state))))
        assert loaded == state
        assert rules.odds(loaded) == rules.odds(state)
        assert json.loads(json.dumps(events)) == rules.show_events(events, frozenset())
        shown = rules.show_state(state, frozenset())
        by_seat = {key: shown.pop(key) for key in ("points_wanted", "harm")}
        led = any(hunter and hunter.unicorn for hunter in state.hunters)
        assert (shown.pop("leading") is not None) == led
        answers = {action["type"] for action in rules.actions(state) if state.encounter}
        assert shown.pop("stakes").keys() == answers
        assert rules.load(shown) == state
        for derived in ("trail", "renown", "throwers", "pursuit"):
            shown.pop(derived, None)
        assert shown == rules.dump(state)
        for figures in by_seat.values():
            assert [each is None for each in figures] == [each is None for each in state.hunters]


@on_random_hunts
def test_whatever_is_not_on_offer_is_refused_before_any_die(rules, roles, seed):
    for _, _, state, _, _ in random_moves(rules, roles, seed):
        offered = rules.actions(state)
        for action in (each for each in CANDIDATES if each not in offered):
            with pytest.raises(IllegalActionError):
                rules.play(state, action, WrittenChance())
