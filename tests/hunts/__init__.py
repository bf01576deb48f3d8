"""The hunt, laid out as its package is."""
