"""Tests of `hunts.maps`."""
