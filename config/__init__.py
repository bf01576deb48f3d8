"""The site as a program: settings, URLs, the ASGI app and the `korchma` command."""
