"""The outcomes of `hunts.rules.outcomes` as plain lists of chances, for other programs."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hunts.rules.hunter import Hunter
from hunts.rules.outcomes import Ending, Forecast, Outcomes, Throw
from hunts.rules.state import Encounter, HouseRules
from hunts.rules.terrain import Terrain
from hunts.rules.weighing import best_endings, best_worth


class Fate(NamedTuple):
    """How a turn ends. The hunter is None after a fall."""

    hunter: Hunter | None
    sent_home: bool = False
    delayed: bool = False


#: A fate, a list of chances, or a choice by the type of its action.
Prospect: TypeAlias = "Fate | list[tuple[float, Prospect]] | dict[str, Prospect]"
Worth = Callable[[Fate], float]


def expected(prospect: Prospect, worth: Worth) -> float:
    """Taking the best of every choice on the way."""
    return best_worth(_outcomes(prospect), lambda ending: worth(_fate(ending)))


def fates(prospect: Prospect, worth: Worth, chance: float = 1) -> Iterator[tuple[float, Fate]]:
    """Where those best choices lead, and how often."""
    for part, ending in best_endings(_outcomes(prospect), lambda ending: worth(_fate(ending))):
        yield chance * float(part), _fate(ending)


@lru_cache(maxsize=512)
def outlook_of(hunter: Hunter, house: HouseRules) -> "Outlook":
    return Outlook(hunter, house)


class Outlook:
    """The prospects of one sheet, supposing that no rival leads the Unicorn."""

    def __init__(self, hunter: Hunter, house: HouseRules) -> None:
        self.hunter, self.house = hunter, house
        self.unchanged = Fate(hunter)
        self._forecast = Forecast(hunter, house)

    def arriving(self, terrain: Terrain) -> Prospect:
        return _prospect(self._forecast.arriving(terrain))

    def facing(self, encounter: Encounter, terrain: Terrain) -> dict[str, Prospect]:
        options = self._forecast.facing(encounter, terrain)
        return {answer: _prospect(each) for answer, each in options.items()}


#: Fine enough to hold any float's chance as a whole number of ways.
_WAYS = 2**64


def _fate(ending: Ending) -> Fate:
    return Fate(ending.hunter, ending.sent_home, ending.delayed)


def _prospect(outcomes: Outcomes) -> Prospect:
    if isinstance(outcomes, Ending):
        return _fate(outcomes)
    if isinstance(outcomes, Throw):
        return [(ways / outcomes.ways, _prospect(each)) for ways, each in outcomes.branches]
    return {answer: _prospect(each) for answer, each in outcomes.items()}


def _outcomes(prospect: Prospect) -> Outcomes:
    if isinstance(prospect, Fate):
        return Ending(*prospect)
    if isinstance(prospect, list):
        return Throw(
            _WAYS, tuple((round(part * _WAYS), _outcomes(each)) for part, each in prospect)
        )
    return {answer: _outcomes(each) for answer, each in prospect.items()}
