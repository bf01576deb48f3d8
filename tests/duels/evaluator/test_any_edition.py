import pickle
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from duels.bots import make_bot
from duels.evaluator import SOLVER
from duels.evaluator.hands import Hands
from duels.rules import LIFE
from games.rules import solutions
from games.rules.chance import QuickChance
from tests.duels.evaluator.brute_force import ExactDuel, errors, with_idle_cards
from tests.duels.rulebook import (
    BOTH,
    CARDS,
    ROLL,
    RULES,
    SPECTATOR,
    STRIKE,
    duel_of,
    edition,
    elien,
    gaet,
    rules_for,
    sides,
)

IDLE = {
    "arrows that never show": with_idle_cards(edition()),
    "shares that round to nothing, and dice that seldom score": edition(
        {"cup": (3, "drain", 1), "ice": (3, "reflect", 1), "bat": (2, "steal", None)},
        common_die=sides(2, 2, 1, 1),
        damage=[1, 3, 3, 20],
    ),
}
ODD = {
    "never misses": edition(
        {"sands": (2, "block", 1), "sword": (1, "add_damage", 1)},
        common_die=sides(0, 0, 0, 6),
        damage=[1, 3],
    ),
    "a long table": edition({"sign": (2, "gain_success", 100)}, damage=[1, *range(3, 60)]),
    "huge cards": edition(
        {name: (1, effect, 100) for name, (_, effect, amount) in CARDS.items() if amount},
        damage=[1, 3, 40],
    ),
    "many amounts": edition(
        {f"sands{n}": (1, "block", n) for n in range(1, 9)}
        | {"song": (2, "magic_to_swords", None), "diorkh": (2, "reroll_one", None)},
        damage=[1, 3, 12],
    ),
}


def evaluator_for(rules):
    return SOLVER.evaluator(rules, SOLVER.solve(rules))


def test_the_plain_solver_agrees_with_a_duel_worked_out_by_hand():
    duel = duel_of(elien(life=1), gaet(life=1))
    his = 468 / 1296
    hers = RULES.odds(duel_of(gaet(), elien()))[0]["chance"]
    exact = ExactDuel(RULES.edition, ("elien", "gaet"))
    assert exact.worth(duel, ROLL) == pytest.approx(his / (his + hers - his * hers))


@pytest.mark.parametrize("name", IDLE)
def test_a_duel_whose_cards_do_nothing_is_judged_exactly(name):
    rules = rules_for(IDLE[name])
    evaluator = evaluator_for(rules)
    assert max(islice(errors(rules, evaluator, seed=3), 700)) < 0.001
    start = rules.start(["tara", "gaet"], QuickChance(1)).state
    assert evaluator.margin(rules.show_state(start, SPECTATOR)) < 0.002


@pytest.mark.parametrize("name", ODD)
def test_an_odd_edition_is_judged_and_played_to_its_end(name):
    rules = rules_for(ODD[name] | {"hero_dice": dict.fromkeys(LIFE, sides(0, 3, 2, 1))})
    rng, chance = Random(name), QuickChance(name)
    evaluator = evaluator_for(rules)
    bot, duel = evaluator, rules.start(rng.sample(list(LIFE), 2), chance).state
    for move in range(2000):
        if (seat := duel.to_act) is None:
            break
        own, actions = rules.show_state(duel, frozenset({seat})), rules.actions(duel)
        if move < 40:
            others = [evaluator.standing(rules.show_state(duel, who)) for who in (SPECTATOR, BOTH)]
            for chances in evaluator.worths(seat, own, actions) + others:
                assert min(chances) >= 0
                assert sum(chances) == pytest.approx(1)
        duel = rules.play(duel, bot.choose(seat, own, actions, rng), chance).state
    assert duel.winner is not None


def test_a_deck_of_two_hundred_kinds_has_few_hands_more_than_the_usual_one():
    effects = [effect for _, effect, amount in CARDS.values() if amount]
    cards = {f"c{n}": (1, effects[n % len(effects)], 1 + n // 2) for n in range(200)}
    hands = Hands(rules_for(edition(cards)).edition)
    assert len(hands.all) < 1000
    assert sum(hands.copies) == 200
    assert all(hands.kinds[hands.kind_of[card]].effect == cards[card][1] for card in cards)


def test_the_strong_bot_plays_by_the_evaluator_once_the_edition_is_solved(tmp_path):
    rules = rules_for(IDLE["arrows that never show"])
    bot = make_bot("strong", rules)
    exact = ExactDuel(rules.edition, ("elien", "gaet"))
    duels = [
        duel_of(elien(life=n), gaet(life=m), successes=2) for n in (2, 9) for m in range(4, 23)
    ]
    best = [max((ROLL, STRIKE), key=lambda action: exact.worth(each, action)) for each in duels]

    def choices():
        views = ((rules.show_state(duel, frozenset({0})), rules.actions(duel)) for duel in duels)
        return [bot.choose(0, *view, Random(0)) for view in views]

    folder = solutions.kept_in()
    solutions.keep_in(tmp_path)
    try:
        assert choices() != best
        assert not solutions.is_ready(SOLVER, rules)
        solutions.solved(SOLVER, rules)
        assert choices() == best
    finally:
        solutions.keep_in(folder)


def test_editions_share_a_solution_only_if_they_play_alike():
    subject = SOLVER.subject(RULES)
    assert SOLVER.subject(rules_for(edition(id="renamed"), first=1)) == subject
    for other in (edition(damage=[1, 3, 8]), edition(CARDS | {"honey": (2, "heal", 3)})):
        assert SOLVER.subject(rules_for(other)) != subject
    assert pickle.loads(pickle.dumps(SOLVER)) in {SOLVER}


def test_the_solver_and_the_bots_are_imported_without_numpy():
    code = "import sys, duels.bots, duels.evaluator; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
