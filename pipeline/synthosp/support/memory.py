"""Keep a large build's memory down: hold big data in mapped files, and return what was freed."""

import ctypes
import mmap
import sys
import tempfile
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import pyarrow as pa

# Seconds between two walks over the mapped pages, in which only so much can have been read.
_PAUSE = 0.2
_folders: list[Path] = []
_mapped: weakref.WeakSet[mmap.mmap] = weakref.WeakSet()
_forgotten_at = 0.0


@contextmanager
def spilling_to(folder: Path) -> Iterator[None]:
    """Large tables go to files here meanwhile. The system's temporary folder may be in memory."""
    _folders.append(folder)
    try:
        yield
    finally:
        _folders.remove(folder)


def spill_file() -> IO[bytes] | None:
    """A file with no name, which even a killed build cannot leave behind. None outside a build."""
    if not _folders:
        return None
    _folders[-1].mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryFile(dir=_folders[-1])


def mapped(file: IO[bytes]) -> pa.Buffer:
    """The file's bytes, which take memory only while they are read. The file is closed."""
    with file:
        file.flush()
        view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    _mapped.add(view)
    return pa.py_buffer(view)


def forget_pages() -> None:
    """Let go of what has been read of the mapped files. Call it as often as you like."""
    global _forgotten_at
    if _mapped and sys.platform != "win32" and time.monotonic() - _forgotten_at > _PAUSE:
        _forgotten_at = time.monotonic()
        for view in list(_mapped):
            view.madvise(mmap.MADV_DONTNEED)


def give_back_memory() -> None:
    """Neither Arrow nor glibc returns freed memory to the system unasked."""
    forget_pages()
    pa.default_memory_pool().release_unused()
    if sys.platform == "linux" and hasattr(system := ctypes.CDLL(None), "malloc_trim"):
        system.malloc_trim(0)
