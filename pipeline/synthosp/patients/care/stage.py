"""This package's step of the simulation."""

from synthosp.patients.hospital import Hospital
from synthosp.patients.state import StateKeeper
from synthosp.patients.timeline import Moment
from synthosp.schema.record import PatientRecord


def add_care(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    record.state += StateKeeper(record.patient.patient_id, record.patient.birth_date, moments).items
    for visit, moment in zip(list(record.visits), moments, strict=True):
        [problem] = [
            each
            for each in record.state
            if (each.encounter_id, each.origin) == (visit.encounter_id, "diagnosis")
        ]
        evidence = set(moment.story.evidence_ids)
        record.add(
            visit,
            kind="problem",
            section="assessment",
            phrase=problem.name,
            rule="diagnosis",
            origin="derived",
            concept_id=problem.concept_id,
            icd10cm=problem.icd10cm,
            state_id=problem.item_id,
            mention_ids=problem.mention_ids,
            derived_from=tuple(
                each.item_id for each in record.items_of(visit) if evidence & set(each.mention_ids)
            ),
        )
