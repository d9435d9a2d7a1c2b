"""What the Dagster UI shows of an asset: row counts, schemas and a preview."""

import re
from typing import Any

import dagster as dg
import pyarrow as pa

from synthosp.schema.arrow import description_of
from synthosp.schema.tables import Tables

PREVIEW_ROWS = 5
LONGEST_CELL = 80


def _schema(table: pa.Table) -> dg.TableSchema:
    return dg.TableSchema(
        [
            dg.TableColumn(
                f.name,
                str(f.type),
                description_of(f) or None,
                dg.TableColumnConstraints(f.nullable),
            )
            for f in table.schema
        ]
    )


def _cell(value: Any) -> str:
    """Escaped, so that a question's text is never read as Markdown."""
    text = " ".join(str("" if value is None else value).split())
    text = text if len(text) <= LONGEST_CELL else text[: LONGEST_CELL - 1] + "…"
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


def _preview(table: pa.Table) -> str:
    rows = [map(_cell, row.values()) for row in table.slice(0, PREVIEW_ROWS).to_pylist()]
    lines = [map(_cell, table.column_names), ["---"] * table.num_columns, *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def describe(tables: Tables) -> dict[str, Any]:
    """The first table stands for the asset."""
    main = next(iter(tables.arrow.values()))
    metadata: dict[str, Any] = {
        "dagster/row_count": main.num_rows,
        "dagster/column_schema": _schema(main),
    }
    for name, table in tables.arrow.items():
        metadata[f"{name} rows"] = table.num_rows
        metadata[f"{name} preview"] = dg.MetadataValue.md(_preview(table))
        if table is not main:
            metadata[f"{name} schema"] = _schema(table)
    return metadata
