"""Figures for the summary of a finished game."""

from dataclasses import dataclass
from math import ceil, sqrt

from games.rules.ruleset import Json

MOST_POINTS = 240


@dataclass
class Luck:
    """Throws won, against the number that their exact odds promised."""

    tries: int = 0
    won: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, chance: float, *, won: bool) -> None:
        # A foregone result says nothing about luck.
        if 0 < chance < 1:
            self.tries += 1
            self.won += won
            self.expected += chance
            self.variance += chance * (1 - chance)

    def as_json(self) -> Json:
        spread = sqrt(self.variance)
        return {"tries": self.tries, "won": self.won, "expected": self.expected, "spread": spread}


def thinned(timeline: list[Json]) -> list[Json]:
    """Evenly spaced entries, few enough to draw, and always the last."""
    step = max(1, ceil(len(timeline) / MOST_POINTS))
    return timeline[:-1:step] + timeline[-1:]
