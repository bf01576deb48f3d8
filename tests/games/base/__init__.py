"""Tests of `games.base`."""
