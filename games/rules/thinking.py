"""A bot's decision, as a job for another process."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from games.rules import solutions
from games.rules.ruleset import Action, Bot, Json, Ruleset

MakeRules = Callable[[Json, Json], Ruleset[Any]]
MakeBot = Callable[[str, Any], Bot]


class Question(NamedTuple):
    """All that a bot is told: no secret, and only its own seat's view."""

    make_rules: MakeRules
    make_bot: MakeBot
    level: str
    options: Json
    setup: Json
    seat: int
    shown: Json
    actions: list[Action]
    #: The folder of `games.rules.solutions`.
    solutions: Path | None = None
    #: Standing orders are due, so no bot is needed.
    by_orders: bool = False


def think(question: Question) -> Action:
    solutions.keep_in(question.solutions)
    table = json.dumps([question.options, question.setup], sort_keys=True)
    bot = _bot(question.make_rules, question.make_bot, question.level, table)
    return bot.choose(question.seat, question.shown, question.actions, Random())


@lru_cache(maxsize=64)
def _bot(make_rules: MakeRules, make_bot: MakeBot, level: str, table: str) -> Bot:
    """Rooms with the same map or edition share what their bots have worked out."""
    return make_bot(level, make_rules(*json.loads(table)))
