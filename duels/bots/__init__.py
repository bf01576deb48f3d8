"""Duelists that play by themselves, knowing only what their seat is shown. Plain Python."""

from duels.bots.plain import EasyBot
from duels.bots.planning import PlanningBot
from duels.evaluator import SOLVER
from duels.rules import DuelRules
from games.rules.ruleset import Bot
from games.rules.strong_bot import StrongBot


def make_bot(level: str, rules: DuelRules) -> Bot:
    match level:
        case "easy":
            return EasyBot(rules.edition)
        case "strong":
            return StrongBot(SOLVER, rules, PlanningBot(rules.edition))
    raise ValueError(f"a bot is easy or strong, not {level!r}")
