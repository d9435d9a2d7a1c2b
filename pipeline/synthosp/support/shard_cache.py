"""Keep finished shards, so that a later build does only the questions or patients that changed.

A shard is one file: a checksum, a line of JSON with the key of each unit in it, and its data.
A folder holds the shards of one stage under one version of all that its units share.
"""

import hashlib
import json
import marshal
import os
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from synthosp.support.shards import Pool, announce, batched, finished_shards, on_own_cores

Unit = TypeVar("Unit")
# Shards that the last build had no use for are kept up to this size, or to that of the others.
SPARE_BYTES = 32 * 2**20
_CHECKSUM_BYTES = 32


def fingerprint(*values: object) -> str:
    """A hash of plain data and dataclasses, which is the same in every process."""
    return hashlib.sha256(_encoded(values)).hexdigest()[:32]


def _encoded(value: Any) -> bytes:
    value_type: type = type(value)
    if fields_of := _fields_of(value_type):
        return _encoded(fields_of(value))
    try:
        # This version of the format sorts a set, and ignores which objects are shared.
        return marshal.dumps(value, 2)
    except ValueError:
        return _encoded_by_parts(value)


def _encoded_by_parts(value: Any) -> bytes:
    if isinstance(value, set | frozenset):
        return marshal.dumps(sorted(map(_encoded, value)), 2)
    if isinstance(value, Mapping | list | tuple):
        members = value.items() if isinstance(value, Mapping) else value
        return marshal.dumps(list(map(_encoded, members)), 2)
    # What has no `repr` of its own gives its address, so it is at worst never found again.
    return repr(value).encode()


@cache
def _fields_of(record_type: Any) -> Callable[[Any], Any] | None:
    """None if it is no dataclass."""
    is_record = is_dataclass(record_type)
    return attrgetter(*(each.name for each in fields(record_type))) if is_record else None


class ShardCache:
    def __init__(self, folder: Path) -> None:
        self._folder, self._used = folder, set[Path]()

    def found(self, wanted: Collection[str]) -> Iterator[tuple[list[str], bytes]]:
        """The keys and the data of sound shards that hold some of these units, the newest first."""
        missing = set(wanted)
        for path, _ in self._newest_first():
            if shard := self._read(path, missing):
                missing.difference_update(shard[0])
                self._used.add(path)
                yield shard

    def _read(self, path: Path, wanted: set[str]) -> tuple[list[str], bytes] | None:
        try:
            with path.open("rb") as file:
                checksum, line = file.read(_CHECKSUM_BYTES), file.readline()
                if wanted.isdisjoint(keys := json.loads(line)):
                    return None
                data = file.read()
        except (OSError, ValueError, TypeError):
            return None
        return (keys, data) if checksum == _checksum(line, data) else None

    def store(self, keys: Sequence[str], data: bytes) -> None:
        """The file appears whole. A full or read-only disk only costs the next build time."""
        line, path = json.dumps(keys).encode() + b"\n", self._folder / fingerprint(keys)
        self._used.add(path)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(dir=self._folder)
            with os.fdopen(handle, "wb") as file:
                file.write(_checksum(line, data) + line + data)
            Path(draft).replace(path)

    def prune(self) -> None:
        """Remove the oldest of the shards that were neither found nor stored through this object."""
        sizes = dict(self._newest_first())
        room = max(SPARE_BYTES, sum(sizes.get(each, 0) for each in self._used))
        for path in (each for each in sizes if each not in self._used):
            room -= sizes[path]
            if room < 0:
                with suppress(OSError):
                    path.unlink()

    def _newest_first(self) -> list[tuple[Path, int]]:
        """Each file with its size. Another build may remove any of them at any time."""
        files = {}
        for path in self._folder.glob("*"):
            with suppress(OSError):
                files[path] = path.stat()
        return [(e, files[e].st_size) for e in sorted(files, key=lambda e: -files[e].st_mtime_ns)]


def _checksum(line: bytes, data: bytes) -> bytes:
    return hashlib.sha256(line + data).digest()


def packed_shards(
    make_work: Callable[[], Callable[[Sequence[Unit]], bytes]],
    units: Sequence[Unit],
    *,
    key: Callable[[Unit], str],
    shard_size: int,
    label: str,
    pool: Pool,
    cache: ShardCache | None,
) -> tuple[list[str], list[tuple[list[str], bytes]]]:
    """Each unit's key, and shards that hold them all, each with its own units' keys.

    Only the units that the cache lacks are worked on, and each shard is stored as it finishes.
    """
    keys = on_own_cores(key, units, pool) if cache else list(map(str, range(len(units))))
    shards = list(cache.found(keys)) if cache else []
    known = {each for own, _ in shards for each in own}
    new = {each: unit for each, unit in zip(keys, units, strict=True) if each not in known}
    if shards:
        announce(f"  {label}: {sum(each in known for each in keys):,} of {len(keys):,} unchanged")
    waiting = batched(list(new.values()), shard_size)
    with closing(finished_shards(make_work, waiting, size=len, label=label, pool=pool)) as finished:
        for data, own in zip(finished, batched(list(new), shard_size), strict=True):
            shards.append((list(own), data))
            if cache:
                cache.store(own, data)
    return keys, shards
