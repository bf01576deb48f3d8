"""The chase against ordinary rivals, which is what a hunter who still searches has to expect."""

from cmath import exp, pi
from functools import cache
from math import ceil
from statistics import fmean

from hunts.evaluator.homecoming import NEVER, Homecoming, Stand
from hunts.rules.chase import RIDE

_RISK_OF_A_STEP, _DELAY_IN_A_STEP = 0.05, 0.04
#: Beyond so many steps from the City, one more adds only its risk.
_FURTHEST = 7
#: How far round the City from the Unicorn a pursuer may be, in half turns.
_BEARINGS = (1 / 8, 3 / 8, 3 / 4)


def as_captor(renown: int, steps_home: int, seats: int, usual: int, ground: int) -> float:
    """The chance to win. Rivals have the `usual` Renown, and hunt `ground` steps from the City."""
    further = max(0, steps_home - _FURTHEST)
    chance = _as_captor(renown, steps_home - further, seats, usual, min(ground, _FURTHEST))
    held = (1 - _RISK_OF_A_STEP) ** further
    return held * chance + (1 - held) * min(chance, 1 / seats)


def as_pursuer(renown: int | None, steps_home: int, seats: int, usual: int, ground: int) -> float:
    """The same when a rival has captured it. With no `renown`, the hunter could not hold it."""
    further = max(0, ground - _FURTHEST)
    away = min(max(0, steps_home - further), _FURTHEST) if renown is not None else 0
    return _as_pursuer(renown, away, seats, usual, ground - further)


@cache
def _as_captor(renown: int, steps_home: int, seats: int, usual: int, ground: int) -> float:
    if steps_home == 0:
        return 1
    places: list[complex | None] = [steps_home, *_round_the_city(ground, seats - 1)]
    return _chance(0, (renown, *[usual] * (seats - 1)), places, steps_home)


@cache
def _as_pursuer(renown: int | None, steps_home: int, seats: int, usual: int, ground: int) -> float:
    others = [ground, *_round_the_city(ground, seats - 2)]
    figures = (renown or 0, *[usual] * (seats - 1))
    own = [None] if renown is None else [steps_home * exp(1j * pi * each) for each in _BEARINGS]
    return fmean(_chance(1, figures, [each, *others], ground) for each in own)


def _round_the_city(ground: int, hunters: int) -> list[complex]:
    return [ground * exp(1j * pi * 0.8 * (each + 0.5) / hunters) for each in range(hunters)]


def _chance(
    holder: int, renown: tuple[int, ...], places: list[complex | None], steps_home: int
) -> float:
    """Seat 0's. The City is at 0, and the Unicorn comes to it along the real axis."""
    stands = tuple(
        Stand(
            tuple(
                NEVER if at is None else min(NEVER, ceil(abs(at - stand) / RIDE) * (seat != holder))
                for seat, at in enumerate(places)
            ),
            (_RISK_OF_A_STEP,) * len(places),
            _DELAY_IN_A_STEP,
        )
        for stand in range(steps_home, 0, -1)
    )
    return _chance_by(holder, renown, stands)


@cache
def _chance_by(holder: int, renown: tuple[int, ...], stands: tuple[Stand, ...]) -> float:
    """Many places come to the same rounds of arrival."""
    chances = Homecoming(renown, stands).from_round(1)[holder]
    return float(chances[0] + (1 - chances.sum()) / len(renown))
