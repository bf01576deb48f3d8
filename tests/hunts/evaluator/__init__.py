"""Tests of `hunts.evaluator`."""
