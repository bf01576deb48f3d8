"""Tests of `duels.editions`."""
