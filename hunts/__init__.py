"""Unicorn Hunt."""
