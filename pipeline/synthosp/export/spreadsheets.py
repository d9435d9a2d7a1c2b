"""A release's tables as CSV that a spreadsheet opens with every cell as it was."""

import csv
import json
from pathlib import Path
from typing import Any

from synthosp.release.reading import ReleaseFiles
from synthosp.schema.tables import has_errors, release_files
from synthosp.support.shards import progress


def cell(value: Any) -> Any:
    """An apostrophe keeps text that begins like a formula from being run as one."""
    if isinstance(value, list):
        return json.dumps(value, ensure_ascii=False)
    is_risky = isinstance(value, str) and (
        value[:1] in ("\t", "\r", "'") or value.lstrip()[:1] in tuple("=+-@")
    )
    return f"'{value}" if is_risky else value


def write_csv(
    files: ReleaseFiles, splits: list[str], folder: Path, *, with_shared: bool
) -> dict[str, int]:
    chosen = [
        (place, name)
        for place, name in release_files(with_errors=has_errors(files.manifest))
        if place in splits or (with_shared and place not in files.splits)
    ]
    counts = {}
    with progress("tables", len(chosen)) as bar:
        for place, name in chosen:
            table = files.table(place, name)
            (folder / place).mkdir(exist_ok=True)
            # Without the mark, Excel reads UTF-8 as Windows-1252.
            with (folder / place / f"{name}.csv").open(
                "w", encoding="utf-8-sig", newline=""
            ) as file:
                writer = csv.writer(file)
                writer.writerow(table.column_names)
                for batch in table.to_batches(10_000):
                    columns = [each.to_pylist() for each in batch.columns]
                    writer.writerows(map(cell, row) for row in zip(*columns, strict=True))
            counts[f"{place}/{name}.csv"] = table.num_rows
            bar.update()
    return counts
