"""The `korchma` commands that need no database."""
