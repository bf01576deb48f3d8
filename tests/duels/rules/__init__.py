"""Tests of `duels.rules`."""
