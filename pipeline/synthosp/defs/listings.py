"""Complete lists of dropped questions and of patients, for a maintainer to search in the UI.

They are code blocks, which show a user's text as it is. The UI draws thousands of lines of
one at once, where a Markdown table of that length would stall it.
"""

import re
from collections.abc import Iterable, Iterator

import dagster as dg

from synthosp.schema.chart import Patient
from synthosp.schema.provenance import READY, STATUSES, USED, Case, SourceRecord
from synthosp.schema.tables import Tables
from synthosp.support.grouping import grouped

OPENING_LENGTH = 90


def set_aside_listing(
    records: Iterable[Case | SourceRecord], tables: Tables
) -> dg.MetadataValue[str]:
    openings = _openings(tables)
    by_reason = grouped((e for e in records if e.status not in (READY, USED)), lambda e: e.status)

    def lines() -> Iterator[str]:
        for reason, own in sorted(by_reason.items(), key=lambda pair: -len(pair[1])):
            yield f"{len(own):,} {reason}: the record {STATUSES[reason]}"
            for each in own:
                yield f"  {_place(each)}  {each.question_id or '(no id)'}  {reason}"
                details = (openings.get(each.question_id), each.detail and f"Cause: {each.detail}")
                yield from (f"      {_one_line(text)}" for text in details if text)
            yield ""

    hint = "Search this list (Ctrl+F) for a file and record, a question's id or its first words."
    return _code_block(hint, lines()) if by_reason else dg.MetadataValue.text("None was dropped.")


def patient_listing(patients: list[Patient], tables: Tables) -> dg.MetadataValue[str]:
    openings = _openings(tables)
    cases = {each.question_id: each for each in tables.rows(Case) if each.status == READY}

    def lines() -> Iterator[str]:
        for patient in patients:
            yield f"Patient {patient.patient_id}  {_one_line(patient.name)}"
            for question_id, _, reason in (each.partition(": ") for each in patient.join_reasons):
                case = cases[question_id]
                yield f"  {_place(case)}  {question_id}  {_one_line(case.diagnosis or '')}"
                yield f"      {openings[question_id]}"
                yield f"      Joined: {_one_line(reason)}"
            yield ""

    hint = "Search this list (Ctrl+F) for a patient's id or name, or for one of its questions."
    return _code_block(hint, lines()) if patients else dg.MetadataValue.text("There is no patient.")


def _openings(tables: Tables) -> dict[str | None, str]:
    if "questions" not in tables.arrow:
        return {}
    ids, texts = (tables.column("questions", name) for name in ("question_id", "text"))
    return {
        key: _one_line(text[:OPENING_LENGTH]) + "…" * (len(text) > OPENING_LENGTH)
        for key, text in zip(ids, texts, strict=True)
    }


def _place(record: Case | SourceRecord) -> str:
    return f"{_one_line(record.source_file)}, record {record.source_row}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _code_block(hint: str, lines: Iterable[str]) -> dg.MetadataValue[str]:
    text = "\n".join(lines)
    # Longer than any run of backticks in the text, so that no text can end the block.
    fence = "`" * (3 + max(map(len, re.findall("`+", text)), default=0))
    # The dialog opens at its foot, so the hint goes there.
    return dg.MetadataValue.md(f"{fence}plaintext\n{text}\n{fence}\n\n{hint}")
