import json
import re
from argparse import ArgumentParser
from io import StringIO
from math import inf

import pytest
from rich.console import Console

from duels.evaluator import SOLVER
from duels.rules import LIFE
from duels.simulation import command
from games.rules.playout import Played
from games.rules.simulation import Estimate, mean, median, run_batches, share
from tests.duels.rulebook import (
    CARDS,
    ROLL,
    duel_of,
    edition,
    elien,
    gaet,
    rules_for,
    step,
    strike_with,
)


def options_for(*flags):
    parser = ArgumentParser()
    command.add_arguments(parser)
    return vars(parser.parse_args(flags))


def test_the_simulation_prints_its_tables(tmp_path):
    path, out = tmp_path / "mine.json", StringIO()
    path.write_text(json.dumps(edition(id="mine")))
    options = options_for("--quick", "--duels", "30", "--processes", "1", "--edition", str(path))
    command.run(options, Console(file=out, width=80))
    printed = out.getvalue()
    assert printed.startswith("Edition mine, seed 1: 36 duels")
    for name, life in LIFE.items():
        assert re.search(rf"{name}( +(100\.0|0\.0|·)){{9}}", printed)
        assert re.search(rf"{name} +{life} +[\d ]+ [\d.]+% ± [\d.]+% +[23] ", printed)
    for row in [*CARDS, "first player wins", "strikes at one Success", "strikes at two"]:
        assert re.search(rf"{row} [\d, ]+[\d.]+% ± [\d.]+%", printed)
    assert re.search(r"turns, median +[\d.]+ ± \d", printed)


def test_the_strong_bot_meets_its_quicker_plan_from_both_sides():
    data = edition({"sword": (6, "add_damage", 2)}, damage=[1, 3, 25])
    solution, out = SOLVER.solve(rules_for(data)), StringIO()
    batches = {
        each.yardstick: each for each in command.plan_batches(data, 280, 1, solution, pairs=72)
    }
    tallies = {rival: command.play_batch(batch) for rival, batch in batches.items()}
    Console(file=out, width=100).print(command._bot_table(tallies))
    for row in (r"plays the quicker plan +4 +[\d.]+% ± ", r"plays at random +1 +[\d.]+% ± "):
        assert re.search(row, out.getvalue())


def test_a_tally_counts_what_happened():
    start = duel_of(elien("kutakh"), gaet(life=2), turn_number=9)
    rolled = step(start, ROLL, "sword card sword sword")
    ended = step(rolled.state, strike_with("kutakh"))
    tally = command.Tally()
    tally.record([Played(0, ROLL, *rolled), Played(0, strike_with("kutakh"), *ended)])
    assert (tally.wins, tally.first_player_wins) == ({("elien", "gaet"): 1}, 1)
    assert (tally.turns, tally.rolls, tally.stops) == ([9], [1], {("elien", 1): 1})
    assert (tally.drawn, tally.played) == ({"bat": 1}, {"kutakh": 1})


def test_the_figures_depend_on_the_seed_and_not_on_the_processes():
    def tallies(seed, processes):
        batches = list(command.plan_batches(edition(), 72, seed))[:3]
        return run_batches(command.play_batch, batches, processes=processes, label="Duelling")

    assert tallies(1, processes=1) == tallies(1, processes=2) != tallies(2, processes=1)


def test_every_duel_asked_for_is_planned_once():
    batches = [each for each in command.plan_batches(edition(), 36 * 120, 1) if not each.yardstick]
    duels = [(batch.heroes, number) for batch in batches for number in batch.numbers]
    assert len(duels) == len(set(duels)) == 36 * 120


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        (["--duels", "0"], "--duels: expected a whole number of at least 1, not '0'"),
        (["--processes", "many"], "--processes: expected a whole number"),
        (["--seed", "x"], "--seed: invalid int"),
        (["--edition", "nowhere.json"], "--edition: nowhere.json: cannot be read"),
    ],
)
def test_a_bad_flag_is_named(flags, error, capsys):
    with pytest.raises(SystemExit):
        options_for(*flags)
    assert error in capsys.readouterr().err


def test_a_share_has_a_margin_even_when_nothing_varied():
    assert f"{share(500, 1000):.1%}" == "50.0% ± 3.1%"
    assert f"{share(10, 10):.1%}" == "100.0% ± 27.8%"


def test_means_and_medians_have_margins():
    assert f"{mean([1, 3] * 50):.2f}" == "2.00 ± 0.20"
    assert median(range(101)) == Estimate(50, 10)


def test_too_few_samples_give_no_bound():
    assert mean([4]) == median([3, 4, 5]) == Estimate(4, inf)
    assert f"{mean([4]):.1f}" == "4.0 ± ∞"
