"""A third game, as small as one can be."""
