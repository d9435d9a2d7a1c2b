"""Folders of Parquet tables in the cache, each named for a hash of what made it."""

import os
import shutil
from pathlib import Path

import pyarrow.parquet as pq

from synthosp.release.reading import read_json
from synthosp.schema.arrow import write_parquet
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError
from synthosp.support.files import compact_json, files_under, sha256, write_json
from synthosp.support.ids import text_id

FOLDERS_KEPT = 4
# Decoded rows save the next stage time, but take several times a table's bytes.
LARGE_TABLE = 32 * 2**20
_INDEX = ".index.json"


class StoredTables(Tables):
    """An asset's tables, with their folder and a hash of its content."""

    def __init__(self, tables: Tables, folder: Path, hashes: dict[str, str]) -> None:
        super().__init__(tables.arrow)
        self._rows = {
            name: rows
            for name, rows in tables._rows.items()
            if self.arrow[name].nbytes < LARGE_TABLE
        }
        self.folder, self.digest = folder, text_id("tables", compact_json(hashes))


def read_tables(folder: Path) -> StoredTables | None:
    """None if the folder is missing, damaged or half removed."""
    try:
        index = read_json(folder / _INDEX)
        if _hashes(folder) != index["hashes"]:
            return None
        arrow = {name: pq.read_table(folder / f"{name}.parquet") for name in index["tables"]}
    except (SynthospError, OSError):
        return None
    return StoredTables(Tables(arrow), folder, index["hashes"])


def write_tables(tables: Tables, draft: Path, *, stage: str, key: str | None) -> StoredTables:
    """Write into `draft`, then rename it to `key`, or with no key to a hash of its content."""
    for name, table in tables.arrow.items():
        write_parquet(draft / f"{name}.parquet", table)
    hashes = _hashes(draft)
    write_json(draft / _INDEX, {"tables": list(tables.arrow), "hashes": hashes})
    folder = draft.with_name(key or text_id(stage, compact_json(hashes)))
    if not read_tables(folder):
        shutil.rmtree(folder, ignore_errors=True)
        try:
            draft.rename(folder)
        except OSError:
            # Another build got there first, with the same bytes.
            if not read_tables(folder):
                raise
    return StoredTables(tables, folder, hashes)


def mark_used(folder: Path) -> None:
    """Of the folders of its kind, only the most recently used are kept."""
    folder.touch()
    same_kind = folder.parent.glob(folder.name.rpartition("-")[0] + "-" + "[0-9a-f]" * 16)
    for old in sorted(same_kind, key=os.path.getmtime)[:-FOLDERS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _hashes(folder: Path) -> dict[str, str]:
    return {name: sha256(path) for name, path in files_under(folder).items()}
