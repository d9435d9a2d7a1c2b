"""Of records with the same words but different answers or diagnoses, keep one that can be charted."""

from collections.abc import Callable
from dataclasses import replace

from synthosp.diagnose.extraction import Extraction
from synthosp.ingest.sources import differing_copy
from synthosp.schema.provenance import READY, Question, SourceRecord


def with_chartable_copies(
    records: list[SourceRecord],
    questions: list[Question],
    extractions: list[Extraction],
    extract: Callable[[list[Question]], list[Extraction]],
) -> tuple[list[SourceRecord], list[Question], list[Extraction]]:
    """Where a question cannot be charted and a copy of it can, the two change places."""
    found = {q.question_id: (q, e) for q, e in zip(questions, extractions, strict=True)}
    readable = {each.question_id for each in records if each.status == READY}
    copies = [
        (record, copy)
        for record in records
        if (copy := differing_copy(record)) and copy.question_id in readable
        if found[copy.question_id][1].case.status != READY
    ]
    if not copies:
        return records, questions, extractions
    kept: dict[str | None, SourceRecord] = {}
    for (record, copy), result in zip(copies, extract([q for _, q in copies]), strict=True):
        if result.case.status == READY and copy.question_id not in kept:
            kept[copy.question_id], found[copy.question_id] = record, (copy, result)
    return (
        [_beside(each, kept.get(each.question_id)) for each in records],
        [question for question, _ in found.values()],
        [extraction for _, extraction in found.values()],
    )


def _beside(record: SourceRecord, kept: SourceRecord | None) -> SourceRecord:
    if kept is None:
        return record
    if record is kept:
        return replace(record, status=READY, detail=None)
    detail = f"see {kept.source_file}, record {kept.source_row}"
    return replace(record, status="duplicate", detail=detail)
