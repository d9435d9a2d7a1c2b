"""Give each vaccine that a note records a row of the patient's state."""

from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem
from synthosp.schema.record import PatientRecord
from synthosp.support.ids import text_id


def record_immunizations(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    visits = {each.encounter_id: each for each in record.visits}
    given = {
        (each.encounter_id, each.concept_id): each
        for each in record.items
        if each.kind == "immunization" and each.concept_id
    }
    for (encounter_id, concept_id), item in given.items():
        visit = visits[encounter_id]
        is_routine = not (visit.question_id or visit.follows_encounter_id or item.derived_from)
        record.state.append(
            StateItem(
                item_id=text_id("i", encounter_id, item.kind, concept_id),
                patient_id=visit.patient_id,
                kind=item.kind,
                concept_id=concept_id,
                name=item.phrase,
                icd10cm=None,
                snomed=hospital.clinical.code(concept_id, "snomed"),
                encounter_id=encounter_id,
                origin="routine" if is_routine else "plan",
                mention_ids=(),
                start=visit.start.date(),
            )
        )
