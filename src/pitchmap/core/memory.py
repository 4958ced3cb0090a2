"""Giving freed memory back to the system."""

import ctypes
import platform


def release_memory() -> None:
    """The GNU allocator keeps what many small arrays have left, and a match's large tables cannot use it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
