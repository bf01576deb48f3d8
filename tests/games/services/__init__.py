"""Tests of `games.services`."""
