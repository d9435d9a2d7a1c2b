"""Give every source record its final status, and count the funnel."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from synthosp.patients.clustering import is_among
from synthosp.schema.chart import Withheld
from synthosp.schema.graph import Definition
from synthosp.schema.provenance import READY, USED, Case, LedgerEntry, SourceRecord
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError
from synthosp.terminology.ontology import Ontology

NO_CASE = (
    "broken_record",
    "duplicate",
    "near_duplicate",
    "ledger_conflict",
    "not_clinical",
    "no_patient",
)


def _of_other_specialties(tables: Tables, specialty: str) -> set[str]:
    diagnoses = Ontology.from_definitions(tables.rows(Definition)).diagnoses
    return {
        key for key, each in diagnoses.items() if not is_among(specialty, each.specialties or ())
    }


def settle(
    tables: Tables,
    splits: Mapping[str, Tables],
    settings: Settings,
    earlier: Mapping[str, LedgerEntry],
) -> Tables:
    """The final `cases` table, and the ledger: the split that each question is bound to for good."""
    placed = {
        each.question_id: LedgerEntry(
            question_id=each.question_id, split=split, patient_id=each.patient_id
        )
        for split, own in splits.items()
        for each in own.source_encounters()
        if each.question_id
    }
    outcomes: dict[str | None, tuple[str, str | None]] = {
        **dict.fromkeys(tables.column("visits", "question_id"), ("not_requested", None)),
        **{each.question_id: (each.status, each.faults) for each in tables.rows(Withheld)},
        **dict.fromkeys(placed, (USED, None)),
    }
    others = _of_other_specialties(tables, settings.specialty) if settings.specialty else set()
    cases, ledger = [], dict(placed)
    for case in tables.rows(Case):
        left_over = "other_specialty" if case.concept_id in others else "unplaced"
        status, detail = outcomes.get(case.question_id, (left_over, None))
        cases.append(replace(case, status=status, detail=detail) if case.status == READY else case)
        if case.question_id and case.duplicate_of in placed:
            ledger[case.question_id] = replace(
                placed[case.duplicate_of], question_id=case.question_id
            )
    records = tables.rows(SourceRecord)
    split_of_group = {
        each.vignette_group: placed[each.question_id].split
        for each in records
        if each.vignette_group and each.question_id in placed
    }
    for each in records:
        bound = each.split or split_of_group.get(each.vignette_group or "")
        if each.question_id and bound:
            entry = LedgerEntry(question_id=each.question_id, split=bound, patient_id=None)
            ledger.setdefault(each.question_id, entry)
    for key, entry in earlier.items():
        now = ledger.get(key)
        if key in placed and placed[key].split != entry.split:
            raise SynthospError(
                f"question {key} was in the {entry.split} split of the previous release, "
                f"and would now be in {placed[key].split}; a question may never change its split"
            )
        if not now or now.split != entry.split:
            ledger[key] = replace(entry, patient_id=None)
    return Tables.of(cases=cases, ledger=(ledger[key] for key in sorted(ledger)))


def funnel(cases: Iterable[Case]) -> dict[str, Any]:
    """It counts source records. Only `placed_by_basis` has the sampled cases too."""
    every = list(cases)
    records = [case for case in every if not case.cohort]
    real = [case for case in records if case.status not in NO_CASE]
    reasons = Counter(case.status for case in records if case.status != USED)
    return {
        "records": len(records),
        "cases": len(real),
        "diagnosed": sum(bool(case.concept_id) for case in real),
        "placed": sum(case.status == USED for case in real),
        "set_aside": dict(reasons.most_common()),
        "placed_by_basis": dict(
            Counter(case.basis for case in every if case.status == USED).most_common()
        ),
    }
