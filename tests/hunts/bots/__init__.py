"""Tests of `hunts.bots`."""
