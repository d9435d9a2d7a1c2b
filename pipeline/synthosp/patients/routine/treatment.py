"""Start a long-term drug safely, test for its harms, and go on with a source visit's treatment."""

from string import Template
from typing import Any

from synthosp.patients.care.library import CareLibrary
from synthosp.patients.routine.note import Note, series
from synthosp.schema.chart import StateItem
from synthosp.schema.record import ChartItem


def prescribe(note: Note, drug: StateItem, status: str, under: ChartItem) -> None:
    """Start a drug or change its dose, with the checks and warnings that it needs."""
    note.drug(drug, status, under)
    note.words["drug"], cautions = drug.name, note.life.library.cautions
    for kind in sorted(note.life.clinical.lineage(drug.concept_id) & cautions.keys()):
        if status == "start":
            note.plan(cautions[kind].starting, under, "caution")
        note.plan(cautions[kind].dosing, under, "caution")


def order_drug_tests(note: Note, drug: StateItem, under: ChartItem, **columns: Any) -> None:
    """Order the tests that the care rules repeat for as long as the drug is taken."""
    needs = note.life.hospital.part(CareLibrary).monitoring_of(drug.concept_id)
    if not (needs and needs.every):
        return
    tests = [e for e in (needs.level, *needs.tests) if e and e not in note.ordered]
    if tests:
        note.ordered.update(tests)
        wordings = note.life.library.wording.drug_tests
        days = min(wordings, key=lambda each: abs(each - (needs.every or 0)))
        phrase = Template(wordings[days]).safe_substitute(tests=series(tests), drug=drug.name)
        note.add("order", "plan", phrase, "drug_tests", problem_id=under.item_id, **columns)


def continue_treatment(note: Note) -> None:
    """Go on with the drugs, the tests and the specialist of a source visit's lasting diagnosis."""
    life, record = note.life, note.life.record
    plans = life.hospital.part(CareLibrary)
    drugs = [e for e in life.listed("medication", note.day) if e.origin == "plan"]
    earlier = {each.encounter_id for each in record.visits if each.start < note.visit.start}
    for row in life.listed("problem", note.day):
        if row.origin != "diagnosis" or row.stop:
            continue
        own = [each for each in drugs if plans.is_for(each.concept_id, row.concept_id)]
        service = plans.plan_for(row.concept_id).every and plans.specialist_for(row.concept_id)
        if not (own or service):
            continue
        first = {
            e.state_id: e.item_id
            for e in reversed(record.items)
            if e.rule != "routine_drug" and e.encounter_id in earlier
        }
        derived = [
            each.item_id
            for each in record.items
            if each.origin == "derived" and each.encounter_id == row.encounter_id
        ]
        own = [e for e in own if e.item_id in first and e.stop_reason != "completed"]
        # To continue only the lesser drugs would read as stopping the main one.
        is_endorsed = all(life.limits.may_continue(each.concept_id) for each in own)
        if not (derived and ((own and is_endorsed) or service)):
            continue
        under = note.heading(
            row.concept_id,
            "continued",
            row.name,
            state_id=row.item_id,
            icd10cm=row.icd10cm,
            origin="carried",
            derived_from=tuple(derived),
        )
        parents = {each.item_id: (under.item_id, first[each.item_id]) for each in own}
        for drug in own if is_endorsed else ():
            note.drug(drug, "continue", under, origin="carried", derived_from=parents[drug.item_id])
        for drug in own:
            drugs.remove(drug)
            order_drug_tests(
                note, drug, under, origin="carried", derived_from=parents[drug.item_id]
            )
        if service:
            note.add(
                "advice",
                "plan",
                plans.say("followed_by", note.visit.attending, service=service),
                "continued",
                origin="carried",
                problem_id=under.item_id,
                derived_from=(under.item_id,),
            )
