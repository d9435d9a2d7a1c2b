"""Turn drawn findings into a case record: items and mentions, with a text for their spans."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from synthosp.cohorts.concepts import Stated
from synthosp.cohorts.drawing import Drawn, Sample, stated_age
from synthosp.extract.demographics import ADULT_AGE
from synthosp.extract.record.attributes import AttributeReader
from synthosp.nlp.reader import kind_of
from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.nlp.units import Units
from synthosp.schema.items import NOUN_FORM, PREDICATE, Item
from synthosp.schema.packs import Diagnosis, Finding, Lab, Procedure
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id
from synthosp.terminology.ontology import Ontology

TERM_WEEKS, SECOND_TRIMESTER_WEEKS, THIRD_TRIMESTER_WEEKS = 37, 14, 28
# The kind, form and section of each field's items, in the order in which they are told.
_FIELDS = {
    "reason": ("encounter", NOUN_FORM, "hpi"),
    "symptoms": ("symptom", NOUN_FORM, "hpi"),
    "story": ("symptom", PREDICATE, "hpi"),
    "misleading": ("symptom", PREDICATE, "hpi"),
    "history": ("condition", NOUN_FORM, "pmh"),
    "medications": ("medication", NOUN_FORM, "medications"),
    "family": ("family_history", NOUN_FORM, "family_history"),
    "social": ("social_history", PREDICATE, "social_history"),
    "vitals": ("result", None, "vitals"),
    "exam": ("exam_finding", NOUN_FORM, "physical_exam"),
    "labs": ("result", NOUN_FORM, "labs"),
    "studies": ("study_finding", NOUN_FORM, "other_studies"),
}
_ORDER = list(_FIELDS)
_LEADS = {"detail": "", "radiation": "radiating to ", "worse_with": "worse with "}
_LEADS |= {"better_with": "better with ", "when": ""}
_SIDE = re.compile(r"\b(?:(?<!has )left|right|both|bilateral)\b")


@dataclass
class CaseRecord:
    question_id: str
    # One line a finding. The spans of items and mentions refer to it.
    text: str = ""
    items: list[Item] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    # Concepts that an item's words only point to, as mentions over the whole phrase.
    clues: list[Mention] = field(default_factory=list)
    # Where the misleading finding starts, if there is one.
    misleads_at: int | None = None


def _place(drawn: Drawn, complaint: Drawn | None) -> float:
    """What happened follows the complaint, and the history ends with what is denied."""
    name = drawn.block.field
    if drawn is complaint:
        return _ORDER.index("symptoms") - 0.5
    if drawn.phrase.timing == "onset" and name == "story":
        return _ORDER.index("symptoms") - 0.25
    is_denial = drawn.phrase.is_denied and _FIELDS[name][2] == "hpi"
    return _ORDER.index("misleading") + 0.5 if is_denial else _ORDER.index(name)


class RecordMaker:
    def __init__(
        self, question_id: str, ontology: Ontology, units: Units, attributes: AttributeReader
    ) -> None:
        self._entries, self._units, self._attributes = ontology.entries, units, attributes
        self._record = CaseRecord(question_id)
        self._study: Item | None = None

    def make(self, sample: Sample) -> CaseRecord:
        count, unit = stated_age(sample.age_years)
        nouns = ("woman", "man") if sample.age_years >= ADULT_AGE else ("girl", "boy")
        self._add(f"{count}-{unit}-old {nouns[sample.sex == 'M']}", (), kind="person")
        self._pregnancy(sample)
        first = next((e for e in sample.findings if e.block.field == "symptoms"), None)
        complaint = first if first and not first.phrase.is_denied else None
        # "Fell 2 hours ago" dates the pain too.
        is_dated = any(
            e.phrase.timing == "onset" and not e.phrase.is_denied for e in sample.findings
        )
        results = {each.lab_id: each for each in sample.findings}
        for each in sorted(sample.findings, key=lambda each: _place(each, complaint)):
            if each is complaint and not (each.span or is_dated):
                timed = replace(each.phrase, timing="for")
                self._finding(replace(each, span=sample.onset, phrase=timed))
            elif each.lab_id == SYSTOLIC and DIASTOLIC in results:
                self._results("blood pressure", each, results[DIASTOLIC])
            elif not each.lab_id:
                self._finding(each)
            elif each.lab_id != DIASTOLIC or SYSTOLIC not in results:
                self._results(each.phrase.words, each)
        self._birth(sample.born_at_weeks)
        return self._record

    def _pregnancy(self, sample: Sample) -> None:
        if weeks := sample.pregnant_weeks:
            late = (weeks >= SECOND_TRIMESTER_WEEKS) + (weeks >= THIRD_TRIMESTER_WEEKS)
            words = f"{weeks} weeks' gestation"
            stated = (Stated(f"{('first', 'second', 'third')[late]}_trimester", 0, len(words)),)
            self._add(
                words, stated, kind="obstetric_history", form=NOUN_FORM, gestation_weeks=weeks
            )
        if span := sample.postpartum:
            words, dated = "gave birth", {"when": f"{span} ago", "days_ago": span.days}
            stated = (Stated("postpartum", 0, len(words)),)
            self._add(words, stated, kind="obstetric_history", form=PREDICATE, **dated)

    def _birth(self, weeks: int | None) -> None:
        if weeks:
            words = f"was born at {weeks} weeks' gestation"
            concept_id = "prematurity" if weeks < TERM_WEEKS else "gestational_age_at_birth"
            stated = (Stated(concept_id, 0, len(words)),)
            self._add(words, stated, kind="birth_history", form=PREDICATE, gestation_weeks=weeks)

    def _finding(self, drawn: Drawn) -> None:
        phrase, name = drawn.phrase, drawn.block.field
        kind, form, section = _FIELDS[name]
        columns: dict[str, Any] = {"kind": kind, "form": form, "section": section}
        columns |= dict(phrase.attributes) | {"system": drawn.block.system}
        columns |= self._columns_of_field(drawn)
        if phrase.is_denied:
            columns |= {"assertion": "absent", "form": NOUN_FORM}
        if drawn.span:
            when = f"for {drawn.span}" if phrase.timing == "for" else f"{drawn.span} ago"
            columns |= {"when": when, "days_ago": drawn.span.days}
        if "event" in columns:
            columns["kind"] = "event"
        if side := _SIDE.search(phrase.words):
            columns["side"] = "both" if side[0] == "bilateral" else side[0]
        within = self._attributes.of_words(columns["kind"], phrase.words)
        columns |= {key: words for key, words in within.items() if key not in _LEADS}
        item = self._add(phrase.words, drawn.concepts.stated, **columns)
        self._study = item if drawn.is_study else self._study
        if name == "misleading":
            self._record.misleads_at = item.start
        self._record.clues += (
            self._mention(item, Stated(each, 0, len(item.phrase))) for each in drawn.concepts.clues
        )

    def _columns_of_field(self, drawn: Drawn) -> dict[str, Any]:
        name, stated = drawn.block.field, drawn.concepts.stated
        main = self._entries[stated[0].concept_id] if stated else None
        if name == "history" and isinstance(main, Procedure):
            return {"kind": "procedure", "section": "psh", "status": "done", "time": "past"}
        if drawn.is_study:
            if isinstance(main, Procedure) and main.type in ("imaging", "pathology"):
                modality = main.modality or main.type
                return {"kind": "study", "section": main.type, "modality": modality}
            return {"kind": "study"}
        if drawn.block.study and self._study:
            return {"section": self._study.section, "parent_id": self._study.item_id}
        return {
            "history": {"time": "past"},
            "medications": {"status": "taken"},
            "family": {"subject": "family", "time": "past"},
        }.get(name, {})

    def _results(self, label: str, *values: Drawn) -> None:
        """The two values of a blood pressure share their words."""
        record, results = self._record, [each.result for each in values if each.result]
        for drawn, result in zip(values, results, strict=True):
            lab = self._entries[drawn.lab_id or ""]
            assert isinstance(lab, Lab)
            printed = self._units.printed("/".join(each.printed for each in results), lab.unit)
            words = f"{label} {printed}"
            measured: dict[str, Any] = {
                "value": result.value,
                "unit": lab.unit,
                "specimen": lab.specimen,
                "flag": result.flag,
                "meaning_id": {"high": lab.high, "low": lab.low}.get(result.flag or ""),
            }
            place = {"section": "vitals" if lab.vital else _FIELDS[drawn.block.field][2]}
            place |= self._columns_of_field(drawn)
            if drawn is not values[0]:
                record.text = record.text[: record.items[-1].start]
            stated = (Stated(drawn.lab_id or "", 0, len(words)),)
            self._add(words, stated, kind="result", system=drawn.block.system, **place, **measured)
            record.mentions[-1] = replace(
                record.mentions[-1],
                result=printed,
                normal_range=result.normal_range,
                is_critical=result.is_critical,
                loinc=lab.loinc,
                **measured,
            )

    def _add(self, phrase: str, stated: tuple[Stated, ...], **columns: Any) -> Item:
        record = self._record
        record.text += "no " * (columns.get("assertion") == "absent")
        item = Item(
            item_id=self._next_id(),
            question_id=record.question_id,
            start=len(record.text),
            end=len(record.text) + len(phrase),
            phrase=phrase,
            concept_id=stated[0].concept_id if stated else None,
            **columns,
        )
        told = (lead + columns[name] for name, lead in _LEADS.items() if name in columns)
        record.text += " ".join((phrase, *told)).replace(" ,", ",") + ".\n"
        mentions = [self._mention(item, each) for each in stated]
        record.mentions += mentions
        item = replace(item, mention_ids=tuple(each.mention_id for each in mentions[:1]))
        record.items.append(item)
        for mention in mentions[1:]:
            record.items.append(self._repeat(item, mention))
        return item

    def _repeat(self, item: Item, mention: Mention) -> Item:
        """An item has one concept, so a second one among its words gets an item of its own."""
        kept = ("kind", "assertion", "subject", "time", "side", "section", "system", "status")
        return Item(
            item_id=self._next_id(),
            question_id=item.question_id,
            start=mention.start,
            end=mention.end,
            phrase=mention.text,
            concept_id=mention.concept_id,
            mention_ids=(mention.mention_id,),
            parent_id=item.item_id,
            is_repeat=True,
            **{name: getattr(item, name) for name in kept},
        )

    def _next_id(self) -> str:
        return text_id("i", self._record.question_id, len(self._record.items))

    def _mention(self, item: Item, stated: Stated) -> Mention:
        entry = self._entries[stated.concept_id]
        start, end = item.start + stated.start, item.start + stated.end
        return Mention(
            mention_id=text_id("m", item.question_id, start, end, stated.concept_id),
            question_id=item.question_id,
            start=start,
            end=end,
            text=item.phrase[stated.start : stated.end],
            concept_id=stated.concept_id,
            kind=kind_of(entry),
            assertion=item.assertion,
            subject=item.subject,
            time=item.time,
            side=item.side,
            icd10cm=entry.icd10cm if isinstance(entry, Diagnosis | Finding) else None,
            snomed=entry.snomed,
            found_by="sampler",
        )
