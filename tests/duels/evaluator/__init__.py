"""Tests of `duels.evaluator`."""
