"""What `korchma simulate hunt` measures of a chase: how open it is, and whether a trick pays."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from rich.table import Table

from games.rules.ruleset import Bot, Json
from games.rules.simulation import mean, share, table_of
from hunts.bots import make_bot
from hunts.bots.plain import EasyBot
from hunts.maps.survey import play_through, rules_for_bots, seat_order
from hunts.rules import Rules
from hunts.rules.country import Rows
from hunts.rules.hunter import Role
from hunts.simulation import tricks
from hunts.simulation.reports import play_trials, sizes_in, solve_for_bots

_USUAL_SEATS = 4
#: Each plays one seat among easy bots.
_PLAYERS: dict[str, Callable[[Rules[Any]], Bot]] = {
    "another easy bot": EasyBot,
    "a strong bot": partial(make_bot, "strong"),
    "waits at the gates": tricks.Doorkeeper,
    "fights near the gates, and never tracks": tricks.Poacher,
    "stalls with the Unicorn for Renown": tricks.Dawdler,
    "falls on purpose when behind": tricks.Martyr,
}


class _Chase(NamedTuple):
    first_captor_won: bool
    #: The first captor's rivals who threw for the Unicorn.
    throwers: int
    changes_of_hands: int
    #: The player on trial.
    won: bool


def chase_table(rows: Rows, house: Json, options: dict[str, Any]) -> Table:
    easy, seed = next(iter(_PLAYERS)), options["seed"]
    trials = {n: partial(_chases, rows, house, n, easy, seed) for n in sizes_in(options)}
    table = table_of(
        "The chase, for easy bots",
        *("seats", "the first captor wins", "rivals who throw for it", "changes of hands"),
    )
    for seats, chases in play_trials(trials, options).items():
        table.add_row(
            str(seats),
            f"{share(sum(each.first_captor_won for each in chases), len(chases)):.1%}",
            f"{mean([each.throwers for each in chases]):.2f}",
            f"{mean([each.changes_of_hands for each in chases]):.2f}",
        )
    return table


def tricks_table(rows: Rows, house: Json, options: dict[str, Any]) -> Table:
    solve_for_bots(rows, house)
    seats, seed = options["seats"] or _USUAL_SEATS, options["seed"]
    table = table_of(
        f"One player among {seats - 1} easy bots",
        *("player", "wins"),
        caption="In each seat and role.",
    )
    trials = {player: partial(_chases, rows, house, seats, player, seed) for player in _PLAYERS}
    for player, chases in play_trials(trials, options).items():
        table.add_row(player, f"{share(sum(each.won for each in chases), len(chases)):.1%}")
    return table


def _chases(
    rows: Rows, house: Json, seats: int, player: str, seed: int, numbers: range
) -> list[_Chase]:
    rules, chases = rules_for_bots(rows, house), []
    easy, on_trial = EasyBot(rules), _PLAYERS[player](rules)
    for number in numbers:
        own = number // len(Role) % seats
        bots = [on_trial if seat == own else easy for seat in range(seats)]
        played = play_through(rules, seat_order(number, seats), bots, f"{seed}:{seats}:{number}")
        events = [event for move in played.moves for event in move.events]
        captor = next((each["seat"] for each in events if each["type"] == "unicorn_captured"), None)
        threw = {each["seat"] for each in events if each.get("purpose") == "choice"}
        taken, winner = Counter(e["type"] for e in events)["unicorn_taken"], played.state.winner
        first_won = captor is not None and captor == winner
        chases.append(_Chase(first_won, len(threw - {captor}), taken, winner == own))
    return chases
