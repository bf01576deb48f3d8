"""The trail warms: the total that tracking needs falls as the rounds go by."""

from typing import NamedTuple

#: The round of the first fall. It suits any number of seats, so a latecomer never cools the trail.
FIRST_WARM_ROUND = 13
#: Two dice always reach it.
_WARMEST = 2


class _Warmth(NamedTuple):
    """From this round on, tracking needs this total."""

    round: int
    needed: int


def schedule(tracking: int) -> list[_Warmth]:
    """Every fall, in order: by one in each round."""
    totals = range(tracking - 1, _WARMEST - 1, -1)
    return [_Warmth(*each) for each in enumerate(totals, FIRST_WARM_ROUND)]


def needed_in(round_: int, tracking: int) -> int:
    falls = (each.needed for each in schedule(tracking) if each.round <= round_)
    return min(falls, default=tracking)


def next_fall(round_: int, tracking: int) -> _Warmth | None:
    return next((each for each in schedule(tracking) if each.round > round_), None)
