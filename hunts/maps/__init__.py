"""Maps of the hunt: the built-in ones, reading a file, and generating one. Plain Python."""
