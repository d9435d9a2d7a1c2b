"""Read the tables of an older release format as today's. The stored files are never changed."""

from dataclasses import MISSING, fields
from typing import Any

import pyarrow as pa

from synthosp.benchmark.tasks.context_summarization import relabelled
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import Truth
from synthosp.benchmark.tasks.task_context import TaskContext
from synthosp.schema.arrow import schema_of
from synthosp.schema.chart import NOTE_TYPE_OF, Chart
from synthosp.schema.tables import record_type_of
from synthosp.support.templates import Templates
from synthosp.support.workspace import bundled

# The format that first had each table. Any other table was in format 1.
_FIRST_FORMATS = {"items": 2}


def is_stored(name: str, format_version: int) -> bool:
    """Whether a release of that format has a file for the table."""
    return format_version >= _FIRST_FORMATS.get(name, 1)


def upgraded_rules(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept opposite words among the equivalent ones."""
    same = {k: v for k, v in stored["equivalents"].items() if not k.startswith("opposite of ")}
    return stored | {"equivalents": same}


def is_outdated(truth: Truth) -> bool:
    """A summary's label of format 1 has findings, but not the diagnoses that they show."""
    return "off_target_findings" in truth


def upgraded_truth(truth: Truth, chart: Chart, rules: Rules) -> Truth:
    return relabelled(truth, TaskContext(chart, rules, Templates(bundled("prompts") / "tasks")))


def upgraded(name: str, table: pa.Table) -> pa.Table:
    """The table with today's columns. One that was added since is worked out, or has its default."""
    if name == "encounters" and "note_type" not in table.column_names:
        types = [NOTE_TYPE_OF.get(each, "office") for each in table["encounter_type"].to_pylist()]
        table = table.append_column("note_type", pa.array(types, pa.string()))
    record_type = record_type_of(name)
    schema = schema_of(record_type)
    for each in fields(record_type):
        if each.name not in table.column_names and each.default is not MISSING:
            column = pa.array([each.default] * table.num_rows, schema.field(each.name).type)
            table = table.append_column(schema.field(each.name), column)
    return table.select([each for each in schema.names if each in table.column_names])
