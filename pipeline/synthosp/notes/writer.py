"""Write one patient's notes in order: a pure function, so shards of patients can go to workers."""

from dataclasses import dataclass, field
from datetime import timedelta

from synthosp.nlp.cues import Cues
from synthosp.notes.context import PatientRecord, VisitContext
from synthosp.notes.marks import Statement
from synthosp.schema.chart import SECTION_TYPES, Encounter, Fact, Order, Patient, Section, Visit
from synthosp.schema.packs import Procedure
from synthosp.support.ids import integer_id, seeded, text_id
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

_PRIORITIES = {"ed": "stat", "icu": "stat", "inpatient": "urgent"}


@dataclass
class Notes:
    encounters: list[Encounter] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)


class NoteWriter:
    def __init__(self, workspace: Workspace, ontology: Ontology, cues: Cues) -> None:
        self._ontology, self._cues = ontology, cues
        self._templates = Templates.of_prompts(workspace, "notes")

    def __call__(self, record: PatientRecord) -> Notes:
        notes = Notes()
        # The first fact that stated each mention or item of the state.
        first_facts: dict[str, str] = {}
        for visit in record.visits:
            context = VisitContext(record, visit, notes.encounters, self._ontology, self._cues)
            sections, facts = self._sections(context, first_facts)
            notes.encounters.append(self._encounter(record.patient, visit, context, sections))
            notes.sections += sections
            notes.facts += facts
            notes.orders += self._orders(notes.encounters[-1], sections, facts)
        return notes

    def _sections(
        self, context: VisitContext, first_facts: dict[str, str]
    ) -> tuple[list[Section], list[Fact]]:
        encounter_id, sections = context.visit.encounter_id, list[Section]()
        placed: dict[str, tuple[Section, int, int, Statement]] = {}
        for section_type in SECTION_TYPES:
            template = section_type if section_type in self._templates.names else "section"
            rendered = self._templates.render(
                template, note=context, pieces=context.pieces(section_type)
            )
            text, spans = context.marker.resolve(rendered)
            if text:
                section_id = integer_id("section", encounter_id, section_type)
                sections.append(
                    Section(section_id, encounter_id, len(sections), section_type, text)
                )
                for start, end, statement in spans:
                    placed.setdefault(
                        text_id("f", section_id, statement.identity),
                        (sections[-1], start, end, statement),
                    )
        # The chief complaint only repeats the history, so it is the last to count as first.
        for fact_id, (_, _, _, statement) in sorted(
            placed.items(), key=lambda each: each[1][0].section_order == 0
        ):
            if statement.origin != "carried":
                first_facts.setdefault(statement.identity, fact_id)
        return sections, [_fact(fact_id, *place, first_facts) for fact_id, place in placed.items()]

    def _encounter(
        self, patient: Patient, visit: Visit, context: VisitContext, sections: list[Section]
    ) -> Encounter:
        complaint = next(
            (each.text for each in sections if each.section_type == "chief_complaint"), ""
        )
        return Encounter(
            visit.encounter_id,
            patient.patient_id,
            visit.start,
            visit.encounter_type,
            visit.department,
            visit.attending,
            complaint,
            visit.question_id,
            self._templates.render("note", note=context, sections=sections),
            "llm" if context.is_retold else "template",
            visit.follows_encounter_id,
            visit.dropped_denials,
        )

    def _orders(
        self, encounter: Encounter, sections: list[Section], facts: list[Fact]
    ) -> list[Order]:
        reports = [each.section_id for each in sections if each.section_type == "imaging"]
        studies: dict[str, tuple[str, Procedure]] = {}
        for fact in facts:
            study = self._ontology.entries.get(fact.concept_id or "")
            if (
                fact.section_id in reports
                and fact.assertion == "present"
                and isinstance(study, Procedure)
                and study.modality
            ):
                studies.setdefault(study.modality, (fact.concept_id or "", study))
        orders = []
        for modality, (concept_id, study) in studies.items():
            order_id = integer_id("order", encounter.encounter_id, modality)
            chance = seeded("order", order_id)
            ordered = encounter.start + timedelta(minutes=chance.randint(10, 45))
            orders.append(
                Order(
                    order_id,
                    encounter.patient_id,
                    encounter.encounter_id,
                    concept_id,
                    modality,
                    study.body_region,
                    encounter.chief_complaint,
                    encounter.attending,
                    _PRIORITIES.get(encounter.encounter_type, "routine"),
                    ordered,
                    ordered + timedelta(minutes=chance.randint(25, 120)),
                )
            )
        return orders


def _fact(
    fact_id: str,
    section: Section,
    start: int,
    end: int,
    statement: Statement,
    first_facts: dict[str, str],
) -> Fact:
    parents = tuple(
        dict.fromkeys(first_facts[each] for each in statement.parents if each in first_facts)
    )
    # An item whose own sentence was dropped from its note has only its mention to show.
    is_orphan = statement.origin == "carried" and not parents
    return Fact(
        fact_id,
        section.encounter_id,
        section.section_id,
        start,
        end,
        statement.concept_id,
        statement.assertion,
        statement.subject,
        statement.time,
        statement.value,
        statement.unit,
        statement.is_key,
        "generated" if is_orphan else statement.origin,
        statement.mention_ids,
        parents,
        statement.rule,
        *statement.details,
    )
