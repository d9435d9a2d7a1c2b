"""Write one patient's notes in order: a pure function, so shards of patients can go to workers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cache
from typing import Any

from synthosp.nlp.word_classes import WordClasses
from synthosp.notes.abridging import Abridger
from synthosp.notes.context import Language, NoteContext
from synthosp.notes.facts import Descent, Placed
from synthosp.notes.llm.brief import PRINTED
from synthosp.notes.marks import Marked
from synthosp.notes.overlap import MOST_OVERLAP, TABULAR, Runs, repeated, repeating_items, word_runs
from synthosp.notes.phrases import Phrasing
from synthosp.notes.scraps import Sieve
from synthosp.notes.variants import Varier
from synthosp.notes.wording import load_grammar, load_wording
from synthosp.schema.chart import SECTION_TYPES, Encounter, Fact, Order, Section, Visit
from synthosp.schema.packs import Procedure
from synthosp.schema.provenance import Mention
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.grouping import grouped
from synthosp.support.ids import integer_id, seeded
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

# From this share of its question's runs, a visit gets the variants that read less well too.
_LAST_RESORT_FROM = 0.1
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
    # Each question's text, by its id. It says only what a note must not repeat.
    questions: Mapping[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class _Draft:
    note: NoteContext
    sections: dict[str, Marked]
    is_by_model: bool


@dataclass
class Notes:
    encounters: list[Encounter] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)


def _prose(drafts: list[_Draft]) -> list[Marked]:
    return [e for draft in drafts for name, e in draft.sections.items() if name not in TABULAR]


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
        drafts = self._drafts(source, descent)
        for draft in (drafts[each.encounter_id] for each in source.record.visits):
            note = draft.note
            encounter_id, sections = note.visit.encounter_id, list[Section]()
            for section_type, marked in draft.sections.items():
                section = Section(
                    section_id=integer_id("section", encounter_id, section_type),
                    encounter_id=encounter_id,
                    section_order=len(sections),
                    section_type=section_type,
                    text=marked[0],
                )
                sections.append(section)
                placed += [Placed(section, *span) for span in marked[1]]
            notes.encounters.append(self._encounter(note, sections, is_by_model=draft.is_by_model))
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
        record = source.record
        descent = Descent(record.items, source.mentions)
        items = grouped(record.items, lambda each: each.encounter_id)
        for visit in record.visits:
            yield self._context(
                record,
                visit,
                items.get(visit.encounter_id, []),
                descent,
                terse=False,
                lab_rows=False,
            )

    def _context(
        self,
        record: PatientRecord,
        visit: Visit,
        items: list[ChartItem],
        descent: Descent,
        **style: Any,
    ) -> NoteContext:
        return NoteContext(
            language=self._language,
            patient=record.patient,
            visit=visit,
            style=replace(self._style_of(visit.attending), **style),
            items=items,
            ties=descent.ties,
            further=descent.further,
        )

    def _drafts(self, source: NoteSource, descent: Descent) -> dict[int, _Draft]:
        """A visit is written with those that follow from it, since they share one question."""
        items = grouped(source.record.items, lambda each: each.encounter_id)
        episodes = grouped(source.record.visits, lambda e: e.follows_encounter_id or e.encounter_id)
        return {
            draft.note.visit.encounter_id: draft
            for visits in episodes.values()
            for draft in self._episode(
                source, descent, visits, [e for v in visits for e in items.get(v.encounter_id, ())]
            )
        }

    def _episode(
        self, source: NoteSource, descent: Descent, visits: list[Visit], items: list[ChartItem]
    ) -> list[_Draft]:
        """Reword, then write tersely, then cut items down, until little enough is repeated."""
        question_id = next((each.question_id for each in visits if each.question_id), "")
        runs = word_runs(source.questions.get(question_id, ""))
        abridger = Abridger(self._language.phrasing, self._ontology, source.mentions)
        style, by_model = dict[str, bool](), dict(source.by_model)
        while True:
            drafts, own = [], grouped(items, lambda each: each.encounter_id)
            for visit in visits:
                note = self._context(
                    source.record, visit, own.get(visit.encounter_id, []), descent, **style
                )
                written = by_model.get(visit.encounter_id)
                drafts.append(_Draft(note, dict(self._sections(note, written)), bool(written)))
            if not runs:
                return drafts
            self._vary(drafts, runs, last_resort=False)
            # One change can uncover a run that the change before it had passed over.
            for share in (_LAST_RESORT_FROM, MOST_OVERLAP):
                if len(repeated(_prose(drafts), runs)) <= share * len(runs):
                    return drafts
                self._vary(drafts, runs, last_resort=True)
            if len(repeated(_prose(drafts), runs)) <= MOST_OVERLAP * len(runs):
                return drafts
            # A model's note cannot be cut down, so it gives way to the template's.
            worst = max(drafts, key=lambda each: len(repeated(_prose([each]), runs)))
            if worst.is_by_model:
                del by_model[worst.note.visit.encounter_id]
                continue
            if not style:
                style = {"terse": True}
                continue
            ours = [each for each in drafts if not each.is_by_model]
            shorter = abridger.shorter(items, repeating_items(_prose(ours), runs))
            if shorter is None:
                return drafts
            items = shorter

    def _vary(self, drafts: list[_Draft], runs: Runs, *, last_resort: bool) -> None:
        for sections in (each.sections for each in drafts):
            for name, marked in sections.items():
                if not (last_resort and name in TABULAR):
                    sections[name] = self._varier.varied(*marked, runs, last_resort=last_resort)

    def _sections(
        self, note: NoteContext, by_model: Mapping[str, Marked] | None
    ) -> Iterator[tuple[str, Marked]]:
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
                yield name, note.marker.resolve(rendered)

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
