"""Duel bots. Each sees only what its seat is shown."""

from collections.abc import Callable

from duels.bots.judging import NeverWaitingBot
from duels.bots.plain import EasyBot
from duels.bots.planning import PlanningBot
from duels.rules import DuelRules, Edition
from games.rules.ruleset import Bot

#: How each level plays from the edition alone, with no solution.
LEVELS: dict[str, Callable[[Edition], Bot]] = {"easy": EasyBot, "strong": PlanningBot}


def make_bot(level: str, rules: DuelRules) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"a bot is {' or '.join(LEVELS)}, not {level!r}")
    return NeverWaitingBot(rules) if level == "strong" else LEVELS[level](rules.edition)
