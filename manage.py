#!/usr/bin/env python
"""The same as the `korchma` command."""

from config.cli import main

if __name__ == "__main__":
    main()
