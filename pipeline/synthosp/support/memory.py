"""Return freed memory to the system, which neither Arrow nor glibc does unasked."""

import ctypes
import sys

import pyarrow as pa


def give_back_memory() -> None:
    pa.default_memory_pool().release_unused()
    if sys.platform == "linux" and hasattr(system := ctypes.CDLL(None), "malloc_trim"):
        system.malloc_trim(0)
