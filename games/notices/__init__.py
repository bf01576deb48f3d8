"""Telling players who have no page open, by Web Push or Telegram."""

from games.models.notices import Device
from games.notices.delivery import tell
from games.notices.topics import Later, Notice, topic

__all__ = ["Device", "Later", "Notice", "tell", "topic"]
