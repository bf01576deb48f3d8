"""Tests of `games.web`."""
