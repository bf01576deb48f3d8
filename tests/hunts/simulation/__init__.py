"""Tests of `hunts.simulation`."""
