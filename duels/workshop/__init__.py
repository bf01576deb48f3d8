"""Players' editions: reading their files, keeping them, and having bots try them."""
