"""Tests of `hunts.rules`."""
