"""Tests of `games.clubs`."""
