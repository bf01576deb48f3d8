"""The Unicorn Hunt, as plain Python."""

from hunts.rules.ruleset import HuntRules

__all__ = ["HuntRules"]
