"""What the Dagster UI shows of an asset: its counts, schemas, previews and check results."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import dagster as dg
import pyarrow as pa

from synthosp.defs.cache import StageResult
from synthosp.defs.code_versions import code_version
from synthosp.defs.flows import Flow
from synthosp.defs.store import StoredTables
from synthosp.schema.arrow import description_of
from synthosp.schema.tables import Tables
from synthosp.support.errors import first_faults
from synthosp.support.files import write_text
from synthosp.support.ids import text_id

Materialized = Iterator[dg.Output[StageResult] | dg.AssetCheckResult]
# From an asset's inputs and its own tables.
FlowOf = Callable[[Tables, Tables], Flow]
MOST_FAULTS_SHOWN = 10
PREVIEW_ROWS = 5
LONGEST_CELL = 80


def _schema(table: pa.Table) -> dg.TableSchema:
    return dg.TableSchema(
        [
            dg.TableColumn(
                name=f.name,
                type=str(f.type),
                description=description_of(f) or None,
                constraints=dg.TableColumnConstraints(nullable=f.nullable),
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


def _counted(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items()) or "nothing"


def _metadata(flow: Flow, tables: Tables) -> dict[str, Any]:
    main = next(iter(tables.arrow.values()))
    metadata: dict[str, Any] = {
        "Went in": _counted(flow.went_in),
        "Came out": _counted(flow.came_out),
        "Set aside": flow.set_aside.total(),
        **{f"Set aside: {reason}": count for reason, count in flow.set_aside.most_common()},
        **flow.details,
        # The asset graph shows this count, so it is of what came out, not of the rows that say why.
        "dagster/row_count": next(iter(flow.came_out.values())),
        "dagster/column_schema": _schema(main),
    }
    for name, table in tables.arrow.items():
        metadata[f"{name} rows"] = table.num_rows
        metadata[f"{name} preview"] = dg.MetadataValue.md(_preview(table))
        if table is not main:
            metadata[f"{name} schema"] = _schema(table)
    return metadata


def _shown(result: StageResult, flow: FlowOf) -> dict[str, Any]:
    """It is kept beside tables that are reused, or showing it would be most of an unchanged build."""
    tables = result.tables
    folder = tables.folder if isinstance(tables, StoredTables) else result.draft
    path = folder / f".{text_id('shown', result.recipe, _own_version())}"
    if path.is_file():
        # Dagster has no public name for what it raises on a damaged file.
        with suppress(Exception):
            return dict(dg.deserialize_value(path.read_text(encoding="utf-8"), dict))
    shown = _metadata(flow(result.inputs(), tables), tables)
    write_text(path, dg.serialize_value(shown))
    return shown


@cache
def _own_version() -> str:
    return code_version([__name__])


def materialized(
    result: StageResult, flow: FlowOf, more: Mapping[str, Any] | None = None
) -> Materialized:
    """The asset's tables, for its IO manager, and then the result of each check."""
    yield dg.Output(result, metadata={**(more or {}), **_shown(result, flow)})
    for name, faults in result.faults.items():
        yield dg.AssetCheckResult(
            check_name=name,
            passed=not faults,
            description="\n".join(first_faults(faults, MOST_FAULTS_SHOWN)) or None,
            metadata={"faults": len(faults)},
        )
