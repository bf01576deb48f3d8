"""The trail warms: the total that tracking needs falls as the rounds go by."""

from functools import lru_cache
from typing import NamedTuple

from hunts.rules.state import HouseRules

#: The round of the first fall. It suits any number of seats, so a latecomer never cools the trail.
FIRST_WARM_ROUND = 13
#: Renown finds the Unicorn by itself, and the trail warms only to make sure of an end.
FIRST_WARM_ROUND_WITH_RENOWN = 20
#: Two dice always reach it.
_WARMEST = 2


class _Warmth(NamedTuple):
    """From this round on, tracking needs this total."""

    round: int
    needed: int


def schedule(house: HouseRules) -> list[_Warmth]:
    """Every fall, in order: by one in each round."""
    first = FIRST_WARM_ROUND_WITH_RENOWN if house.renown else FIRST_WARM_ROUND
    totals = range(house.tracking - 1, _WARMEST - 1, -1)
    return [_Warmth(*each) for each in enumerate(totals, first)]


def needed_in(round_: int, house: HouseRules) -> int:
    falls = (each.needed for each in schedule(house) if each.round <= round_)
    return min(falls, default=house.tracking)


@lru_cache(maxsize=1024)
def house_in(round_: int, house: HouseRules) -> HouseRules:
    return house._replace(tracking=needed_in(round_, house))


@lru_cache(maxsize=1024)
def next_fall(round_: int, house: HouseRules) -> _Warmth | None:
    return next((each for each in schedule(house) if each.round > round_), None)
