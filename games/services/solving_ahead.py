"""Solving what the games expect to be played, so that nobody waits for it.

It is no job: it has a worker of its own, without Django, which gives way to jobs.
"""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from functools import partial
from itertools import count

from django.db import connection
from filelock import Timeout

from games.catalogue import all_games
from games.jobs.runner import runner
from games.models.jobs import Haste
from games.reviews.judging import LONGEST_JOB
from games.rules import solutions
from games.rules.live_standing import WatchedGame, solve
from games.rules.workers import Worker
from games.services.setups import read_terms

logger = logging.getLogger(__name__)

#: In seconds: between looks, and while a job runs.
_PAUSE, _BEAT = 600, 0.5
#: Short jobs hold it up for so many beats in all, since a busy tavern always has one.
_PATIENCE = 30
#: The bots' own. At the jobs', the first map would take a minute on a busy computer.
_NICENESS = 5


def keep_solving_ahead() -> None:
    """On a thread of its own."""
    # At exit the main thread ends first, and no new worker should be started after that.
    while threading.main_thread().is_alive():
        try:
            # Of the processes that share a folder, one is enough.
            with suppress(Timeout), solutions.lock_on("ahead", timeout=0):
                with closing(connection):
                    unsolved = unsolved_ahead()
                solve_each(unsolved, unless=partial(_must_give_way, count()))
        except Exception as error:
            logger.warning("Solving ahead failed, and will be tried again: %r", error)
        time.sleep(_PAUSE)


def _must_give_way(beats: Iterator[int]) -> bool:
    return any(job.haste != Haste.SHORT or next(beats) < _PATIENCE for job in runner.heavy_jobs())


def unsolved_ahead() -> list[WatchedGame]:
    """Every game's likeliest first."""
    found = []
    for game in all_games():
        for place, asked in enumerate(game.options_ahead()):
            _, options, setup = read_terms(game.id, asked)
            make_rules = game.rulesets[game.rules_for(options)]
            if game.solver and not solutions.is_ready(game.solver, make_rules(options, setup)):
                terms = json.dumps([options, setup])
                found.append(
                    (place, WatchedGame(make_rules, game.solver, terms, solutions.kept_in()))
                )
    return [each for _, each in sorted(found, key=lambda pair: pair[0])]


def solve_each(unsolved: list[WatchedGame], *, unless: Callable[[], bool]) -> None:
    """Whenever `unless` holds, the one in hand is dropped, and begun again afterwards."""
    worker, runner.sparing = Worker("ahead", _NICENESS), bool(unsolved)
    try:
        while unsolved and threading.main_thread().is_alive():
            if unless():
                worker.stop()
                time.sleep(_BEAT)
                continue
            with suppress(CancelledError):
                worker.call(solve, unsolved[0], seconds=LONGEST_JOB, unless=unless)
                unsolved = unsolved[1:]
    finally:
        runner.sparing = False
        worker.stop()
