"""Who is placed where: in one match, in a knockout and in a league. Entrants are their seeds."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple


class Outcome(StrEnum):
    """How a match was decided."""

    PLAYED = "played"
    BYE = "bye"
    #: The others did not come.
    WALKOVER = "walkover"
    WITHDRAWAL = "withdrawal"
    #: They came at different times.
    APART = "apart"
    NOBODY = "nobody"
    ORGANISER = "organiser"
    #: The server or its operator closed the room.
    CLOSED = "closed"


class Attendance(NamedTuple):
    """Of someone who has not withdrawn, at a game that never began."""

    seed: int
    #: Seconds at the table, or None if they never came.
    waited: float | None
    #: Games won earlier in the match.
    wins: int = 0


class Showing(NamedTuple):
    """Of someone who played."""

    seed: int
    won: bool
    #: The move with which they resigned or forfeited.
    left_at: int | None
    #: The game's own measure of those who did not win. More is better.
    merit: tuple[int, ...] = ()


class Result(NamedTuple):
    """A decided match."""

    round: int
    seeds: Sequence[int]
    #: Those who take something from it, best first.
    placed: Sequence[int]
    outcome: Outcome


class Line(NamedTuple):
    """An entrant's line in the standings."""

    seed: int
    played: int
    won: int
    points: int


def place_unplayed(
    sides: Sequence[Attendance], places: int, *, knockout: bool
) -> tuple[list[int], Outcome]:
    """Whoever came, by games won, time waited and seed. If nobody did, a knockout needs someone."""
    ranked = sorted(sides, key=lambda side: (-side.wins, -(side.waited or 0), side.seed))
    came = [side.seed for side in ranked if side.waited is not None]
    if came:
        return came, Outcome.WALKOVER if len(came) <= places else Outcome.APART
    return [side.seed for side in ranked[:1] if knockout or side.wins], Outcome.NOBODY


def place_played(sides: Sequence[Showing]) -> list[int]:
    """The winner, then by merit and seed. Whoever left while another played on has no place."""
    stayed = [side for side in sides if side.left_at is None]
    stayed = stayed or sorted(sides, key=lambda side: side.left_at or 0)[-1:]
    ranked = sorted(stayed, key=lambda side: (side.won, side.merit, -side.seed), reverse=True)
    return [side.seed for side in ranked]


def league_table(
    seeds: Collection[int], results: Sequence[Result], withdrawn: Collection[int], seats: int
) -> list[Line]:
    """By points; then by matches among those tied, matches won by playing, and seed."""
    lines = _lines(seeds, results, seats)

    def level(line: Line) -> tuple[bool, int]:
        return line.seed in withdrawn, -line.points

    def rank(line: Line) -> tuple[int, ...]:
        tied = {other.seed for other in lines if level(other) == level(line)}
        above = sum(len(tied & _below(line.seed, result)) for result in results)
        earned = sum(r.outcome == Outcome.PLAYED and line.seed in r.placed[:1] for r in results)
        return *level(line), -above, -earned, line.seed

    return sorted(lines, key=rank)


def knockout_table(
    reached: Mapping[int, int], results: Sequence[Result], withdrawn: Collection[int]
) -> list[Line]:
    """By the round that each has `reached`, then by their place in it, and by seed."""
    last = {seed: r for r in results for seed in r.seeds if r.round == reached[seed]}

    def rank(line: Line) -> tuple[int, ...]:
        result, place = last.get(line.seed), 0
        if result:
            placed = result.placed
            place = placed.index(line.seed) if line.seed in placed else len(result.seeds)
        return -reached[line.seed], place, line.seed in withdrawn, line.seed

    return sorted(_lines(reached, results, 2), key=rank)


def points_from(result: Result, seats: int) -> dict[int, int]:
    """A pair's winner has a point. A table's has one for each seat, and the next one less."""
    scale = [1] if seats == 2 else range(seats, 0, -1)
    return {} if result.outcome == Outcome.BYE else dict(zip(result.placed, scale, strict=False))


def _lines(seeds: Collection[int], results: Sequence[Result], seats: int) -> list[Line]:
    played, won, points = (dict.fromkeys(seeds, 0) for _ in range(3))
    for result in results:
        if result.outcome == Outcome.BYE:
            continue
        for seed in result.seeds:
            played[seed] += 1
        for seed in result.placed[:1]:
            won[seed] += 1
        for seed, earned in points_from(result, seats).items():
            points[seed] += earned
    return [Line(seed, played[seed], won[seed], points[seed]) for seed in played]


def _below(seed: int, result: Result) -> set[int]:
    if seed not in result.placed:
        return set()
    return set(result.seeds) - set(result.placed[: result.placed.index(seed) + 1])
