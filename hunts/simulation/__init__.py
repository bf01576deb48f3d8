"""`korchma simulate hunt`."""
