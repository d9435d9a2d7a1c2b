"""For each asset: what went in, what came out and what was set aside, as the UI shows it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from synthosp.defs.listings import patient_listing, set_aside_listing
from synthosp.schema.chart import Patient, Withheld
from synthosp.schema.provenance import READY, USED, Case, SourceRecord
from synthosp.schema.tables import Tables

WHY_DROPPED = "Why was this question dropped?"
WHICH_QUESTIONS = "Which questions make up this patient?"


@dataclass(frozen=True, kw_only=True)
class Flow:
    # Counts, by the name of what is counted.
    went_in: dict[str, int]
    came_out: dict[str, int]
    # The questions that this asset set aside, by reason.
    set_aside: Counter[str] = field(default_factory=Counter)
    details: dict[str, Any] = field(default_factory=dict)


def ontology_graph(inputs: Tables, made: Tables) -> Flow:
    went_in = {"pack entries": _rows(made, "lexicon"), "code systems": _rows(made, "inputs")}
    return Flow(went_in=went_in, came_out=_graph_size(made))


def questions(inputs: Tables, made: Tables) -> Flow:
    records = made.rows(SourceRecord)
    return Flow(
        went_in={"records": len(records), "files": len({each.source_file for each in records})},
        came_out={"questions": _ready(records)},
        set_aside=_reasons(records),
        details={WHY_DROPPED: set_aside_listing(records, made)},
    )


def cases(inputs: Tables, made: Tables) -> Flow:
    records, found = inputs.rows(SourceRecord), made.rows(Case)
    return Flow(
        went_in={"questions": _ready(records)},
        came_out={"diagnosed cases": _ready(found)},
        set_aside=_reasons(found) - _reasons(records),
        details={WHY_DROPPED: set_aside_listing(found, inputs)},
    )


def knowledge_graph(inputs: Tables, made: Tables) -> Flow:
    went_in = {"diagnosed cases": _ready(inputs.rows(Case)), **_graph_size(inputs)}
    return Flow(went_in=went_in, came_out=_graph_size(made))


def patients(inputs: Tables, made: Tables) -> Flow:
    placed, before = _visited(made, "visits"), inputs.rows(Case)
    after = [
        replace(each, status="unplaced")
        if each.status == READY and each.question_id not in placed
        else each
        for each in _with_withheld(before, made)
    ]
    return Flow(
        went_in={"diagnosed cases": _ready(before)},
        came_out={"patients": _rows(made, "patients"), "placed cases": len(placed)},
        set_aside=_reasons(after) - _reasons(before),
        details={
            WHY_DROPPED: set_aside_listing(after, inputs),
            WHICH_QUESTIONS: patient_listing(made.rows(Patient), inputs),
        },
    )


def notes(inputs: Tables, made: Tables) -> Flow:
    return _withholding(
        inputs,
        made,
        went_in={"visits": _rows(inputs, "visits"), "patients": _rows(inputs, "patients")},
        came_out={"notes": _rows(made, "encounters"), "charts": _charts(made)},
    )


def instances(inputs: Tables, made: Tables) -> Flow:
    return _withholding(
        inputs,
        made,
        went_in={"charts": _charts(inputs)},
        came_out={"instances": _rows(made, "instances"), "rubrics": _rows(made, "rubrics")},
    )


def errors(inputs: Tables, made: Tables) -> Flow:
    return Flow(
        went_in={"notes": _rows(inputs, "encounters")},
        came_out={"errors": _rows(made, "errors")},
        details=dict(sorted(Counter(made.column("errors", "kind")).items())),
    )


def split(inputs: Tables, made: Tables) -> Flow:
    return Flow(
        went_in={"charts": _charts(inputs)},
        came_out={name: _rows(made, name) for name in ("patients", "instances")},
        details={WHICH_QUESTIONS: patient_listing(made.rows(Patient), inputs)},
    )


def release(inputs: Tables, made: Tables) -> Flow:
    """It accounts for the whole build, from the source records on."""
    final = made.rows(Case)
    return Flow(
        went_in={"records": len(final)},
        came_out={
            "patients": _rows(inputs, "patients"),
            "placed cases": len(_visited(inputs, "encounters")),
            "instances": _rows(inputs, "instances"),
        },
        set_aside=_reasons(final),
        details={
            WHY_DROPPED: set_aside_listing(final, inputs),
            WHICH_QUESTIONS: patient_listing(inputs.rows(Patient), inputs),
        },
    )


def _withholding(
    inputs: Tables, made: Tables, *, went_in: dict[str, int], came_out: dict[str, int]
) -> Flow:
    """The flow of an asset that sets questions aside by holding back their patient."""
    ready = [each for each in inputs.rows(Case) if each.status == READY]
    before = _with_withheld(ready, inputs)
    after = _with_withheld(before, made)
    reasons = _reasons(after) - _reasons(before)
    details = {WHY_DROPPED: set_aside_listing(after, inputs)} if reasons else {}
    return Flow(went_in=went_in, came_out=came_out, set_aside=reasons, details=details)


def _with_withheld(found: list[Case], tables: Tables) -> list[Case]:
    rows = tables.rows(Withheld) if "withheld" in tables.arrow else []
    withheld = {each.question_id: each for each in rows}
    return [
        replace(case, status=held.status, detail=held.faults)
        if case.status == READY and (held := withheld.get(case.question_id or ""))
        else case
        for case in found
    ]


def _reasons(records: Iterable[Case | SourceRecord]) -> Counter[str]:
    return Counter(each.status for each in records if each.status not in (READY, USED))


def _ready(records: Iterable[Case | SourceRecord]) -> int:
    return sum(each.status == READY for each in records)


def _rows(tables: Tables, name: str) -> int:
    return int(tables.arrow[name].num_rows)


def _graph_size(tables: Tables) -> dict[str, int]:
    return {"nodes": _rows(tables, "concepts"), "edges": _rows(tables, "edges")}


def _charts(tables: Tables) -> int:
    return len(set(tables.column("encounters", "patient_id")))


def _visited(tables: Tables, name: str) -> set[str]:
    return set(filter(None, tables.column(name, "question_id")))
