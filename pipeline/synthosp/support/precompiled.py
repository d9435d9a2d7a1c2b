"""Keep what is slow to compile from the data files, so that the next process only loads it.

An entry's name is a hash of its inputs and of the code that made it, so it cannot be stale. It is
plain data in `marshal`'s format, never a pickle, and lies in a folder that only this user can open.
"""

import hashlib
import marshal
import os
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import requires, version
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from synthosp.support.files import sha256

Data = TypeVar("Data")
FOLDER_VARIABLE = "SYNTHOSP_COMPILED_DIR"
MOST_BYTES = 256 * 2**20
MOST_ENTRIES = 1000
_ENTRY_NAME = re.compile(r"[a-z]+-[0-9a-f]{64}(?:\.\w+)?")
_CHECKSUM_BYTES = 32
# What `precompiled` keeps must be made by the code of these packages alone. They are hashed as they
# are imported, since a later edit does not change the code that runs.
_CODE = [
    sha256(path)
    for package in ("support", "schema", "terminology", "nlp", "diagnose")
    for path in sorted((Path(__file__).parents[1] / package).rglob("*.py"))
]


@cache
def library_versions() -> list[str]:
    required = (each for each in requires("synthosp") or () if "extra ==" not in each)
    return [version("synthosp"), *(version(re.split(r"[^\w.-]", each)[0]) for each in required)]


def precompiled(kind: str, inputs: Callable[[], object], make: Callable[[], Data]) -> Data:
    """What `make` gives, which must be built of Python's own strings, numbers and containers.

    The `repr` of what `inputs` gives must cover all that `make` reads.
    """
    if not (folder := _private_folder()):
        return make()
    path = folder / _name(kind, inputs())
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, payload = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum == _checksum(path, payload):
            os.utime(path)
            return marshal.loads(payload)  # type: ignore[no-any-return]
    made = make()
    # A file may have been edited while it was read.
    if path.name == _name(kind, inputs()):
        # A full or read-only disk only costs the next process time.
        with suppress(OSError):
            _store(path, marshal.dumps(made))  # type: ignore[arg-type]
    return made


def _private_folder() -> Path | None:
    """None if there is no such folder, or if others could have put files in it.

    Git keeps no permissions of folders, so one that came with a clone does not pass.
    """
    try:
        folder = Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("synthosp") / "compiled")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        found = folder.stat()
    except (OSError, RuntimeError):
        return None
    if sys.platform != "win32" and (found.st_uid != os.geteuid() or found.st_mode & 0o077):
        return None
    return folder


def _name(kind: str, inputs: object) -> str:
    identity = repr((sys.version, library_versions(), _CODE, inputs))
    return f"{kind}-{hashlib.sha256(identity.encode()).hexdigest()}"


def _checksum(path: Path, payload: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + payload).digest()


def _store(path: Path, payload: bytes) -> None:
    """The entry appears whole, and those that were used longest ago make room for it."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    with os.fdopen(handle, "wb") as file:
        file.write(_checksum(path, payload) + payload)
    Path(draft).replace(path)
    entries = {e: e.stat() for e in path.parent.iterdir() if _ENTRY_NAME.fullmatch(e.name)}
    room = MOST_BYTES
    for count, each in enumerate(sorted(entries, key=lambda each: -entries[each].st_mtime_ns), 1):
        room -= entries[each].st_size
        if room < 0 or count > MOST_ENTRIES:
            each.unlink(missing_ok=True)
