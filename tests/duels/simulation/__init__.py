"""Tests of `duels.simulation`."""
