"""`korchma simulate duel`."""
