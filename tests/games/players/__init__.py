"""Tests of `games.players`."""
