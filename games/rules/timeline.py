"""A finished game's figures over time, for its summary."""

from math import ceil

from games.rules.ruleset import Json

MOST_POINTS = 240


def thinned(timeline: list[Json]) -> list[Json]:
    """Evenly spaced entries, few enough to draw, and always the last."""
    step = max(1, ceil(len(timeline) / MOST_POINTS))
    return timeline[:-1:step] + timeline[-1:]
