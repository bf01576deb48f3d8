"""Each connection is an open file, and systems allow a process few of those at first."""

import sys
from contextlib import suppress
from functools import cache

if sys.platform != "win32":
    import resource

#: Python's `select` on Windows raises past 512 sockets, which would end the event loop.
_MOST_ON_WINDOWS = 500
#: macOS calls its ceiling infinite, and refuses more than one of these, by its version.
_CEILINGS = (1_048_576, 65_536, 24_576, 10_240)


def allow_many_files() -> None:
    if sys.platform == "win32":
        return
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _CEILINGS if ceiling == resource.RLIM_INFINITY else (ceiling,):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, allowed), ceiling))
            return


@cache
def most_connections() -> int:
    if sys.platform == "win32":
        return _MOST_ON_WINDOWS
    # The rest are for the database, static files and uploads.
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0] * 3 // 4
