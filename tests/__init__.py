"""The tests. docs/development.md says how to run them."""

import sys

# Tests start hundreds of Python processes, and without its cache each would compile the source.
sys.dont_write_bytecode = False
