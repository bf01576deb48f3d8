"""`korchma simulate duel`: an edition's balance and its strong bot, by real duels."""

from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations
from math import ceil
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from rich.console import Console
from rich.table import Table

from duels.bots.plain import EasyBot, StrikeAt
from duels.bots.planning import PlanningBot
from duels.editions import default_edition, load_edition
from duels.evaluator import SOLVER
from duels.rules import LIFE, Duel, DuelRules, Edition, EditionError, Face, read_edition
from duels.rules.stopping import best_stop
from games.rules.chance import QuickChance
from games.rules.evaluation import Solution
from games.rules.playout import Played, RandomBot, play_out
from games.rules.ruleset import Bot, Json
from games.rules.simulation import (
    Estimate,
    add_run_arguments,
    at_least,
    mean,
    median,
    run_batches,
    share,
    table_of,
)

PAIRINGS = list(combinations(LIFE, 2))
#: The yardsticks for the strong bot, by the Successes at which they strike.
YARDSTICKS = {1: "strikes at one Success", 2: "strikes at two"}
#: Its other rivals. Against its own quicker plan each duel is played again with sides swapped.
QUICKER = "plays the quicker plan"
_WEAKER: dict[str, Callable[[Edition], Bot]] = {
    "is the easy bot": EasyBot,
    "plays at random": lambda _: RandomBot(),
}
#: Each rival plays one duel for so many in the win table.
DUELS_PER_RIVALS_DUEL = 5
BATCH = 50

Moves = list[Played[Duel]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--duels",
        type=at_least(1),
        default=720,
        help=f"for the win table, rounded up to fill its {len(PAIRINGS)} pairings evenly; "
        "the strong bot plays a fifth as many against each weaker rival (default: %(default)s)",
    )
    parser.add_argument(
        "--pairs",
        type=at_least(1),
        help="of duels against the quicker plan, with sides swapped (default: as many as --duels)",
    )
    parser.add_argument(
        "--quick",
        action="store_true",
        help="play by the quicker plan, which is ten times as fast",
    )
    parser.add_argument(
        "--edition", type=_edition_file, metavar="FILE", help="(default: the built-in edition)"
    )
    add_run_arguments(parser)


def _edition_file(path: str) -> Json:
    try:
        return load_edition(Path(path))
    except EditionError as error:
        raise ArgumentTypeError(str(error)) from error


def run(options: dict[str, Any], console: Console) -> None:
    data = options["edition"] or default_edition()
    solution = None if options["quick"] else SOLVER.solve(_rules(data))
    batches = list(
        plan_batches(data, options["duels"], options["seed"], solution, options["pairs"])
    )
    played = run_batches(play_batch, batches, processes=options["processes"], label="Duelling")
    tallies = {batch.yardstick: Tally() for batch in batches}
    for batch, tally in zip(batches, played, strict=True):
        tallies[batch.yardstick].add(tally)
    edition, balance = read_edition(data), tallies[None]
    console.print(
        f"Edition {edition.id}, seed {options['seed']}: {len(balance.turns):,} duels "
        f"with the {'strong bot' if solution else 'quicker plan'} on both sides. Margins are 95%."
    )
    console.print(_win_table(balance))
    console.print(_hero_table(edition, balance))
    console.print(_duel_table(balance))
    console.print(_card_table(edition, balance))
    console.print(_bot_table(tallies))


def _rules(edition: Json) -> DuelRules:
    return DuelRules({"first": "coin"}, {"edition": edition})


class Batch(NamedTuple):
    edition: Json
    heroes: tuple[str, str]
    #: Who faces the strong bot of seat 0: a yardstick, another rival, or None for itself.
    yardstick: int | str | None
    seed: int
    numbers: range
    #: Without one, the strong bot plays by its quicker plan.
    solution: Solution | None = None


def plan_batches(
    edition: Json, duels: int, seed: int, solution: Solution | None = None, pairs: int | None = None
) -> Iterator[Batch]:
    def spread(
        pairings: list[tuple[str, str]], total: float, rival: int | str | None
    ) -> list[Batch]:
        if solution and rival is not None and 2 * total < len(pairings):
            # Play by the evaluator is slow, and a short run must stay short.
            pairings = Random(seed).sample(pairings, max(2, ceil(total)))
        numbers = range(ceil(total / len(pairings)))
        return [
            Batch(edition, heroes, rival, seed, numbers[start : start + BATCH], solution)
            for heroes in pairings
            for start in numbers[::BATCH]
        ]

    yield from spread(PAIRINGS, duels, None)
    if solution:
        yield from spread(PAIRINGS, pairs or duels, QUICKER)
    for rival in (*YARDSTICKS, *(_WEAKER if solution else ())):
        yield from spread(list(permutations(LIFE, 2)), duels / DUELS_PER_RIVALS_DUEL, rival)


@dataclass
class Tally:
    #: By winner and loser.
    wins: Counter[tuple[str, str]] = field(default_factory=Counter)
    seat_0_wins: int = 0
    first_player_wins: int = 0
    turns: list[int] = field(default_factory=list)
    rolls: list[int] = field(default_factory=list)
    drawn: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    #: By hero and the Successes that they chose to stop at.
    stops: Counter[tuple[str, int]] = field(default_factory=Counter)
    #: The strong bot's share of each two duels with sides swapped.
    pairs: list[float] = field(default_factory=list)

    def record(self, moves: list[Played[Duel]]) -> None:
        end = moves[-1].state
        assert end.winner is not None
        heroes = [duelist.hero for duelist in end.duelists]
        self.wins[heroes[end.winner], heroes[1 - end.winner]] += 1
        self.seat_0_wins += end.winner == 0
        self.first_player_wins += end.winner == moves[0].state.turn
        self.turns.append(end.turn_number)
        self.rolls.append(sum(move.action["type"] == "roll" for move in moves))
        for move in moves:
            for event in move.events:
                if event["type"] == "draw":
                    self.drawn[event["card"]] += 1
                elif event["type"] == "play":
                    self.played[event["card"]] += 1
                elif event["type"] == "strike" == move.action["type"]:
                    self.stops[heroes[event["seat"]], event["successes"]] += 1

    def add(self, other: "Tally") -> None:
        for name, figure in vars(other).items():
            setattr(self, name, getattr(self, name) + figure)

    def win_share(self, hero: str, foes: list[str]) -> Estimate:
        won = sum(self.wins[hero, foe] for foe in foes)
        return share(won, won + sum(self.wins[foe, hero] for foe in foes))


def play_batch(batch: Batch) -> Tally:
    tally = Tally()
    for duels in duels_of(batch):
        for moves in duels:
            tally.record(moves)
        if duels[1:]:
            tally.pairs.append(sum(duels[seat][-1].state.winner == seat for seat in (0, 1)) / 2)
    return tally


def duels_of(batch: Batch) -> Iterator[list[Moves]]:
    """For each number one duel, or against the quicker plan two, with sides swapped."""
    rules, rival, solution = _rules(batch.edition), batch.yardstick, batch.solution
    strong: Bot = SOLVER.evaluator(rules, solution) if solution else PlanningBot(rules.edition)
    other = _rival(rival, rules.edition) if rival else strong
    for number in batch.numbers:
        seed = f"{batch.seed}:{':'.join(batch.heroes)}:{rival}:{number}"
        if rival == QUICKER:
            sides = (strong, other), (other, strong)
            yield [_play_in_step(rules, batch.heroes, bots, seed) for bots in sides]
        else:
            yield [list(play_out(rules, batch.heroes, (strong, other), seed))]


def _play_in_step(rules: DuelRules, heroes: Sequence[str], bots: Sequence[Bot], seed: str) -> Moves:
    """A seed gives the same dice to each roll of each turn, however the bots played before it."""
    rng, made = Random(seed), Counter[str]()
    moves = [Played(None, {"type": "start"}, *rules.start(heroes, QuickChance(seed)))]
    while (seat := (duel := moves[-1].state).to_act) is not None:
        shown = rules.show_state(duel, frozenset({seat}))
        action = bots[seat].choose(seat, shown, rules.actions(duel), rng)
        made[move := f"{duel.turn_number}:{action['type']}:{action.get('card')}"] += 1
        chance = QuickChance(f"{seed}:{move}:{made[move]}")
        moves.append(Played(seat, action, *rules.play(duel, action, chance)))
    return moves


def _rival(rival: int | str, edition: Edition) -> Bot:
    if isinstance(rival, int):
        return StrikeAt(edition, rival)
    return PlanningBot(edition) if rival == QUICKER else _WEAKER[rival](edition)


def _win_table(tally: Tally) -> Table:
    shares = {(hero, foe): tally.win_share(hero, [foe]) for hero, foe in permutations(LIFE, 2)}
    margin = max(each.margin for each in shares.values())
    hero, foe = min(shares, key=lambda pairing: shares[pairing].value)
    table = table_of(
        "Wins of each row's hero, in percent",
        "",
        *(name[:4] for name in LIFE),
        caption=f"Each ± {margin:.1%}. Worst: {hero} against {foe}, {shares[hero, foe].value:.1%}",
    )
    for hero in LIFE:
        cells = ("·" if foe == hero else f"{100 * shares[hero, foe].value:.1f}" for foe in LIFE)
        table.add_row(hero, *cells)
    return table


def _hero_table(edition: Edition, tally: Tally) -> Table:
    table = table_of(
        "Heroes",
        *("hero", "Life", "die", "wins", "best stop", "bot's stop"),
        caption="A die is its swords, magic, arrows and cards. The best stop is exact, for the "
        "dice alone; the bot's is its mean Successes at a strike, with cards.",
    )
    for hero, life in LIFE.items():
        stops = [successes for who, successes in tally.stops.elements() if who == hero]
        table.add_row(
            hero,
            str(life),
            " ".join(str(edition.hero_dice[hero].count(face)) for face in Face),
            f"{tally.win_share(hero, list(LIFE)):.1%}",
            str(best_stop(edition, hero)),
            f"{mean(stops):.2f}" if stops else "·",
        )
    return table


def _duel_table(tally: Tally) -> Table:
    table = table_of("A duel", "figure", "value")
    table.add_row("first player wins", f"{share(tally.first_player_wins, len(tally.turns)):.1%}")
    table.add_row("turns, median", f"{median(tally.turns):g}")
    table.add_row("turns, mean", f"{mean(tally.turns):.1f}")
    table.add_row("rolls, mean", f"{mean(tally.rolls):.1f}")
    return table


def _card_table(edition: Edition, tally: Tally) -> Table:
    table = table_of("Cards", "card", "copies", "drawn", "played per draw")
    for card in edition.cards.values():
        drawn = tally.drawn[card.id]
        played = f"{share(tally.played[card.id], drawn):.1%}" if drawn else "·"
        table.add_row(card.id, str(card.copies), f"{drawn:,}", played)
    return table


def _bot_table(tallies: dict[int | str | None, Tally]) -> Table:
    table = table_of("The strong bot", "against one that", "duels", "wins")
    for rival, tally in tallies.items():
        if rival:
            duels = len(tally.turns)
            wins = mean(tally.pairs) if tally.pairs else share(tally.seat_0_wins, duels)
            habit = YARDSTICKS[rival] if isinstance(rival, int) else rival
            table.add_row(habit, f"{duels:,}", f"{wins:.1%}")
    return table
