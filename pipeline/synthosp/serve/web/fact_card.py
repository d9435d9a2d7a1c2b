"""What the chart browser shows of one fact: its codes, and where it came from."""

from collections.abc import Iterator
from typing import Any

import pyarrow.compute as pc

from synthosp.benchmark.environment.tools import Json
from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Fact

QUOTED_AROUND = 80  # characters
_TITLES = {"icd10cm": "ICD-10-CM", "snomed": "SNOMED CT", "loinc": "LOINC", "rxnorm": "RxNorm"}


def _rows(files: ReleaseFiles, table: str, key: str, value: str | None) -> list[dict[str, Any]]:
    rows = files.shared.arrow.get(table)
    return list(rows.filter(pc.field(key) == value).to_pylist()) if rows and value else []


def _words(fact: Fact, chart: VisibleChart) -> str:
    return chart.sections_by_id[fact.section_id].text[fact.start : fact.end]


def _codes(fact: Fact, chart: VisibleChart, files: ReleaseFiles) -> dict[str, str]:
    entry = files.rules.ontology.entries.get(fact.concept_id or "")
    codes = {system: getattr(entry, system, None) for system in _TITLES}
    # A problem may have a fuller code than its pack's, and a drug has an RxNorm id.
    rows = [each for each in chart.state if each.concept_id == fact.concept_id]
    for row in [each for each in rows if each.encounter_id == fact.encounter_id][:1] or rows[:1]:
        codes |= {"icd10cm": row.icd10cm or codes["icd10cm"], "rxnorm": row.rxnorm}
    return {_TITLES[system]: code for system, code in codes.items() if code}


def _quotations(fact: Fact, files: ReleaseFiles) -> Iterator[tuple[str, int, int, str]]:
    """Its mentions in the question, or with no concept, its item."""
    yield from files.sources_of(fact.mention_ids)
    for item in () if fact.mention_ids else _rows(files, "items", "item_id", fact.item_id):
        for question in _rows(files, "questions", "question_id", item["question_id"]):
            yield question["text"], item["start"], item["end"], f"question {item['question_id']}"


def _diagnosis(fact: Fact, chart: VisibleChart, files: ReleaseFiles) -> Json | None:
    """For a visit's diagnosis, the question's answer and how the label was chosen."""
    question_id = chart.visits[fact.encounter_id].question_id
    cases = _rows(files, "cases", "question_id", question_id) if fact.origin == "derived" else []
    for case in (each for each in cases if each["basis"]):
        answers = [each["answer"] for each in _rows(files, "questions", "question_id", question_id)]
        return {"answer": "".join(answers), "basis": case["basis"], "reason": case["reason"]}
    return None


def fact_card(fact: Fact, chart: VisibleChart, files: ReleaseFiles) -> Json:
    entry = files.rules.ontology.entries.get(fact.concept_id or "")
    return {
        "name": entry.title if entry else _words(fact, chart),
        "encounter_id": fact.encounter_id,
        "codes": _codes(fact, chart, files),
        "about": [fact.assertion, fact.subject, fact.time, *["key finding"] * fact.is_key],
        "origin": f"{fact.origin}, by the rule {fact.rule}",
        "diagnosis": _diagnosis(fact, chart, files),
        "parents": [
            {
                "id": each.fact_id,
                "words": _words(each, chart),
                "encounter_id": each.encounter_id,
                "date": str(chart.visits[each.encounter_id].start.date()),
            }
            for each in chart.facts
            if each.fact_id in fact.parent_fact_ids
        ],
        "sources": [
            {
                "before": text[max(0, start - QUOTED_AROUND) : start],
                "words": text[start:end],
                "after": text[end : end + QUOTED_AROUND],
                "place": place,
            }
            for text, start, end, place in _quotations(fact, files)
        ],
    }
