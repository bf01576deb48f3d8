import sys

# Tests start hundreds of Python processes, and without its cache each would compile the source.
sys.dont_write_bytecode = False
