"""Clubs and their cups, for any game. docs/clubs.md states the rules."""
