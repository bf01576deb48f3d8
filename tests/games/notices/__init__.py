"""Tests of `games.notices`."""
