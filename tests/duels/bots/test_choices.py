from random import Random

import pytest

from duels.bots import make_bot
from duels.bots.plain import StrikeAt
from duels.bots.planning import PlanningBot
from duels.editions import default_edition
from duels.rules import LIFE
from games.rules.chance import QuickChance
from games.rules.playout import play_out
from tests.duels.rulebook import (
    A_MISS,
    CARDS,
    PASS,
    ROLL,
    RULES,
    STRIKE,
    card,
    discard,
    duel_of,
    edition,
    elien,
    gaet,
    missed,
    offered,
    play,
    rules_for,
    shown,
    sides,
    strike_with,
)

LEVELS = ["easy", "strong"]
EDITIONS = {
    "default": default_edition(),
    "short table": edition(damage=[1, 3]),
    "long table": edition(damage=[1, *range(3, 60)]),
    "never misses": edition(common_die=sides(6, 0, 0, 0)),
    "many draws": edition(common_die=sides(1, 1, 1, 3)),
    "huge cards": edition({name: (1, effect, n and 100) for name, (_, effect, n) in CARDS.items()}),
}


def choice(level, duel):
    bot = make_bot(level, RULES) if level in LEVELS else StrikeAt(RULES.edition, level)
    return bot.choose(duel.to_act, shown(duel, frozenset({duel.to_act})), offered(duel), Random(0))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", EDITIONS)
def test_a_bot_has_a_legal_choice_wherever_it_takes_over(level, name):
    rules, rng, chance = rules_for(EDITIONS[name]), Random(name), QuickChance(name)
    bot = make_bot(level, rules)
    for _ in range(4):
        duel = rules.start(rng.sample(list(LIFE), 2), chance).state
        while (seat := rules.to_act(duel)) is not None:
            actions = rules.actions(duel)
            chosen = bot.choose(seat, rules.show_state(duel, frozenset({seat})), actions, rng)
            assert chosen in actions
            duel = rules.play(duel, rng.choice([chosen, rng.choice(actions)]), chance).state


def test_there_are_two_levels():
    with pytest.raises(ValueError, match="easy or strong"):
        make_bot("cunning", RULES)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_a_win(level):
    duel = duel_of(elien("sword_of_ellat"), gaet(life=3), successes=1)
    assert choice(level, duel) == strike_with("sword_of_ellat")
    duel = missed(elien("second_birth", "arrows_of_alash"), A_MISS, gaet(life=2))
    assert choice(level, duel) == card("arrows_of_alash")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_saves_its_life(level):
    duel = play(duel_of(elien(), gaet("icy_waters", "sands", life=7), successes=3), STRIKE)
    assert choice(level, duel) == card("sands")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_rolls_the_right_die_again(level):
    duel = missed(gaet("diorkh"), "sword sword magic arrow", elien(), successes=2)
    assert choice(level, duel) == card("diorkh", die=3)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_a_card_that_cannot_help(level):
    assert choice(level, missed(elien("singing_weapon"), "magic arrow arrow sword")) == PASS


def test_the_strong_bot_goes_by_both_life_totals():
    assert choice("strong", duel_of(elien(life=32), gaet(life=22), successes=3)) == STRIKE
    assert choice("strong", duel_of(elien(life=4), gaet(life=22), successes=3)) == ROLL
    assert choice("strong", duel_of(elien(life=4), gaet(life=7), successes=3)) == STRIKE


def test_the_strong_bot_rolls_on_when_the_everonoths_would_save_the_strike():
    assert choice("strong", duel_of(elien(), successes=4)) == STRIKE
    assert choice("strong", duel_of(elien("everonoths"), successes=4)) == ROLL


def test_the_strong_bot_does_not_discard_the_card_that_would_save_this_roll():
    duel = duel_of(elien("sign", "air_bell", "bat"), deck=("everonoths",), successes=4)
    assert choice("strong", play(duel, ROLL, "card sword magic arrow")) != discard("everonoths")


def test_a_yardstick_strikes_at_its_number():
    assert [choice(at, duel_of(successes=1)) for at in (1, 2)] == [STRIKE, ROLL]


@pytest.mark.slow
@pytest.mark.parametrize(("other", "fewest_wins"), [("easy", 42), (1, 55), (2, 38)])
def test_the_quicker_plan_beats_the_others(other, fewest_wins):
    rules, rng = rules_for(default_edition()), Random(1)
    opponent = make_bot(other, rules) if other in LEVELS else StrikeAt(rules.edition, other)
    bots = [PlanningBot(rules.edition), opponent]
    duels = [list(play_out(rules, rng.sample(list(LIFE), 2), bots, seed)) for seed in range(60)]
    assert sum(moves[-1].state.winner == 0 for moves in duels) >= fewest_wins
