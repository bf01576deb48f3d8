"""Who brings a led Unicorn home, if it keeps to one way and every pursuer rides for it.

In each round its holder takes one step, unless a pursuer wins it on the hex that it stands on.
Whoever has once come up with it stays on its heels, since a ride is longer than a step. A table
is by holder and then by winner. What a row lacks of 1 is the chance that the Unicorn runs off.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hunts.rules.chase import LEADER_BONUS, chances_to_lead

Chances: TypeAlias = NDArray[np.float64]
#: A pursuer who needs so many rounds is taken never to come.
NEVER = 9
#: What a round leaves of every chance, so that a leader who is sure of it does not dawdle.
_KEPT = 0.992


class Stand(NamedTuple):
    """A hex on the way, short of the City."""

    #: By seat, the round from which it can be there. The present one is 0.
    arrivals: tuple[int, ...]
    #: By seat, the chance to lose the Unicorn on the step to it.
    risks: tuple[float, ...]
    #: The chance that the step to it costs a turn.
    delay: float


class Homecoming:
    """`stands` begin with the Unicorn's own hex."""

    def __init__(self, renown: tuple[int, ...], stands: tuple[Stand, ...]) -> None:
        self._renown, self._stands = renown, stands
        #: From this round on, all are there who ever will be.
        self._last = max((n for each in stands for n in each.arrivals if n < NEVER), default=0)
        # From the gate, the holder wins before anyone throws.
        self._tables = [np.eye(len(renown))] * (self._last + 1)
        for place in reversed(range(len(stands) - 1)):
            self._step_back(place)

    def from_round(self, round_: int, *, delayed: bool = False) -> Chances:
        """The table as that round begins, with the Unicorn on the first hex."""
        return self._on(0, round_, delayed=delayed)

    def choice(self, round_: int, place: int = 0) -> Chances:
        """By holder, who leads on after that round's choice."""
        return _choice_by(self._renown, self._stands[place].arrivals, min(round_, self._last))

    def _on(self, place: int, round_: int, *, delayed: bool) -> Chances:
        table = self._tables[min(round_ + delayed, self._last)]
        return self.choice(round_, place) @ table if delayed else table

    def _step_back(self, place: int) -> None:
        onto, tables = self._stands[place + 1], list(self._tables)
        held = _KEPT * (1 - np.array(onto.risks))[:, None]
        # No round before its own can find the Unicorn so far along.
        for round_ in range(self._last, min(place, self._last) - 1, -1):
            onward = self._on(place + 1, round_ + 1, delayed=False)
            if onto.delay:
                onward = onward + onto.delay * (
                    self._on(place + 1, round_ + 1, delayed=True) - onward
                )
            taken = held * self.choice(round_, place)
            stepped = taken.diagonal()[:, None] * onward
            taken.flat[:: len(taken) + 1] = 0
            if round_ == self._last:
                tables[round_] = np.linalg.solve(np.eye(len(taken)) - taken, stepped)
            else:
                tables[round_] = stepped + taken @ tables[round_ + 1]
        self._tables = tables


homecoming_of = lru_cache(maxsize=512)(Homecoming)


@lru_cache(maxsize=4096)
def _choice_by(renown: tuple[int, ...], arrivals: tuple[int, ...], round_: int) -> Chances:
    return _choice(renown, tuple(n <= round_ for n in arrivals))


@lru_cache(maxsize=2048)
def _choice(renown: tuple[int, ...], there: tuple[bool, ...]) -> Chances:
    table = np.zeros((len(renown), len(renown)))
    for holder, own in enumerate(renown):
        # In order of Renown, so that few different throws are ever worked out.
        others = [seat for seat, come in enumerate(there) if come and seat != holder]
        others.sort(key=renown.__getitem__)
        bonuses = (own + LEADER_BONUS, *(renown[seat] for seat in others))
        table[holder, [holder, *others]] = chances_to_lead(bonuses)
    return table
