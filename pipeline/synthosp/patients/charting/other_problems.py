"""The short plan that a note gives for the patient's other problems."""

from synthosp.patients.care.words import short
from synthosp.patients.evidence import Silence
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import CONCLUSIONS, Visit
from synthosp.schema.record import ChartItem, PatientRecord

MOST_OTHER_PROBLEMS = 3


def add_other_problems(
    record: PatientRecord, visit: Visit, own: list[ChartItem], silence: Silence, hospital: Hospital
) -> None:
    """Continue the drugs of a lasting disease, where nothing in this visit bears on them."""
    clinical, day = hospital.clinical, visit.start.date()
    if silence.is_unwell or not visit.concept_id:
        return
    planned = [e.concept_id for e in own if e.section in CONCLUSIONS and e.concept_id]
    states = {each.item_id: each for each in record.state}
    drugs = [
        each
        for each in own
        if each.section == "medications" and each.dose and each.state_id and each.concept_id
        if states[each.state_id].is_active(day) and not states[each.state_id].stop_encounter_id
        if not any(clinical.are_kin(each.concept_id, other) for other in planned)
        # A drug that the graph ties to the visit's diagnosis may be its cause.
        if not silence.covers(clinical.lineage(each.concept_id))
    ]
    problems = [
        each
        for each in own
        if each.section == "pmh"
        and each.is_affirmed
        and each.concept_id in hospital.ontology.diagnoses
        if each.concept_id and clinical.is_lasting(each.concept_id)
        if not any(clinical.are_kin(each.concept_id, other) for other in planned)
    ]
    added = 0
    headings = {each.phrase: each for each in own if each.rule == "care_alert"}
    for problem in problems:
        concept_id = problem.concept_id or ""
        treating = [each for each in drugs if clinical.treats(each.concept_id or "", concept_id)]
        if not treating or added == MOST_OTHER_PROBLEMS:
            continue
        added, drugs = added + 1, [each for each in drugs if each not in treating]
        name = (
            states[problem.state_id].name
            if problem.state_id
            else clinical.about(concept_id)["name"]
        )
        heading = headings.get(short(name)) or record.add(
            visit,
            kind="problem",
            section="assessment",
            phrase=name,
            rule="other_problem",
            origin="carried",
            derived_from=(problem.item_id,),
            concept_id=concept_id,
            state_id=problem.state_id,
        )
        for drug in treating:
            record.add(
                visit,
                kind="medication",
                section="plan",
                phrase=states[drug.state_id or ""].name,
                rule="other_problem",
                origin="carried",
                derived_from=(drug.item_id,),
                problem_id=heading.item_id,
                status="continue",
                **{
                    n: getattr(drug, n)
                    for n in ("concept_id", "state_id", "dose", "route", "frequency")
                },
            )
