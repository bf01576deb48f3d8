"""Tests of `duels.bots`."""
