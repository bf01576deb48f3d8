"""The `korchma` commands that run and keep a site."""
