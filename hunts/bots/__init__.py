"""Hunters that play by themselves, knowing only what the table shows. Plain Python."""

from typing import Any

from games.rules.ruleset import Bot
from hunts.bots.plain import EasyBot
from hunts.bots.planning import StrongBot
from hunts.rules import Rules

__all__ = ["make_bot"]


def make_bot(level: str, rules: Rules[Any]) -> Bot:
    match level:
        case "easy":
            return EasyBot(rules)
        case "strong":
            return StrongBot(rules)
    raise ValueError(f"no bot of level {level!r}")
