"""Hunters that play by themselves, knowing only what the table shows. Plain Python."""

from games.rules.ruleset import Bot
from hunts.bots.plain import EasyBot
from hunts.bots.strong import StrongBot
from hunts.rules import HuntRules

__all__ = ["make_bot"]


def make_bot(level: str, rules: HuntRules) -> Bot:
    match level:
        case "easy":
            return EasyBot(rules)
        case "strong":
            return StrongBot(rules)
    raise ValueError(f"no bot of level {level!r}")
