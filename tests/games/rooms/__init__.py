"""Tests of `games.rooms`."""
