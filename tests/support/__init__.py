"""Servers, guests and stand-ins for the tests. It holds no test."""
