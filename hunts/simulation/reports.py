"""What `korchma simulate hunt` measures of the house rules: who wins, and how long it takes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product, starmap
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any, NamedTuple, TypeVar

from rich.table import Table

from games.rules import solutions
from games.rules.ruleset import Json
from games.rules.simulation import median, run_batches, share, table_of
from hunts.bots import make_bot
from hunts.bots.planning import PlanningBot
from hunts.evaluator import SOLVER
from hunts.maps.survey import (
    SECONDS_FOR_A_DECISION,
    TURN_CAP,
    Length,
    play_through,
    rules_for_bots,
    seat_order,
    survey_lengths,
)
from hunts.rules.country import Rows
from hunts.rules.hunter import Role
from hunts.rules.state import MAX_SEATS, PRINTED_TRACKING, SHORT_TRACKING

#: A multiple of three, so that each role goes first as often.
_BATCH = 150
_EVENING_ROUNDS = 40
_EVENING_MINUTES = 20

_Key = TypeVar("_Key")
_Found = TypeVar("_Found")
#: It plays the hunts that have those numbers, and must pickle.
_Trial = Callable[[range], list[_Found]]


class _Race(NamedTuple):
    keeps_role: bool
    tracking: int
    warming: bool
    pace: str


def roles_table(rows: Rows, house: Json, options: dict[str, Any]) -> Table:
    """A house rule that the flags leave open is tried both ways."""

    def tried(flag: str, *ways: Any) -> tuple[Any, ...]:
        return ways if options[flag] is None else (options[flag],)

    grid = product(
        (True, False),
        tried("tracking", PRINTED_TRACKING, SHORT_TRACKING),
        tried("warming", False, True),
        tried("pace", "turns", "together"),
    )
    seed = options["seed"]
    trials = {race: partial(_race, rows, house, race, seed) for race in starmap(_Race, grid)}
    for race in trials:
        solve_for_bots(rows, house | race._asdict())
    played = play_trials(trials, options)
    tallies = {race: sum(batches, Counter[str]()) for race, batches in played.items()}
    table = table_of(
        "Wins of three strong bots, by the role that a seat starts with",
        *("role", "tracking", "trail", "pace", *Role, "falls"),
        caption="Falls are those of Knights and Rangers, in 100 of their steps.",
    )
    for keeps_role, label in ((True, "kept"), (False, "free")):
        alike = {race: tally for race, tally in tallies.items() if race.keeps_role == keeps_role}
        for race, tally in alike.items():
            trail = "warms" if race.warming else "plain"
            table.add_row(label, str(race.tracking), trail, race.pace, *_shares(tally))
        if len(alike) > 1:
            table.add_row(label, "all", "", "", *_shares(sum(alike.values(), Counter())))
        table.add_section()
    return table


def _race(rows: Rows, house: Json, race: _Race, seed: int, numbers: range) -> list[Counter[str]]:
    rules = rules_for_bots(rows, house | race._asdict())
    bots = {
        role: PlanningBot(rules, [role]) if race.keeps_role else make_bot("strong", rules)
        for role in Role
    }
    tally: Counter[str] = Counter(hunts=len(numbers))
    for number in numbers:
        roles, dice = seat_order(number), f"{seed}:{tuple(race)}:{number}"
        played = play_through(rules, roles, [bots[role] for role in roles], dice)
        if played.state.winner is not None:
            tally[roles[played.state.winner]] += 1
        events = (event for move in played.moves for event in move.events)
        tally.update(event["type"] for event in events if event.get("role") is not Role.AMAZON)
    return [tally]


def _shares(tally: Counter[str]) -> list[str]:
    wins = (share(tally[role], tally["hunts"]) for role in Role)
    falls = 100 * tally["fell"] / max(1, tally["walked"])
    return [*(f"{100 * each.value:.1f} ± {100 * each.margin:.1f}" for each in wins), f"{falls:.1f}"]


def length_tables(rows: Rows, house: Json, options: dict[str, Any]) -> list[Table]:
    trials = {n: partial(_evenings, rows, house, n, options["seed"]) for n in sizes_in(options)}
    rounds = table_of(
        "Rounds to a winner, for easy bots",
        *("seats", "median", "95% within", f"within {_EVENING_ROUNDS}", "given up"),
        caption=f"A hunt is given up after {TURN_CAP:,} turns.",
    )
    minutes = table_of(
        "Minutes to a winner, for people",
        *("seats", "median", "95% within", f"within {_EVENING_MINUTES}", "idle"),
        caption=f"At {SECONDS_FOR_A_DECISION} seconds for each decision.",
    )
    for seats, lengths in play_trials(trials, options).items():
        given_up = sum(each.given_up for each in lengths)
        counts = [each.rounds for each in lengths]
        rounds.add_row(str(seats), *_spread(counts, _EVENING_ROUNDS, ".0f"), str(given_up))
        spent = [each.minutes for each in lengths]
        idle = fmean([each.idle for each in lengths], spent)
        minutes.add_row(str(seats), *_spread(spent, _EVENING_MINUTES, ".1f"), f"{idle:.0%}")
    return [rounds, minutes]


def _evenings(rows: Rows, house: Json, seats: int, seed: int, numbers: range) -> list[Length]:
    return survey_lengths(rows, house, seats, [f"{seed}:{seats}:{each}" for each in numbers])


def _spread(samples: list[Any], aim: int, spec: str) -> list[str]:
    nearly_all = quantiles(samples, n=20, method="inclusive")[-1] if samples[1:] else samples[0]
    in_time = share(sum(each <= aim for each in samples), len(samples))
    return [format(median(samples), spec), format(nearly_all, spec), f"{in_time:.1%}"]


def sizes_in(options: dict[str, Any]) -> list[int]:
    return [options["seats"]] if options["seats"] else list(range(2, MAX_SEATS + 1))


def play_trials(
    trials: Mapping[_Key, _Trial[_Found]], options: dict[str, Any], size: int = _BATCH
) -> dict[_Key, list[_Found]]:
    """All that each finds in `--hunts`, which the processes share out in batches of that size."""
    pairs = list(product(trials, batches_of(options["hunts"], size)))
    batches = [(trials[key], numbers, solutions.kept_in()) for key, numbers in pairs]
    played = run_batches(_play_batch, batches, processes=options["processes"], label="Hunting")
    found: dict[_Key, list[_Found]] = defaultdict(list)
    for (key, _), results in zip(pairs, played, strict=True):
        found[key] += results
    return found


def _play_batch(batch: tuple[_Trial[_Found], range, Path | None]) -> list[_Found]:
    trial, numbers, folder = batch
    solutions.keep_in(folder)
    return trial(numbers)


def batches_of(hunts: int, size: int = _BATCH) -> list[range]:
    return [range(start, min(hunts, start + size)) for start in range(0, hunts, size)]


def solve_for_bots(rows: Rows, options: Json) -> Path | None:
    """Once, before other processes play. Returns the folder for their `solutions.keep_in`."""
    if folder := solutions.kept_in():
        solutions.solved(SOLVER, rules_for_bots(rows, options))
    return folder
