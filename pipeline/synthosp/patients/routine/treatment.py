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


def _first_mentions(note: Note) -> dict[str | None, str]:
    """The item that first names each state row, in the notes before this one."""
    record = note.life.record
    earlier = {each.encounter_id for each in record.visits if each.start < note.visit.start}
    return {
        each.state_id: each.item_id
        for each in reversed(record.items)
        if each.rule != "routine_drug" and each.encounter_id in earlier
    }


def prescribed(note: Note) -> list[StateItem]:
    """The long-term drugs of a source visit's own care that this note has yet to speak of."""
    return [
        each
        for each in note.life.listed("medication", note.day)
        if each.origin == "plan" and each.stop_reason != "completed"
        if each.item_id not in note.continued
    ]


def _are_endorsed(note: Note, drugs: list[StateItem]) -> bool:
    """All or none: to continue only the lesser drugs would read as stopping the main one."""
    return all(note.life.limits.may_continue(each.concept_id) for each in drugs)


def continue_drugs(note: Note, drugs: list[StateItem], under: ChartItem) -> None:
    """Each line descends from the drug's prescription, so a view hides it with that diagnosis."""
    first = _first_mentions(note) if drugs else {}
    known = [(e, (under.item_id, first[e.item_id])) for e in drugs if e.item_id in first]
    note.continued.update(each.item_id for each in drugs)
    for drug, parents in known if _are_endorsed(note, drugs) else ():
        note.drug(drug, "continue", under, origin="carried", derived_from=parents)
    for drug, parents in known:
        order_drug_tests(note, drug, under, origin="carried", derived_from=parents)


def continue_treatment(note: Note) -> None:
    """Go on with the drugs, the tests and the specialist of a source visit's lasting diagnosis."""
    life, plans = note.life, note.life.hospital.part(CareLibrary)
    for row in life.listed("problem", note.day):
        if row.origin != "diagnosis" or row.stop:
            continue
        own = [each for each in prescribed(note) if plans.is_for(each.concept_id, row.concept_id)]
        service = plans.plan_for(row.concept_id).every and plans.specialist_for(row.concept_id)
        if not (service or (own and _are_endorsed(note, own))):
            continue
        derived = [
            each.item_id
            for each in life.record.items
            if each.origin == "derived" and each.encounter_id == row.encounter_id
        ]
        if not derived:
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
        continue_drugs(note, own, under)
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
