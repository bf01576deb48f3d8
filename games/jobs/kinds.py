"""What a job does, and within which limits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.jobs.names import Names, path_of


@dataclass(frozen=True)
class Kind:
    name: str
    work: Callable[..., Any]
    seconds: float
    tries: int
    heavy: bool
    keep: Callable[..., object] | None
    most_each: int | None
    longest_pause: float


KINDS = Names[Kind]()


def job(
    *,
    name: str = "",
    seconds: float,
    tries: int = 3,
    heavy: bool = True,
    keep: Callable[..., object] | None = None,
    most_each: int | None = 100,
    longest_pause: float = 600,
) -> Callable[[Callable[..., Any]], Kind]:
    """Makes a kind of job from a module's function, which is called with a job's arguments.

    It is stored under its `name`, or else its dotted path, so that must never change.

    Heavy work runs in a worker process that is killed after `seconds`. It may only read the
    database, since a process of low priority must not hold the writer's lock. Other work runs on a
    thread of the server, which cannot be killed, so it does little but wait and sets its own
    time-outs. Past `seconds` it is given up and tried again.

    `keep(result, **arguments)` runs in the server, in the transaction that marks the job done, so
    it happens once. Without it the result is stored with the job, as JSON.

    One asker may have `most_each` unfinished jobs of the kind. With None the kind is never refused,
    so its keys must bound it.
    """

    def make(work: Callable[..., Any]) -> Kind:
        kind = Kind(
            name or path_of(work), work, seconds, tries, heavy, keep, most_each, longest_pause
        )
        return KINDS.add(kind.name, kind)

    return make
