"""Measures the duel's evaluator: `python -m tests.duels.evaluator.reports`."""

import time
from argparse import ArgumentParser
from collections import defaultdict
from math import ceil

from rich.console import Console
from rich.table import Table

from duels.editions import default_edition
from duels.evaluator import SOLVER
from duels.simulation import command
from games.rules.evaluation import Solution
from games.rules.ruleset import Json
from games.rules.simulation import mean, run_batches, table_of
from tests.duels.evaluator import measures
from tests.duels.rulebook import rules_for
from tests.support.calibration import TENTHS

_DUELS_PER_REVIEW = 50


def main(flags: list[str] | None = None) -> None:
    """It plays the duels that `korchma simulate duel` plays with the same flags."""
    parser = ArgumentParser(description="Luck, calibration, the error against brute force, speed.")
    command.add_arguments(parser)
    options = vars(parser.parse_args(flags))
    data, started = options["edition"] or default_edition(), time.process_time()
    solution = SOLVER.solve(rules_for(data))
    seconds = time.process_time() - started
    planned = command.plan_batches(
        data, options["duels"], options["seed"], solution, options["pairs"]
    )
    batches = list(planned)
    measured = run_batches(_measure, batches, processes=options["processes"], label="Duelling")
    by_rival = defaultdict(list)
    for batch, figures in zip(batches, measured, strict=True):
        by_rival[batch.yardstick] += figures
    forecasts = by_rival.pop(None) + by_rival.pop(command.QUICKER)
    Console().print(
        _luck_table(by_rival),
        _calibration_table(forecasts),
        _evaluator_table(data, solution, seconds, options),
    )


def _measure(batch: command.Batch) -> list:
    """Between near equals, a spectator's standings in each duel or pair. Else the rival's luck."""
    rules = rules_for(batch.edition)
    evaluator, played = SOLVER.evaluator(rules, batch.solution), command.duels_of(batch)
    if batch.yardstick not in (None, command.QUICKER):
        return [measures.luck(rules, evaluator, moves, seat=1) for [moves] in played]
    return [
        [each for moves in duels for each in measures.forecasts(rules, evaluator, moves, number)]
        for number, duels in zip(batch.numbers, played, strict=True)
    ]


def _luck_table(by_rival: dict[int | str, list[float]]) -> Table:
    table = table_of("Luck against the strong bot", "of one that", "duels", "mean")
    for rival, luck in by_rival.items():
        table.add_row(command.YARDSTICKS.get(rival, rival), f"{len(luck):,}", f"{mean(luck):.1%}")
    return table


def _calibration_table(forecasts: list[list[measures.Forecast]]) -> Table:
    table = table_of("A spectator's standings", "chance", "standings", "predicted", "happened")
    for number in range(TENTHS):
        if tenth := measures.tenth(forecasts, number):
            figures = f"{tenth.standings:,}", f"{tenth.predicted:.1%}", f"{tenth.happened:.1%}"
            table.add_row(f"{10 * number}% to {10 * number + 10}%", *figures)
    return table


def _evaluator_table(data: Json, solution: Solution, solving: float, options: Json) -> Table:
    seeds = range(options["seed"], options["seed"] + ceil(options["duels"] / _DUELS_PER_REVIEW))
    table = table_of("The evaluator", "figure", "value", caption=f"Over {len(seeds):,} more duels.")
    table.add_row("seconds to solve", f"{solving:.1f}")
    for row in measures.errors_and_speed(data, solution, seeds):
        table.add_row(*row)
    return table


if __name__ == "__main__":
    main()
