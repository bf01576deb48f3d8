"""Standings and reviews: the jobs that work them out, and reading what those have stored."""
