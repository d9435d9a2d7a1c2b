"""Follow any id of a release back to rules, items, mentions, words and source records."""

import json
from collections.abc import Iterable, Iterator
from functools import cached_property

from synthosp.release.error_listing import ErrorListing
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Encounter, Fact, Label, Patient, Section, StateItem
from synthosp.schema.items import UNREAD, Item
from synthosp.schema.provenance import STATUSES, Attempt, Case, Mention, Question
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError
from synthosp.support.grouping import grouped

Lines = Iterator[str]
CONTEXT = 30  # characters on each side of a quoted mention


def _nested(lines: Iterable[str]) -> Lines:
    return ("  " + line for line in lines)


def _one_line(text: str) -> str:
    return " ".join(text.split())


class Tracer:
    def __init__(self, files: ReleaseFiles) -> None:
        if files.is_hub:
            raise SynthospError(f"{files.folder} is a hub export, which has no sources to trace to")
        self._files, self._errors = files, ErrorListing(files)
        self._tables = Tables.merged([files.shared, files.hospital])
        self._facts = {fact.fact_id: fact for fact in self._tables.rows(Fact)}
        self._sections = {each.section_id: each for each in self._tables.rows(Section)}
        self._encounters = {each.encounter_id: each for each in self._tables.rows(Encounter)}
        self._texts = {each.question_id: each for each in self._tables.rows(Question)}
        self._cases = grouped(self._tables.rows(Case), lambda case: case.question_id)

    @cached_property
    def _mentions(self) -> dict[str, Mention]:
        return {each.mention_id: each for each in self._tables.rows(Mention)}

    @cached_property
    def _items(self) -> dict[str, Item]:
        rows = self._tables.rows(Item) if "items" in self._tables.arrow else []
        return {each.item_id: each for each in rows}

    def trace(self, wanted: str) -> Lines:
        number, rows = int(wanted) if wanted.isdecimal() else None, self._tables.rows
        if label := next((each for each in rows(Label) if each.gt_id == number), None):
            return self._label(label)
        if patient := next((each for each in rows(Patient) if each.patient_id == number), None):
            return self._patient(patient)
        if item := next((each for each in rows(StateItem) if each.item_id == wanted), None):
            return self._state(item)
        if number in self._sections:
            return self._section(self._sections[number])
        if number in self._encounters:
            return self._encounter(self._encounters[number])
        if wanted in self._facts:
            return self._fact(self._facts[wanted])
        if wanted in self._texts:
            return self._question(wanted)
        if wanted in self._mentions:
            return self._mention(wanted)
        if wanted in self._items:
            return self._source_item(self._items[wanted])
        if planted := list(self._errors.of(wanted)):
            return iter(planted)
        if worded := [each for each in self._facts.values() if each.item_id == wanted]:
            return (line for each in worded for line in self._fact(each))
        raise SynthospError(
            f"{self._files.folder} has no label, patient, encounter, section, fact, item, mention or "
            f"question with the id {wanted}"
        )

    def _label(self, label: Label) -> Lines:
        instance, truth = self._files.instance(label.gt_id), json.loads(label.ground_truth)
        if (planted := truth.get("errors")) is not None:
            yield f"label {label.gt_id}: {instance.task}, with {len(planted)} planted"
            yield from _nested(self._errors.of(*(each["error_id"] for each in planted)))
            return
        named = (self._files.rules.ontology.diagnoses[each] for each in truth["about"])
        about = ", ".join(f"{each.icd10cm} {each.title}" for each in named)
        yield f"label {label.gt_id}: {instance.variant or instance.task}, on {about or 'no diagnosis'}"
        for fact_id in label.fact_ids:
            yield from _nested(self._fact(self._facts[fact_id]))

    def _patient(self, patient: Patient) -> Lines:
        yield f"patient {patient.patient_id}: {patient.name}, in {self._files.split_of[patient.patient_id]}"
        yield from _nested(patient.join_reasons)
        for each in self._encounters.values():
            if each.patient_id == patient.patient_id:
                yield from _nested(self._encounter(each))

    def _state(self, item: StateItem) -> Lines:
        yield f"{item.kind} {item.item_id}: {item.name}, from the {item.origin} of encounter {item.encounter_id}"
        for mention_id in item.mention_ids:
            yield from _nested(self._mention(mention_id))

    def _encounter(self, encounter: Encounter) -> Lines:
        yield f"encounter {encounter.encounter_id}: {encounter.start:%Y-%m-%d}, {encounter.chief_complaint}"
        yield from _nested(self._origin(encounter))
        for each in self._tables.rows(Attempt):
            if (
                each.question_id == encounter.question_id
                or each.encounter_id == encounter.encounter_id
            ):
                yield f"  model's {each.purpose}, try {each.attempt}: {'; '.join(each.faults) or 'accepted'}"
        yield from _nested(self._left_out(encounter))
        yield from _nested(self._errors.of(encounter.encounter_id))
        own = (
            each for each in self._sections.values() if each.encounter_id == encounter.encounter_id
        )
        yield from (f"  section {each.section_id}: {each.section_type}" for each in own)

    def _origin(self, encounter: Encounter) -> Lines:
        if encounter.question_id:
            yield f"question {encounter.question_id}: {self._place(encounter.question_id)}"
        elif encounter.follows_encounter_id:
            yield f"generated follow-up of encounter {encounter.follows_encounter_id}"
        else:
            yield "generated routine care"

    def _left_out(self, encounter: Encounter) -> Lines:
        """The question's items that the note does not state."""
        facts = (
            each for each in self._facts.values() if each.encounter_id == encounter.encounter_id
        )
        # The facts of a format 1 release name no item.
        if encounter.question_id and (printed := {each.item_id for each in facts} - {None}):
            for item in self._items.values():
                if item.question_id == encounter.question_id and item.item_id not in printed:
                    cause = "not read" if item.kind == UNREAD else "left out"
                    yield f'{cause}: "{_one_line(item.phrase)}" (item {item.item_id})'

    def _section(self, section: Section) -> Lines:
        encounter = self._encounters[section.encounter_id]
        yield f"section {section.section_id}: {section.section_type} of encounter {section.encounter_id}"
        yield from _nested(self._origin(encounter))
        yield from _nested(self._errors.of(section.section_id))
        for fact in self._facts.values():
            if fact.section_id == section.section_id:
                yield from _nested(self._fact(fact))

    def _fact(self, fact: Fact) -> Lines:
        section = self._sections[fact.section_id]
        words = _one_line(section.text[fact.start : fact.end])
        yield f'fact {fact.fact_id}: "{words}" in {section.section_type}, section {section.section_id}'
        yield f"  {fact.origin}, by the rule {fact.rule}"
        for each in self._errors.rows:
            is_here = each.section_id == fact.section_id
            if is_here and (each.start or 0) < fact.end and fact.start < (each.end or 0):
                yield f"  within the planted error {each.error_id}: {each.kind}"
        if fact.origin == "derived":
            question_id = self._encounters[fact.encounter_id].question_id or ""
            case = self._cases[question_id][0]
            yield f"  {case.icd10cm} {case.diagnosis}: {case.reason}"
            if not case.cohort:
                yield f'  answer "{self._texts[question_id].answer}" of {self._place(question_id)}'
        if fact.parent_fact_ids and fact.origin != "derived":
            for parent in fact.parent_fact_ids:
                yield from _nested(self._fact(self._facts[parent]))
        elif fact.item_id in self._items:
            yield from _nested(self._source_item(self._items[fact.item_id], fact.mention_ids))
        else:
            for mention_id in fact.mention_ids:
                yield from _nested(self._mention(mention_id))

    def _source_item(self, item: Item, mention_ids: tuple[str, ...] | None = None) -> Lines:
        yield f"item {item.item_id}: {item.kind} ({item.assertion}, {item.subject}, {item.time})"
        yield from _nested(self._quotation(item.question_id, item.start, item.end))
        for mention_id in item.mention_ids if mention_ids is None else mention_ids:
            yield from _nested(self._mention(mention_id))

    def _mention(self, mention_id: str) -> Lines:
        mention = self._mentions[mention_id]
        codes = [
            f"{s} {code}" for s in ("icd10cm", "snomed", "loinc") if (code := getattr(mention, s))
        ]
        details = [
            mention.assertion,
            mention.subject,
            mention.time,
            *filter(None, [mention.flag]),
            *codes,
        ]
        yield f"mention {mention_id}: {mention.concept_id} ({', '.join(details)})"
        yield from _nested(self._quotation(mention.question_id, mention.start, mention.end))

    def _quotation(self, question_id: str, start: int, end: int) -> Lines:
        text = self._texts[question_id].text
        before, after = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
        quoted = _one_line(f"{before}[{text[start:end]}]{after}")
        yield f'"{quoted}"'
        yield f"characters {start}-{end} of {question_id}: {self._place(question_id)}"

    def _question(self, question_id: str) -> Lines:
        question = self._texts[question_id]
        yield f"question {question_id}: {_one_line(question.text)}"
        yield f"  answer: {question.answer}"
        for case in self._cases[question_id]:
            detail = f" ({case.detail})" if case.detail else ""
            yield f"  {case.source_file}, record {case.source_row}: {STATUSES[case.status]}{detail}"
        case = self._cases[question_id][0]
        if case.concept_id:
            yield f"  {case.icd10cm} {case.diagnosis}, basis {case.basis}: {case.reason}"
        elif case.best_guess:
            yield f"  best guess: {case.best_guess}, with probability {case.confidence}"
        for each in self._encounters.values():
            if each.question_id == question_id:
                yield f"  encounter {each.encounter_id} of patient {each.patient_id}"

    def _place(self, question_id: str) -> str:
        case = min(self._cases[question_id], key=lambda each: each.status == "duplicate")
        return (case.cohort and case.reason) or f"{case.source_file}, record {case.source_row}"
