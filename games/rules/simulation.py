"""What any game's simulation needs: flags, a process pool, tables, and figures with margins."""

import os
import statistics
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from math import ceil, floor, inf, sqrt
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from games.rules.workers import settle_in

Batch = TypeVar("Batch")
Result = TypeVar("Result")

#: Standard errors in a 95% margin.
Z = statistics.NormalDist().inv_cdf(0.975)
DEFAULT_PROCESSES = 4


def at_least(least: int) -> Callable[[str], int]:
    """An argparse type for a count."""

    def parse(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise ArgumentTypeError(f"expected a whole number of at least {least}, not {text!r}")
        return int(text)

    return parse


def add_run_arguments(parser: ArgumentParser) -> None:
    """The flags that every simulation has: `--seed` and `--processes`."""
    parser.add_argument(
        "--seed", type=int, default=1, help="the same seed gives the same figures (default: 1)"
    )
    parser.add_argument(
        "--processes",
        type=at_least(1),
        default=DEFAULT_PROCESSES,
        help="how many to play in, and never more than one a core (default: %(default)s)",
    )


def run_batches(
    play: Callable[[Batch], Result], batches: Sequence[Batch], *, processes: int, label: str
) -> list[Result]:
    """`play` on each batch, in order, with a progress bar if stderr is a terminal.

    With more than one process, `play`, the batches and the results must pickle.
    """
    workers = min(processes, len(batches), os.cpu_count() or 1)
    console = Console(stderr=True)
    with ExitStack() as stack:
        if workers > 1:
            pool = ProcessPoolExecutor(workers, initializer=settle_in)
            # Ctrl-C should not have to wait for the batches that have not begun.
            stack.callback(pool.shutdown, cancel_futures=True)
            results = pool.map(play, batches)
        else:
            results = map(play, batches)
        quiet = not console.is_terminal
        return list(
            track(results, label, len(batches), console=console, transient=True, disable=quiet)
        )


def table_of(title: str, first: str, *figures: str, caption: str | None = None) -> Table:
    """With a column that names each row, and one for each figure."""
    columns = [Column(first, no_wrap=True), *(Column(name, justify="right") for name in figures)]
    return Table(*columns, title=title, caption=caption, box=box.SIMPLE, collapse_padding=True)


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% margin. `f"{estimate:.1%}"` formats both, as in 52.1% ± 0.8%."""

    value: float
    margin: float

    def __format__(self, spec: str) -> str:
        margin = "∞" if self.margin == inf else format(self.margin, spec)
        return f"{self.value:{spec}} ± {margin}"


def share(hits: int, trials: int) -> Estimate:
    """The margin is the longer arm of Wilson's interval, which holds near 0 and 1 too."""
    if trials < 1:
        raise ValueError("a share needs at least one trial")
    value = hits / trials
    centre = (hits + Z**2 / 2) / (trials + Z**2)
    arm = Z * sqrt(hits * (1 - value) + Z**2 / 4) / (trials + Z**2)
    return Estimate(value, arm + abs(centre - value))


def mean(samples: Sequence[float]) -> Estimate:
    count = len(samples)
    margin = Z * statistics.stdev(samples) / sqrt(count) if count > 1 else inf
    return Estimate(statistics.fmean(samples), margin)


def median(samples: Sequence[float]) -> Estimate:
    """The margin reaches the further of the two ranks that enclose the true median."""
    ranked, value = sorted(samples), statistics.median(samples)
    middle, reach = (len(ranked) - 1) / 2, Z * sqrt(len(ranked)) / 2
    low, high = floor(middle - reach), ceil(middle + reach)
    if low < 0:
        return Estimate(value, inf)
    return Estimate(value, max(value - ranked[low], ranked[high] - value))
