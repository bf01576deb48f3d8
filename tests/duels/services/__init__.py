"""Tests of `duels.services`."""
