"""Write one patient's notes in order: a pure function, so shards of patients can go to workers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cache

from synthosp.nlp.word_classes import WordClasses
from synthosp.notes.context import Language, NoteContext
from synthosp.notes.facts import Descent, Placed
from synthosp.notes.llm.brief import PRINTED
from synthosp.notes.marks import Marked
from synthosp.notes.phrases import Phrasing
from synthosp.notes.scraps import Sieve
from synthosp.notes.variants import Varier, question_runs
from synthosp.notes.wording import load_grammar, load_wording
from synthosp.schema.chart import SECTION_TYPES, Encounter, Fact, Order, Section
from synthosp.schema.packs import Procedure
from synthosp.schema.provenance import Mention
from synthosp.schema.record import PatientRecord
from synthosp.support.grouping import grouped
from synthosp.support.ids import integer_id, seeded
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

_PRIORITIES = {"ed": "stat", "icu": "stat", "inpatient": "urgent"}
# The template of a section that has none of its own name.
_SHARED_TEMPLATES = {
    **dict.fromkeys(("pmh", "psh", "medications", "allergies"), "list"),
    **dict.fromkeys(("ros", "physical_exam"), "by_system"),
    **dict.fromkeys(("imaging", "pathology", "other_studies"), "studies"),
}


@dataclass(frozen=True)
class NoteSource:
    """All that one patient's notes are written from."""

    record: PatientRecord
    # The mentions within the source items, by id.
    mentions: Mapping[str, Mention] = field(default_factory=dict)
    # The sections that a model wrote, by encounter id.
    by_model: Mapping[int, Mapping[str, Marked]] = field(default_factory=dict)


@dataclass
class Notes:
    encounters: list[Encounter] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)


class NoteWriter:
    def __init__(self, workspace: Workspace, ontology: Ontology) -> None:
        wording = load_wording(workspace)
        self._ontology, self._style_of = ontology, cache(wording.style_of)
        self._templates = Templates.of_prompts(workspace, "notes")
        grammar, classes = load_grammar(workspace), WordClasses.load(workspace)
        phrasing = Phrasing(grammar, wording, ontology, classes)
        self._varier = Varier(grammar.variants, classes)
        self._language = Language(
            phrasing=phrasing,
            sieve=Sieve(phrasing, ontology),
            ontology=ontology,
            labels=wording.labels | {k: v for panel in wording.panels for k, v in panel.items()},
            places={
                concept_id: (number, place)
                for number, panel in enumerate(wording.panels)
                for place, concept_id in enumerate(panel)
            },
        )

    def __call__(self, source: NoteSource) -> Notes:
        notes, placed = Notes(), list[Placed]()
        descent = Descent(source.record.items, source.mentions)
        for note in self._contexts(source, descent):
            encounter_id, sections = note.visit.encounter_id, list[Section]()
            by_model = source.by_model.get(encounter_id)
            for section_type, marked in self._sections(note, by_model):
                section = Section(
                    section_id=integer_id("section", encounter_id, section_type),
                    encounter_id=encounter_id,
                    section_order=len(sections),
                    section_type=section_type,
                    text=marked[0],
                )
                sections.append(section)
                placed += [Placed(section, *span) for span in marked[1]]
            notes.encounters.append(self._encounter(note, sections, is_by_model=bool(by_model)))
            notes.sections += sections
        notes.facts = descent.facts(placed)
        reports = {each.section_id for each in notes.sections if each.section_type == "imaging"}
        studies = grouped(
            (f for f in notes.facts if f.section_id in reports and f.origin == "source"),
            lambda fact: fact.encounter_id,
        )
        for encounter in notes.encounters:
            notes.orders += self._orders(encounter, studies.get(encounter.encounter_id, []))
        return notes

    def contexts(self, source: NoteSource) -> Iterator[NoteContext]:
        """Each visit's clauses with no abbreviations, for a model to write from."""
        return self._contexts(source, Descent(source.record.items, source.mentions), is_plain=True)

    def _contexts(
        self, source: NoteSource, descent: Descent, is_plain: bool = False
    ) -> Iterator[NoteContext]:
        record = source.record
        items = grouped(record.items, lambda each: each.encounter_id)
        for visit in record.visits:
            style = self._style_of(visit.attending)
            yield NoteContext(
                language=self._language,
                patient=record.patient,
                visit=visit,
                style=replace(style, terse=False, lab_rows=False) if is_plain else style,
                items=items.get(visit.encounter_id, []),
                ties=descent.ties,
                further=descent.further,
            )

    def _sections(
        self, note: NoteContext, by_model: Mapping[str, Marked] | None
    ) -> Iterator[tuple[str, Marked]]:
        runs = question_runs(note.items)
        for name in SECTION_TYPES:
            if by_model and name not in PRINTED:
                yield from ((name, by_model[name]),) if name in by_model else ()
                continue
            clauses = note.clauses.get(name, [])
            if not clauses and name != "chief_complaint":
                continue
            is_own = name in self._templates.names
            template = name if is_own else _SHARED_TEMPLATES.get(name, "section")
            rendered = self._templates.render(template, note=note, clauses=clauses)
            if rendered:
                yield name, self._varier.varied(*note.marker.resolve(rendered), runs)

    def _encounter(
        self, note: NoteContext, sections: list[Section], is_by_model: bool
    ) -> Encounter:
        visit = note.visit
        complaints = (each.text for each in sections if each.section_type == "chief_complaint")
        return Encounter(
            encounter_id=visit.encounter_id,
            patient_id=visit.patient_id,
            start=visit.start,
            encounter_type=visit.encounter_type,
            department=visit.department,
            attending=visit.attending,
            chief_complaint=next(complaints, "").replace("\n", "; "),
            question_id=visit.question_id,
            note_text=self._templates.render("note", note=note, sections=sections),
            renderer="llm" if is_by_model else "template",
            follows_encounter_id=visit.follows_encounter_id,
            note_type=visit.note_type,
            disposition=visit.disposition,
        )

    def _orders(self, encounter: Encounter, reported: list[Fact]) -> list[Order]:
        studies: dict[str, tuple[str, Procedure]] = {}
        for fact in reported:
            study = self._ontology.entries.get(fact.concept_id or "")
            if fact.assertion == "present" and isinstance(study, Procedure) and study.modality:
                studies.setdefault(study.modality, (fact.concept_id or "", study))
        orders = []
        for modality, (concept_id, study) in studies.items():
            order_id = integer_id("order", encounter.encounter_id, modality)
            chance = seeded("order", order_id)
            ordered = encounter.start + timedelta(minutes=chance.randint(10, 45))
            orders.append(
                Order(
                    order_id=order_id,
                    patient_id=encounter.patient_id,
                    encounter_id=encounter.encounter_id,
                    concept_id=concept_id,
                    modality=modality,
                    body_region=study.body_region,
                    clinical_indication=encounter.chief_complaint,
                    ordering_provider=encounter.attending,
                    priority=_PRIORITIES.get(encounter.encounter_type, "routine"),
                    start=ordered,
                    stop=ordered + timedelta(minutes=chance.randint(25, 120)),
                )
            )
        return orders
