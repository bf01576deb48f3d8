"""Records: writing a game as a file, and reading and replaying one."""
