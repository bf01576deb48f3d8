"""Killing a busy server at random moments. `make bench ARGS='--only kills'` does it at length."""
