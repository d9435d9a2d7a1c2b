"""Folders of Parquet tables in the cache, each named for a hash of what made it."""

import os
import shutil
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow as pa

from synthosp.release.reading import read_json
from synthosp.schema.arrow import read_parquet, write_parquet
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError
from synthosp.support.files import compact_json, files_under, sha256, write_json
from synthosp.support.ids import text_id
from synthosp.support.shards import in_threads

FOLDERS_KEPT = 4
# Decoded rows save the next stage time, but take several times a table's bytes.
LARGE_TABLE = 64 * 2**20
_INDEX = ".index.json"


class StoredTables(Tables):
    """An asset's tables, with their folder and a hash of its content.

    They are read when first asked for, which in an unchanged build is never.
    """

    def __init__(self, folder: Path, index: dict[str, Any], made: Tables | None = None) -> None:
        self.folder, self._names, self._rows = folder, index["tables"], {}
        self.digest = text_id("tables", compact_json(index["hashes"]))
        if made:
            self.arrow = made.arrow
            made._rows = {n: e for n, e in made._rows.items() if made.arrow[n].nbytes < LARGE_TABLE}
            self._rows = made._rows

    @cached_property
    def arrow(self) -> dict[str, pa.Table]:  # type: ignore[override]
        return {name: read_parquet(self.folder / f"{name}.parquet") for name in self._names}


def _sound_index(folder: Path) -> dict[str, Any] | None:
    """None if the folder is missing, damaged or half removed."""
    try:
        index: dict[str, Any] = read_json(folder / _INDEX)
        return index if _hashes(folder) == index["hashes"] else None
    except (SynthospError, OSError):
        return None


def read_tables(folder: Path) -> StoredTables | None:
    index = _sound_index(folder)
    return StoredTables(folder, index) if index else None


def write_tables(tables: Tables, draft: Path, *, stage: str, key: str | None) -> StoredTables:
    """Write into `draft`, then rename it to `key`, or with no key to a hash of its content."""

    def write(name: str) -> None:
        write_parquet(draft / f"{name}.parquet", tables.arrow[name], is_searched=False)

    in_threads(write, tables.arrow)
    hashes = _hashes(draft)
    write_json(draft / _INDEX, index := {"tables": list(tables.arrow), "hashes": hashes})
    folder = draft.with_name(key or text_id(stage, compact_json(hashes)))
    if not _sound_index(folder):
        shutil.rmtree(folder, ignore_errors=True)
        try:
            draft.rename(folder)
        except OSError:
            # Another build got there first, with the same bytes.
            if not _sound_index(folder):
                raise
    return StoredTables(folder, index, tables)


def mark_used(folder: Path) -> None:
    """Of the folders of its kind, only the most recently used are kept."""
    folder.touch()
    same_kind = folder.parent.glob(folder.name.rpartition("-")[0] + "-" + "[0-9a-f]" * 16)
    for old in sorted(same_kind, key=os.path.getmtime)[:-FOLDERS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _hashes(folder: Path) -> dict[str, str]:
    return {name: sha256(path) for name, path in files_under(folder).items()}
