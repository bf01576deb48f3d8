"""`korchma simulate hunt`: how long a map plays, who wins on it, and how good the bots are."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from enum import StrEnum
from functools import partial
from math import hypot
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.markup import escape
from rich.table import Table

from games.rules.ruleset import Bot, Json
from games.rules.simulation import (
    Estimate,
    add_run_arguments,
    at_least,
    mean,
    median,
    share,
    table_of,
)
from hunts.bots import make_bot
from hunts.bots.plain import EasyBot, ReferenceHunter
from hunts.bots.planning import PlanningBot
from hunts.maps.builtins import STANDARD, builtin_maps
from hunts.maps.file import MAX_BYTES, read_map
from hunts.maps.survey import TURN_CAP, Outcome, play_hunt, rules_for_bots, seat_order
from hunts.rules import Rules
from hunts.rules.country import Rows
from hunts.rules.defects import MapError
from hunts.rules.hunter import Role
from hunts.rules.state import MAX_SEATS, PRINTED_TRACKING, SHORT_TRACKING, Variant
from hunts.simulation.chases import chase_table, tricks_table
from hunts.simulation.reports import length_tables, play_trials, roles_table, solve_for_bots

BATCH = 12


class Style(StrEnum):
    STRONG = "strong"
    LOYAL = "strong, one role"
    EASY = "easy"
    REFERENCE = "reference"

    def bot(self, rules: Rules[Any], role: Role) -> Bot:
        match self:
            case Style.STRONG:
                return make_bot("strong", rules)
            case Style.LOYAL:
                return PlanningBot(rules, [role])
            case Style.EASY:
                return EasyBot(rules)
            case Style.REFERENCE:
                return ReferenceHunter(rules, [role])


#: Who hunts: one role alone, or None for all three at one table.
Party = Role | None
Results = dict[tuple[Style, Party], list[Outcome]]
PARTIES: tuple[Party, ...] = (*Role, None)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--report",
        choices=("bots", "roles", "length", "chase", "tricks"),
        default="bots",
        help="how good the bots are; how often each role wins, with any of --tracking, --pace and "
        "--warming that is left out tried both ways; rounds and minutes; how open the chase is; "
        "or whether skill or a trick pays among easy bots (default: %(default)s)",
    )
    parser.add_argument(
        "--seats",
        type=int,
        choices=range(1, MAX_SEATS + 1),
        help=f"for length and the chase (default: each of 2 to {MAX_SEATS}), and tricks (4)",
    )
    add_hunt_arguments(parser)


def add_hunt_arguments(parser: ArgumentParser) -> None:
    """Which hunts are played, whatever is measured."""
    parser.add_argument(
        "--hunts",
        type=at_least(1),
        default=50,
        help="for each figure (default: %(default)s)",
    )
    parser.add_argument(
        "--map",
        type=_map,
        default=STANDARD,
        metavar="ID|FILE",
        help=f"{', '.join(builtin_maps())} or a map file (default: {STANDARD})",
    )
    parser.add_argument(
        "--tracking",
        type=int,
        choices=(PRINTED_TRACKING, SHORT_TRACKING),
        help=f"the roll that finds the Unicorn (default: {PRINTED_TRACKING})",
    )
    parser.add_argument("--pace", choices=("turns", "together"), help="(default: turns)")
    parser.add_argument("--even-roles", action="store_true", help="with the roles' gifts")
    parser.add_argument("--warming", action=BooleanOptionalAction, help="the trail warms")
    parser.add_argument("--renown", action="store_true", help="points give Renown")
    parser.add_argument("--chase", action="store_true", help="with the chase, and so with Renown")
    add_run_arguments(parser)


def _map(name: str) -> Json:
    if builtin := builtin_maps().get(name):
        return builtin
    try:
        with Path(name).open("rb") as file:
            return read_map(file.read(MAX_BYTES + 1))
    except OSError as error:
        message = f"{name} is not a built-in map, and cannot be read as a file: {error.strerror}"
        raise ArgumentTypeError(message) from error
    except MapError as error:
        raise ArgumentTypeError(f"{name}: {error}") from error


def house_rules_in(options: dict[str, Any]) -> Json:
    """As a room's options."""
    variant = {key: options[key] for key in Variant._fields if options.get(key)}
    renown = {"renown": True} if options["renown"] or options["chase"] else {}
    return {"tracking": options["tracking"] or PRINTED_TRACKING, **renown, **variant}


def run(options: dict[str, Any], console: Console) -> None:
    chosen, house = options["map"], house_rules_in(options)
    named = [key.replace("_", " ") if on is True else on for key, on in house.items()][1:]
    if options["report"] != "roles" or options["tracking"]:
        named.insert(0, f"tracking {house['tracking']}")
    console.print(
        f"{', '.join([escape(chosen['name']), *named])}, seed {options['seed']}: "
        f"{options['hunts']:,} hunts for each figure. Margins are 95%."
    )
    match options["report"]:
        case "roles":
            console.print(roles_table(chosen["rows"], house, options))
        case "length":
            console.print(*length_tables(chosen["rows"], house, options))
        case "chase":
            console.print(chase_table(chosen["rows"], house, options))
        case "tricks":
            console.print(tricks_table(chosen["rows"], house, options))
        case _:
            _report_on_bots(chosen["rows"], house, options, console)


def _report_on_bots(rows: Rows, house: Json, options: dict[str, Any], console: Console) -> None:
    solve_for_bots(rows, house)
    trials = {
        (style, party): partial(_outcomes, rows, house, style, party, options["seed"])
        for style in Style
        for party in PARTIES
    }
    results = play_trials(trials, options, BATCH)
    for table in (_length_table, _win_table, _saving_table):
        console.print(table(results))
    if given_up := sum(each.role is None for outcomes in results.values() for each in outcomes):
        console.print(f"{given_up:,} hunts were given up, and count as {TURN_CAP:,} turns.")


def _outcomes(
    rows: Rows, house: Json, style: Style, party: Party, seed: int, numbers: range
) -> list[Outcome]:
    rules = rules_for_bots(rows, house)
    bots = {role: style.bot(rules, role) for role in Role}
    outcomes = []
    for number in numbers:
        roles = [party] if party else seat_order(number)
        dice = f"{seed}:{style}:{party}:{number}"
        outcomes.append(play_hunt(rules, roles, [bots[role] for role in roles], dice))
    return outcomes


def saving(turns: list[list[int]], reference: list[list[int]]) -> Estimate:
    """The share of the reference's turns that is saved, with each role's mean counting alike."""
    ours, theirs = (_total_of_means(each) for each in (turns, reference))
    ratio = ours.value / theirs.value
    margin = ratio * hypot(ours.margin / ours.value, theirs.margin / theirs.value)
    return Estimate(1 - ratio, margin)


def _total_of_means(samples: list[list[int]]) -> Estimate:
    means = [mean(each) for each in samples]
    return Estimate(sum(each.value for each in means), hypot(*(each.margin for each in means)))


def _turns(results: Results, style: Style, party: Party) -> list[int]:
    return [outcome.turns for outcome in results[style, party]]


def _length_table(results: Results) -> Table:
    table = table_of(
        "Turns to a win, all seats' added up",
        *("bots", "hunters", "median", "mean"),
        caption="After a fall, strong takes the best role and easy any; the other two keep theirs.",
    )
    for style in Style:
        for party in PARTIES:
            turns = _turns(results, style, party)
            who = f"{party} alone" if party else "all three"
            table.add_row(style, who, f"{median(turns):.0f}", f"{mean(turns):.0f}")
        table.add_section()
    return table


def _win_table(results: Results) -> Table:
    table = table_of(
        "Wins when all three hunt", "bots", *Role, caption="By the role that a seat starts with."
    )
    for style in Style:
        winners = [outcome.role for outcome in results[style, None]]
        table.add_row(style, *(f"{share(winners.count(role), len(winners)):.0%}" for role in Role))
    return table


def _saving_table(results: Results) -> Table:
    table = table_of(
        "Fewer turns than the reference hunter",
        "bots",
        *Role,
        "average",
        caption="Mean turns, alone.",
    )
    for style in (Style.STRONG, Style.LOYAL):
        savings = (
            saving(
                [_turns(results, style, role) for role in roles],
                [_turns(results, Style.REFERENCE, role) for role in roles],
            )
            for roles in (*([role] for role in Role), list(Role))
        )
        table.add_row(style, *(f"{each:.0%}" for each in savings))
    return table
