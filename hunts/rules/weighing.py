"""Questions put to a tree of outcomes."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TypeVar

from hunts.rules.outcomes import Ending, Options, Outcomes, Throw

#: Fractions keep a sum exact, and floats make it quick.
_Number = TypeVar("_Number", float, Fraction)


def best_worth(outcomes: Outcomes, worth: Callable[[Ending], _Number]) -> _Number:
    """What the endings are worth on average, taking the best of every choice on the way."""
    known: dict[int, _Number] = {}

    def value(node: Outcomes) -> _Number:
        if (key := id(node)) not in known:
            if isinstance(node, Ending):
                known[key] = worth(node)
            elif isinstance(node, Throw):
                parts = [ways * value(branch) for ways, branch in node.branches]
                known[key] = sum(parts[1:], parts[0]) / node.ways
            else:
                known[key] = max(map(value, node.values()))
        return known[key]

    return value(outcomes)


def endings_by(
    outcomes: Outcomes, choose: Callable[[Options], Outcomes]
) -> Iterator[tuple[Fraction, Ending]]:
    """Where choosing so leads, and how often. An ending may come more than once."""

    def follow(node: Outcomes, hits: int, ways: int) -> Iterator[tuple[Fraction, Ending]]:
        if isinstance(node, Ending):
            yield Fraction(hits, ways), node
        elif isinstance(node, Throw):
            for part, branch in node.branches:
                yield from follow(branch, hits * part, ways * node.ways)
        else:
            yield from follow(choose(node), hits, ways)

    return follow(outcomes, 1, 1)


def best_endings(
    outcomes: Outcomes, worth: Callable[[Ending], float]
) -> Iterator[tuple[Fraction, Ending]]:
    return endings_by(
        outcomes, lambda options: max(options.values(), key=lambda each: best_worth(each, worth))
    )


def all_endings(outcomes: Outcomes) -> Iterator[Ending]:
    """By any dice and any choices."""
    if isinstance(outcomes, Ending):
        yield outcomes
    elif isinstance(outcomes, Throw):
        for _, branch in outcomes.branches:
            yield from all_endings(branch)
    else:
        for option in outcomes.values():
            yield from all_endings(option)
