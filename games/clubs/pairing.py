"""Who meets whom. Entrants are their seeds, from 1, and a table is a list of those."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

#: Of a league that is played at tables. One of pairs lasts until all have met.
_ROUNDS_AT_TABLES = 3


class Round(NamedTuple):
    tables: list[list[int]]
    #: How many go on from each table in a knockout.
    places: int = 1


def first_of_knockout(entrants: int, seats: int) -> Round:
    """Pairs are laid out so that the best seeds have the byes, and meet as late as can be."""
    if seats > 2:
        return _knockout_tables(range(1, entrants + 1), seats)
    line = [1]
    while len(line) < entrants:
        line = [each for seed in line for each in (seed, 2 * len(line) + 1 - seed)]
    return Round([[seed for seed in pair if seed <= entrants] for pair in _twos(line)])


def next_of_knockout(through: Sequence[Sequence[int]], seats: int) -> Round:
    """`through` has those who go on from each table of the last round, best first."""
    if seats == 2:
        pairs = zip(through[::2], through[1::2], strict=True)
        return Round([sorted([*upper, *lower]) for upper, lower in pairs])
    by_place = sorted((place, seed) for table in through for place, seed in enumerate(table))
    return _knockout_tables([seed for _place, seed in by_place], seats)


def round_of_league(number: int, ranking: Sequence[int], seats: int) -> Round:
    """Pairs follow a fixed circle. Tables are dealt from `ranking`, the league as it stands."""
    if seats > 2:
        return Round(_deal(ranking, seats))
    # With an odd number, whoever draws the seed that is missing rests.
    size = len(ranking) + len(ranking) % 2
    others = list(range(2, size + 1))
    turn = len(others) - (number - 1)
    circle = [1, *others[turn:], *others[:turn]]
    pairs = (sorted((circle[n], circle[-1 - n])) for n in range(size // 2))
    return Round(sorted(pair for pair in pairs if pair[1] <= len(ranking)))


def knockout_plan(first: Round, seats: int) -> list[int]:
    """How many tables there are in that round and in each after it, if all places are filled."""
    plan, last = [len(first.tables)], first
    while len(last.tables) > 1:
        last = next_of_knockout([table[: last.places] for table in last.tables], seats)
        plan.append(len(last.tables))
    return plan


def rounds_of_league(entrants: int, seats: int) -> int:
    return _ROUNDS_AT_TABLES if seats > 2 else entrants - 1 + entrants % 2


def _knockout_tables(ranking: Sequence[int], seats: int) -> Round:
    """The better half of each table goes on, or as many of those as a final has seats for."""
    tables = _deal(ranking, seats)
    if len(tables) == 1:
        return Round(tables)
    half = ceil(min(map(len, tables)) / 2)
    return Round(tables, max(1, min(half, seats // len(tables))))


def _deal(ranking: Sequence[int], seats: int) -> list[list[int]]:
    """To and fro over as few tables as will do, so that they are alike in size and strength."""
    tables: list[list[int]] = [[] for _ in range(max(1, ceil(len(ranking) / seats)))]
    for position, seed in enumerate(ranking):
        lap, step = divmod(position, len(tables))
        tables[-1 - step if lap % 2 else step].append(seed)
    return [sorted(table) for table in tables]


def _twos(line: list[int]) -> list[tuple[int, int]]:
    return list(zip(line[::2], line[1::2], strict=True))
