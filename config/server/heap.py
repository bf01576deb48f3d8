"""Keeping the server's memory level."""

import ctypes
import platform

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Before any thread starts. glibc would give each its own, and none reuses what another freed.

    Python's threads take turns anyway, so they do not wait for the one heap.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
