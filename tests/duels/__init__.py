"""The duel, laid out as its package is."""
