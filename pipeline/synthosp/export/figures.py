"""The counts that report.html shows. Each table's rows add up to a whole."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from synthosp.release.accounting import NO_CASE
from synthosp.release.splits import icd_chapters
from synthosp.schema.graph import Definition
from synthosp.schema.provenance import USED, Case
from synthosp.schema.tables import Tables
from synthosp.support.grouping import grouped
from synthosp.terminology.ontology import Ontology

_SAMPLED = "generated"
_BASES = {
    "answer": "The question's answer names the disease",
    "stated": "The question or its source states the disease",
    "implied": "The answer fits this disease alone",
    "inferred": "Inferred from the findings",
    "llm": "Named by a model",
    "override": "Set in the overrides file",
    _SAMPLED: "The case was sampled from the packs",
}
_ORIGINS = {
    "source": "From a case",
    "derived": "A case's diagnosis",
    "carried": "Repeats another statement, as a problem list does",
    "generated": "Simulated: background, normal findings, routine care and plans",
}
_CODE_SYSTEMS = (
    ("Diagnoses in ICD-10-CM", "diagnosis", "icd10cm"),
    ("Diagnoses in SNOMED CT", "diagnosis", "snomed"),
    ("Findings in SNOMED CT", "finding", "snomed"),
    ("Results in LOINC", "lab", "loinc"),
    ("Drugs in SNOMED CT", "drug", "snomed"),
    ("Procedures in SNOMED CT", "procedure", "snomed"),
)


@dataclass(frozen=True, kw_only=True)
class Step:
    title: str
    count: int
    # Those that do not reach the next step, by status.
    set_aside: list[tuple[str, int]]


def _funnel(records: list[Case]) -> list[Step]:
    cases = [each for each in records if each.status not in NO_CASE]
    diagnosed = [each for each in cases if each.concept_id]
    steps = {
        "Records in the source files": records,
        "Cases: distinct questions about a patient": cases,
        "Cases with a diagnosis": diagnosed,
        "Cases that became a visit": [each for each in diagnosed if each.status == USED],
    }
    statuses = [Counter(each.status for each in own) for own in steps.values()]
    return [
        Step(title=title, count=own.total(), set_aside=(own - left).most_common())
        for title, own, left in zip(steps, statuses, [*statuses[1:], statuses[-1]], strict=True)
    ]


def _tally(column: pa.ChunkedArray) -> Counter[str]:
    return Counter(
        {e["values"]: e["counts"] for e in pc.value_counts(column.drop_null()).to_pylist()}
    )


def _coverage(whole: Tables) -> list[tuple[str, int, int]]:
    """Of each kind of thing that the cases state, how many have each code."""
    entries = Ontology.from_definitions(whole.rows(Definition)).entries
    facts = whole.arrow["facts"].select(["origin", "concept_id"])
    stated = _tally(facts.filter(pc.field("origin").isin(["source", "derived"]))["concept_id"])
    by_kind = grouped(stated, lambda concept_id: entries[concept_id].kind)
    return [
        (
            title,
            sum(stated[each] for each in by_kind[kind] if getattr(entries[each], system)),
            sum(stated[each] for each in by_kind[kind]),
        )
        for title, kind, system in _CODE_SYSTEMS
    ]


def _case_mix(whole: Tables, splits: dict[str, Tables]) -> dict[str, dict[str, int]]:
    """For each ICD-10-CM chapter, the source visits of each split."""
    chapters = icd_chapters(whole)
    ids, names = (whole.column("concepts", each) for each in ("concept_id", "name"))
    titles = dict(zip(ids, names, strict=True))
    codes = {each.question_id: each.icd10cm for each in whole.rows(Case) if each.status == USED}
    counts = {
        split: Counter(
            titles.get(chapters.get(codes[each] or ""), "No chapter in the graph")
            for each in filter(None, own.column("encounters", "question_id"))
        )
        for split, own in splits.items()
    }
    return {
        chapter: {split: own[chapter] for split, own in counts.items()}
        for chapter, _ in sum(counts.values(), Counter[str]()).most_common()
    }


def _notes(whole: Tables) -> list[tuple[str, int]]:
    notes = whole.arrow["encounters"]
    sourced, following = (
        len(notes) - notes[each].null_count for each in ("question_id", "follows_encounter_id")
    )
    return [
        ("Source visits", sourced),
        ("Simulated care that follows one, such as an admission", following),
        ("Simulated routine care", len(notes) - sourced - following),
    ]


def report_figures(whole: Tables, splits: dict[str, Tables]) -> dict[str, Any]:
    cases, origins = whole.rows(Case), _tally(whole.arrow["facts"]["origin"])
    bases = Counter(each.basis or "" for each in cases if each.status == USED)
    return {
        "funnel": _funnel([each for each in cases if each.basis != _SAMPLED]),
        "bases": [(_BASES[basis], count) for basis, count in bases.most_common()],
        "inferred": bases["inferred"],
        "sampled": bases[_SAMPLED],
        "origins": [(title, origins[origin]) for origin, title in _ORIGINS.items()],
        "simulated": origins["generated"] + origins["carried"],
        "notes": _notes(whole),
        "case_mix": _case_mix(whole, splits),
        "coverage": _coverage(whole),
    }
