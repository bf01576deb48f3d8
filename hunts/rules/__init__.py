"""The Unicorn Hunt, as plain Python."""

from hunts.rules.ruleset import HuntRules, Rules
from hunts.rules.version_2 import RULESETS, HuntRulesV2, rules_for, version_for

__all__ = ["RULESETS", "HuntRules", "HuntRulesV2", "Rules", "rules_for", "version_for"]
