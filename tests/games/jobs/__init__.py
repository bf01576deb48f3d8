"""Tests of `games.jobs`."""
