"""What the bots do where the better choice is plain."""

from random import Random

import pytest
from msgspec.structs import replace

from hunts.bots import make_bot
from hunts.bots.plain import ReferenceHunter
from hunts.bots.planning import PlanningBot
from hunts.rules.foes import Foe
from hunts.rules.hunter import Role
from hunts.rules.state import Choice, Encounter
from tests.hunts.rulebook import (
    ANSWER,
    FIGHT,
    FLEE,
    HEAL,
    LET_GO,
    PASS_BY,
    PAY,
    TAME,
    amazon,
    hunt_on,
    knight,
    new_hunter,
    ranger,
    walk,
)

WOODS = "city field brush brush forest forest"
CRY = Encounter(Choice.CRY)
LEVELS = pytest.mark.parametrize("level", ["easy", "strong"])


def choices(level, hunt, **state):
    """All that the bot does there, over several tries."""
    hunt = replace(hunt, state=replace(hunt.state, **state))
    if level == "reference":
        bot = ReferenceHunter(hunt.rules, [Role.RANGER])
    elif level == "always a knight":
        bot = PlanningBot(hunt.rules, [Role.KNIGHT])
    else:
        bot = make_bot(level, hunt.rules)
    shown = hunt.rules.show_state(hunt.state, frozenset({0}))
    made = [bot.choose(0, shown, hunt.actions, Random(seed)) for seed in range(12)]
    return [action for action in hunt.actions if action in made]


def facing(level, hunter, encounter):
    return choices(level, hunt_on(WOODS, replace(hunter, at="D1")), encounter=encounter)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy or strong"):
        make_bot("wizard", hunt_on(WOODS).rules)


@LEVELS
def test_a_bot_heads_for_tracks_and_then_for_home(level):
    assert choices(level, hunt_on(WOODS, amazon(at="B1"))) == [walk("C1")]
    assert choices(level, hunt_on(WOODS, amazon(at="D1", unicorn=True))) == [walk("C1")]


@LEVELS
def test_a_bot_answers_a_maiden_when_it_needs_one(level):
    assert facing(level, knight(), CRY) == [ANSWER]
    assert facing(level, knight(maiden=True, unicorn=True), CRY) == [PASS_BY]


@LEVELS
def test_a_bot_tames_a_dog_and_heals(level):
    assert facing(level, ranger(maiden=True), Encounter(Choice.TAMING, Foe.WILD_DOG)) == [TAME]
    assert choices(level, hunt_on(WOODS, amazon(life=1, points=10))) == [HEAL]


def test_the_reference_hunter_steps_at_random_among_tracks_and_keeps_its_role():
    hunt = hunt_on("city swamp\n field cave\nforest thicket", knight(at="A2"))
    assert choices("reference", hunt) == [walk("B1"), walk("B2"), walk("B3"), walk("A3")]
    assert choices("reference", hunt_on(WOODS, None)) == [new_hunter("ranger")]


@pytest.mark.parametrize(
    ("choice", "foe", "action"),
    [
        (Choice.ATTACKED, Foe.LEOPARD, FIGHT),
        (Choice.ATTACKED, Foe.LION, FLEE),
        (Choice.CAUGHT_UP, Foe.LIZARD, FIGHT),
        (Choice.CAUGHT_UP, Foe.BEAR, LET_GO),
    ],
)
def test_the_reference_hunter_fights_only_when_stronger(choice, foe, action):
    assert facing("reference", knight(), Encounter(choice, foe)) == [action]


def test_strong_goes_home_the_safe_way_and_the_reference_the_short_way():
    board = """
        city wasteland wasteland forest
          meadow meadow meadow
    """
    hunt = hunt_on(board, amazon(at="D1", unicorn=True))
    assert choices("strong", hunt) == [walk("C2")]
    assert choices("reference", hunt) == [walk("C1")]


def test_strong_does_not_dawdle_at_the_gate_however_well_off():
    rich = amazon(at="B1", strength=12, agility=12, points=45, unicorn=True)
    assert choices("strong", hunt_on(WOODS, rich)) == [walk("A1")]


def test_strong_takes_no_needless_risk_with_its_maiden():
    hunter = ranger(dog=True, maiden=True, points=4)
    assert facing("strong", hunter, Encounter(Choice.ATTACKED, Foe.ROBBER)) == [PAY]
    assert facing("strong", hunter, Encounter(Choice.CAUGHT_UP, Foe.BEAR)) == [LET_GO]


def test_strong_looks_for_a_maiden_before_it_looks_for_the_unicorn():
    board = "thicket thicket city hut field"
    loner, escorted = knight(at="C1"), knight(at="C1", maiden=True)
    assert choices("always a knight", hunt_on(board, escorted)) == [walk("B1")]
    assert choices("always a knight", hunt_on(board, loner)) == [walk("D1")]


def test_strong_takes_the_amazon_after_a_fall_but_the_knight_in_a_race_for_points():
    assert choices("strong", hunt_on(WOODS, None, knight())) == [new_hunter("amazon")]
    assert choices("strong", hunt_on(WOODS, None, knight(), rounds=12)) == [new_hunter("knight")]


def test_in_the_last_round_strong_gambles_only_when_behind():
    bear = Encounter(Choice.CAUGHT_UP, Foe.BEAR)
    for rival_points, action in (2, LET_GO), (12, FIGHT):
        hunt = hunt_on(
            WOODS, knight(at="E1", life=1, points=10), knight(points=rival_points), rounds=1
        )
        assert choices("strong", hunt, encounter=bear) == [action]


def test_strong_finds_its_way_back_from_beyond_its_plan():
    board = [["city", *["forest"] * 25], *[["forest"] * 26] * 5]
    for hunter in amazon(at="Z1"), amazon(at="Z1", unicorn=True):
        assert choices("strong", hunt_on(board, hunter)) == [walk("Y1")]
