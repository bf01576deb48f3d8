"""A lone hunt solved the slow, plain way, to check the evaluator against. For a few hexes only.

It shares nothing with the evaluator but the rules: it lists every position that can be reached,
with every number of points, and counts turns until the counts stop changing.
"""

from collections import defaultdict
from typing import Any

import numpy as np
from msgspec.structs import replace

from hunts.rules import Rules
from hunts.rules.hunter import FULL_LIFE, HEALING_PRICE, Hunter, Role
from hunts.rules.outcomes import Ending, Forecast, Outcomes, Throw

_SETTLED = 1e-6


class BruteForce:
    """Points stop at `most_points`, and Strength and Agility at `most_figure`."""

    def __init__(self, rules: Rules[Any], most_points: int = 70, most_figure: int = 7) -> None:
        self._rules, self._most = rules, (most_points, most_figure)
        #: A node's turns are its own plus its parts', weighed, or else the least of its parts'.
        self._own: list[float] = [0]
        self._heights = [0]
        self._layers: dict[tuple[int, bool], list[tuple[int, list[int], list[float]]]]
        self._layers = defaultdict(list)
        self._starts: dict[Hunter | None, int] = {}
        self._unseen: list[Hunter | None] = []
        self._steps: dict[Hunter, int] = {}
        best = {}
        self._start(None)
        while self._unseen:
            hunter = self._unseen.pop()
            best[self._starts[hunter]] = self._least(self._openings(hunter))
        self._turns = self._count(np.array(list(best)), np.array(list(best.values())))

    def hunters(self) -> list[Hunter]:
        """All that can start a turn."""
        return [hunter for hunter in self._starts if hunter]

    def turns(self, hunter: Hunter | None) -> float:
        return float(self._turns[self._starts[hunter]])

    def step(self, hunter: Hunter, to: str) -> float:
        return float(self._turns[self._steps[replace(hunter, at=to)]])

    def _openings(self, hunter: Hunter | None) -> list[int]:
        country = self._rules.country
        if hunter is None:
            return [self._start(self._rules.recruit(role)) for role in Role]
        ways = [self._step(replace(hunter, at=to)) for to in country.neighbours[hunter.at]]
        if hunter.at == country.city and hunter.life < FULL_LIFE and hunter.points >= HEALING_PRICE:
            healed = replace(hunter, life=hunter.life + 1, points=hunter.points - HEALING_PRICE)
            ways.append(self._start(healed))
        return ways

    def _start(self, hunter: Hunter | None) -> int:
        if hunter not in self._starts:
            self._starts[hunter] = self._node(0, 0)
            self._unseen.append(hunter)
        return self._starts[hunter]

    def _step(self, hunter: Hunter) -> int:
        if hunter not in self._steps:
            terrain = self._rules.country.terrain[hunter.at]
            outcomes = Forecast(hunter, self._rules.house).arriving(terrain)
            self._steps[hunter] = self._weighed(1, [self._follow(outcomes, {})], [1])
        return self._steps[hunter]

    def _follow(self, outcomes: Outcomes, seen: dict[int, int]) -> int:
        if id(outcomes) not in seen:
            if isinstance(outcomes, Ending):
                node = self._end(outcomes)
            elif isinstance(outcomes, Throw):
                parts = [self._follow(branch, seen) for _, branch in outcomes.branches]
                node = self._weighed(0, parts, [n / outcomes.ways for n, _ in outcomes.branches])
            else:
                node = self._least([self._follow(each, seen) for each in outcomes.values()])
            seen[id(outcomes)] = node
        return seen[id(outcomes)]

    def _end(self, ending: Ending) -> int:
        hunter, city, (points, figure) = ending.hunter, self._rules.country.city, self._most
        if hunter and ending.sent_home:
            hunter = replace(hunter, at=city)
        if hunter and hunter.unicorn and hunter.at == city:
            return 0
        if hunter and (hunter.points > points or max(hunter.strength, hunter.agility) > figure):
            hunter = replace(
                hunter,
                points=min(hunter.points, points),
                strength=min(hunter.strength, figure),
                agility=min(hunter.agility, figure),
            )
        start = self._start(hunter)
        return self._weighed(1, [start], [1]) if ending.delayed else start

    def _least(self, parts: list[int]) -> int:
        return self._weighed(0, parts, [])

    def _weighed(self, own: float, parts: list[int], weights: list[float]) -> int:
        height = 1 + max(self._heights[part] for part in parts)
        node = self._node(own, height)
        self._layers[height, bool(weights)].append((node, parts, weights))
        return node

    def _node(self, own: float, height: int) -> int:
        self._own.append(own)
        self._heights.append(height)
        return len(self._own) - 1

    def _count(self, starts: Any, best: Any) -> Any:
        own, turns, layers = np.array(self._own), np.zeros(len(self._own)), []
        for key in sorted(self._layers):
            nodes, parts, weights = zip(*self._layers.pop(key), strict=True)
            firsts = np.cumsum([0, *map(len, parts[:-1])])
            flat = (np.array([each for row in rows for each in row]) for rows in (parts, weights))
            layers.append((np.array(nodes), own[list(nodes)], firsts, *flat))
        while True:
            for numbers, extra, firsts, found, shares in layers:
                if len(shares):
                    turns[numbers] = extra + np.add.reduceat(turns[found] * shares, firsts)
                else:
                    turns[numbers] = np.minimum.reduceat(turns[found], firsts)
            if (turns[best] - turns[starts]).max() < _SETTLED * turns[starts].max():
                return turns
            turns[starts] = turns[best]
