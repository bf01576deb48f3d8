"""Tests of `games.records`."""
