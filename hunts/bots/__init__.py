"""Hunters that play by themselves, knowing only what the table shows. Plain Python."""

from typing import Any

from games.rules.ruleset import Bot
from games.rules.strong_bot import StrongBot
from hunts.bots.plain import EasyBot
from hunts.bots.planning import PlanningBot
from hunts.evaluator import SOLVER
from hunts.rules import Rules


def make_bot(level: str, rules: Rules[Any]) -> Bot:
    match level:
        case "easy":
            return EasyBot(rules)
        case "strong":
            return StrongBot(SOLVER, rules, PlanningBot(rules))
    raise ValueError(f"a bot is easy or strong, not {level!r}")
