"""Measures the hunt's evaluator: `python -m tests.hunts.evaluator.reports REPORT`."""

import time
import tracemalloc
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace
from rich.console import Console
from rich.table import Table

from games.rules import solutions
from games.rules.chance import QuickChance
from games.rules.evaluation import Evaluator
from games.rules.ruleset import Json
from games.rules.simulation import at_least, mean, run_batches, share, table_of
from hunts.evaluator import SOLVER
from hunts.maps.survey import rules_for_bots
from hunts.rules import Rules
from hunts.rules.country import Rows
from hunts.rules.hunter import Hunter, Role
from hunts.simulation import command
from hunts.simulation.reports import batches_of, solve_for_bots
from tests.hunts.evaluator.brute_force import BruteForce
from tests.hunts.evaluator.measures import Trial, Verdict, play_trial
from tests.support.calibration import TENTHS, pooled_mean

_USUAL_SEATS = 3
#: Small enough for brute force. In the last, the Sorcerer changes Strength and Agility.
_TINY_HUNTS: tuple[tuple[Rows, Json], ...] = (
    ([["city", "field", "forest"]], {"tracking": 9, "dog_takes_wound": True}),
    ([["city", "river", "river", "cave"]], {"even_roles": True}),
    ([["city", "swamp"]], {"tracking": 9}),
)
_POSITIONS = 2000
_MB = 1e6


def _par_tables(rows: Rows, house: Json, options: dict[str, Any]) -> list[Table]:
    rules = rules_for_bots(rows, house)
    started = time.process_time()
    solution = SOLVER.solve(rules)
    seconds = time.process_time() - started
    # Again, as tracing slows it.
    tracemalloc.start()
    SOLVER.solve(rules)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    table = table_of(
        "A lone hunter's par, in turns",
        *("hexes", *Role, "CPU seconds", "MB to solve", "MB kept"),
        caption="Memory is what solving allocates, beside Python and NumPy themselves.",
    )
    evaluator, kept = SOLVER.evaluator(rules, solution), sum(a.nbytes for a in solution.values())
    pars = (evaluator.standing(_alone(rules, rules.recruit(role)))[0] for role in Role)
    figures = (*pars, seconds, peak / _MB, kept / _MB)
    table.add_row(str(len(rules.country.terrain)), *(f"{each:.1f}" for each in figures))
    return [table]


def _exact_tables(rows: Rows, house: Json, options: dict[str, Any]) -> list[Table]:
    table = table_of(
        "Against brute force, on tiny maps",
        *("map", *Role, "median error of a step", "worst"),
        caption=f"Pars: the evaluator's / brute force's. Steps are from {_POSITIONS:,} positions.",
    )
    for tiny, chosen in _TINY_HUNTS:
        pars, errors = against_brute_force(rules_for_bots(tiny, chosen), options["seed"])
        table.add_row(
            " ".join(str(each) for row in tiny for each in row),
            *(f"{ours:.2f} / {exact:.2f}" for ours, exact in pars),
            *(f"{errors[place]:.2%}" for place in (len(errors) // 2, -1)),
        )
    return [table]


def against_brute_force(
    rules: Rules[Any], seed: int, positions: int = _POSITIONS
) -> tuple[list[tuple[float, float]], list[float]]:
    """Each role's par by both, and the steps' errors as shares, from the least to the greatest."""
    evaluator: Evaluator = SOLVER.evaluator(rules, SOLVER.solve(rules))
    exact = BruteForce(rules)
    recruits = map(rules.recruit, Role)
    pars = [(evaluator.standing(_alone(rules, new))[0], exact.turns(new)) for new in recruits]
    errors = []
    for hunter in Random(seed).choices(exact.hunters(), k=positions):
        walks = [{"type": "walk", "to": to} for to in rules.country.neighbours[hunter.at]]
        worths = evaluator.worths(0, _alone(rules, hunter), walks)
        for walk, [worth] in zip(walks, worths, strict=True):
            errors.append(abs(worth / exact.step(hunter, walk["to"]) - 1))
    return pars, sorted(errors)


def _alone(rules: Rules[Any], hunter: Hunter) -> Json:
    start = rules.start([hunter.role], QuickChance(0)).state
    return rules.show_state(replace(start, hunters=(hunter,)), frozenset())


def _calibration_tables(rows: Rows, house: Json, options: dict[str, Any]) -> list[Table]:
    seats = max(2, options["seats"] or _USUAL_SEATS)
    verdicts = _trials(rows, house, ("strong",) * seats, options)
    table = table_of(
        f"Predicted chances against what happened, for {seats} strong bots",
        *("tenth", "standings", "predicted", "won", "off by"),
        caption="Every seat's standing after every move but the last. Margins count a hunt once.",
    )
    for place in range(TENTHS):
        tenths = [verdict.tenths[place] for verdict in verdicts]
        count, predicted, won = map(sum, zip(*tenths, strict=True))
        if count:
            off = pooled_mean([(each.won - each.predicted, each.standings) for each in tenths])
            table.add_row(
                f"{place / TENTHS:.0%} to {(place + 1) / TENTHS:.0%}",
                f"{count:,}",
                *(f"{each / count:.1%}" for each in (predicted, won)),
                f"{100 * off.value:+.1f} ± {100 * off.margin:.1f}",
            )
    wins = table_of("Their wins", *Role, caption="By the role that a seat starts with.")
    winners = [verdict.winner for verdict in verdicts]
    wins.add_row(*(f"{share(winners.count(role), len(winners)):.1%}" for role in Role))
    return [table, wins]


def _luck_tables(rows: Rows, house: Json, options: dict[str, Any]) -> list[Table]:
    seats = options["seats"] or _USUAL_SEATS
    unit, times = ("turns", 1) if seats == 1 else ("points of chance", 100)
    table = table_of(
        f"Reviews of hunts of {seats}, in {unit}",
        *("player", "choices", "luck", "drift", "CPU ms a move", "given up"),
        caption="Any rivals are strong bots. Luck should average 0. Drift has the same average, "
        "with the dice taken out.",
    )
    # Alone, steps at random take thousands of turns.
    for player in ("strong", "easy", "random")[: 2 if seats == 1 else 3]:
        players = (player, *["strong"] * (seats - 1))
        verdicts = _trials(rows, house, players, options, reviewed=True)
        if ended := [each for each in verdicts if not each.given_up]:
            table.add_row(
                player,
                f"{mean([times * each.play for each in ended]):.1f}",
                f"{mean([times * each.luck for each in ended]):.1f}",
                f"{mean([times * each.drift for each in ended]):.2f}",
                f"{1000 * fmean(each.seconds for each in ended):.1f}",
                str(len(verdicts) - len(ended)),
            )
    return [table]


def _strength_tables(rows: Rows, house: Json, options: dict[str, Any]) -> list[Table]:
    seats = options["seats"] or _USUAL_SEATS
    if seats > 1:
        verdicts = _trials(rows, house, ("strong", *["plan"] * (seats - 1)), options)
        decided = [each.won for each in verdicts if each.winner]
        table = table_of(
            "The evaluator against the quick plan",
            *("rivals", "hunts with a winner", "it won", "an equal would win"),
            caption="It takes each seat and each role in turn.",
        )
        won = f"{share(sum(decided), len(decided)):.1%}" if decided else ""
        table.add_row(str(seats - 1), f"{len(decided):,}", won, f"{1 / seats:.1%}")
        return [table]
    table = table_of(
        "The evaluator and the quick plan, alone",
        *("plays by", "turns", "cost of choices"),
        caption="Par and the cost of the choices are the turns to expect, with the dice taken out.",
    )
    for player, name in (("strong", "the evaluator"), ("plan", "the quick plan")):
        verdicts = _trials(rows, house, (player,), options, reviewed=True)
        turns, costs = zip(*((each.turns, each.play) for each in verdicts), strict=True)
        table.add_row(name, f"{mean(turns):.1f}", f"{mean(costs):.1f}")
    return [table]


def _trials(
    rows: Rows,
    house: Json,
    players: tuple[str, ...],
    options: dict[str, Any],
    *,
    reviewed: bool = False,
) -> list[Verdict]:
    folder, seed = solve_for_bots(rows, house), f"{options['seed']}:{len(players)}"
    trials = [
        Trial(rows, house, players, seed, numbers, folder, reviewed)
        for numbers in batches_of(options["hunts"])
    ]
    played = run_batches(play_trial, trials, processes=options["processes"], label="Hunting")
    return [verdict for verdicts in played for verdict in verdicts]


REPORTS: dict[str, Callable[[Rows, Json, dict[str, Any]], list[Table]]] = {
    "par": _par_tables,
    "exact": _exact_tables,
    "calibration": _calibration_tables,
    "luck": _luck_tables,
    "strength": _strength_tables,
}


def main(flags: list[str] | None = None) -> None:
    parser = ArgumentParser(
        description="Pars and the cost of solving, the error against brute force, calibration, "
        "whether luck averages 0, and strength against the quick plan."
    )
    parser.add_argument("report", choices=REPORTS)
    parser.add_argument("--seats", type=at_least(1), help=f"(default: {_USUAL_SEATS})")
    parser.add_argument("--rounds", type=at_least(1), help="a limit (default: none)")
    command.add_hunt_arguments(parser)
    options, kept = vars(parser.parse_args(flags)), solutions.kept_in()
    house = command.house_rules_in(options) | {"rounds": options["rounds"]}
    with TemporaryDirectory() as scratch:
        solutions.keep_in(Path(scratch))
        try:
            Console().print(*REPORTS[options["report"]](options["map"]["rows"], house, options))
        finally:
            solutions.keep_in(kept)


if __name__ == "__main__":
    main()
