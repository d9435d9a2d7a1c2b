"""What a model is given for one note: the visit's items in words, each with a number."""

import re
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from synthosp.notes.clauses import Clause
from synthosp.notes.context import NoteContext
from synthosp.notes.hiding import hidden_facts, is_concluding
from synthosp.notes.marks import Span
from synthosp.schema.chart import SECTION_TYPES, Fact
from synthosp.schema.packs import Lab, Strict
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.ontology import Ontology

# A records system fills these in. The model may cite their items, and writes all other sections.
PRINTED = ("chief_complaint", "pmh", "psh", "medications", "allergies", "vitals", "labs")
HISTORY = ("hpi", "family_history", "social_history", "ros")
_DOSE = re.compile(r"(\d+(?:\.\d+)?) (\w+)")


class ItemWording(Strict):
    leads: dict[str, str]
    labels: dict[str, str]


def load_item_wording(workspace: Workspace) -> ItemWording:
    return YamlFile(workspace.file("prompts", "llm/note_items.yaml")).parse(ItemWording)


@dataclass(frozen=True, slots=True, kw_only=True)
class Point:
    """One item of a note, with any items that lie within its words."""

    number: int
    section: str
    item: ChartItem
    says: str
    # The facts within `says`.
    spans: list[Span]
    # What kind of thing it is, or which system it is about. A statement need not repeat this.
    label: str
    # More that is true of it, such as the name of its concept.
    implies: str
    # Views hide it, with the whole line that it is on.
    is_hidden: bool


@dataclass(frozen=True, kw_only=True)
class Brief:
    points: list[Point]
    age: tuple[int, str]
    sex: str
    department: str
    is_source: bool
    # The note follows from a source visit, so views hide all of it.
    is_hidden: bool = False

    @property
    def sections(self) -> list[str]:
        """Those that the model writes."""
        present = {each.section for each in self.points} - set(PRINTED)
        return [each for each in SECTION_TYPES if each in present]


def hidden_items(record: PatientRecord, facts: Sequence[Fact]) -> set[str]:
    """The items that views hide, judged by the `facts` of the patient's notes from the templates."""
    visits = {each.encounter_id: each for each in record.visits}
    concluding = {
        e.item_id for e in record.items if is_concluding(visits[e.encounter_id], e.section)
    }
    # An assessment may repeat a finding, which stays in view where it is first stated.
    stated = [each for each in facts if each.item_id and each.rule != "repeat"]
    hidden = hidden_facts(facts, {e.section_id for e in stated if e.item_id in concluding})
    return {each.item_id or "" for each in stated if each.fact_id in hidden}


class BriefWriter:
    def __init__(self, wording: ItemWording, ontology: Ontology) -> None:
        self._wording, self._ontology = wording, ontology

    def __call__(self, note: NoteContext, printed: Container[str], hidden: set[str]) -> Brief:
        """`printed` has the ids of the items that the templates would print."""
        clauses = [
            (section, clause)
            for section in SECTION_TYPES
            for clause in note.clauses.get(section, ())
            if clause.item.item_id in printed and not _only_cites(clause.item)
        ]
        return Brief(
            points=[
                self._point(number, section, clause, note, hidden)
                for number, (section, clause) in enumerate(clauses, start=1)
            ],
            age=note.age,
            sex=note.patient.sex,
            department=note.visit.department,
            is_source=bool(note.visit.question_id),
            is_hidden=bool(note.visit.follows_encounter_id),
        )

    def _point(
        self, number: int, section: str, clause: Clause, note: NoteContext, hidden: Collection[str]
    ) -> Point:
        item = clause.item
        marked = clause.full
        if item.kind == "problem" and item.course and item.course not in marked:
            marked += f", {item.course}"
        is_dated = item.since and item.kind not in ("medication", "allergy")
        since = f"{item.since:%m/%Y}" if is_dated else ""
        keys = [f"{item.kind} {each}" for each in (item.status, item.assertion, section)]
        lead = next(filter(None, map(self._wording.leads.get, (*keys, item.kind))), "")
        if clause.is_name and item.assertion != "absent":
            marked = f"{lead} {marked}".lstrip()
        says, spans = note.marker.resolve(marked.replace("[", "(").replace("]", ")"))
        labels = ((item.system or "").replace("_", " "), self._wording.labels.get(item.kind))
        is_past = item.time == "past" and section in ("hpi", "pmh")
        past = self._wording.labels["past"] if is_past else None
        listed = (each.item for each in note.clauses.get("medications", ()))
        return Point(
            number=number,
            section=section,
            item=item,
            says=says,
            spans=spans,
            label=", ".join(filter(None, (*labels, past))),
            implies="; ".join(
                filter(
                    None, (*self._implied(item), direction_of(item, listed), since, item.icd10cm)
                )
            ),
            is_hidden=any(each in hidden for each in clause.item_ids),
        )

    def _implied(self, item: ChartItem) -> Iterator[str | None]:
        entries = self._ontology.entries
        yield from (item.flag, item.normal_range)
        for each in (item.concept_id, item.meaning_id):
            # A name such as "rash or hives" says more than the item does.
            if each in entries and " or " not in entries[each].name:
                yield "no " * (item.assertion == "absent") + entries[each].name
        entry = entries.get(item.concept_id or "")
        if isinstance(entry, Lab) and item.flag:
            ruled_out = (getattr(entry, each) for each in ("high", "low") if each != item.flag)
            yield from (f"no {entries[each].name}" for each in ruled_out if each in entries)


def direction_of(item: ChartItem, listed: Iterable[ChartItem]) -> str | None:
    """Whether a change raises or lowers the listed dose, if only the amount differs."""
    before = next((each for each in listed if each.concept_id == item.concept_id), None)
    if item.status != "change" or not before or before.frequency != item.frequency:
        return None
    old, new = (_DOSE.fullmatch((each.dose or "").replace(",", "")) for each in (before, item))
    if not (old and new) or old[2] != new[2] or old[1] == new[1]:
        return None
    return "increase" if float(new[1]) > float(old[1]) else "decrease"


def _only_cites(item: ChartItem) -> bool:
    """A line of reasoning that is no sentence. The model gets its findings, and words it itself."""
    return item.kind == "reasoning" and not item.phrase.endswith(".")
