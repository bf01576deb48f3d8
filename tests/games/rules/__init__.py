"""Tests of `games.rules`."""
