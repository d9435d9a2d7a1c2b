"""Turn drawn findings into a case record: items and mentions, with a text for their spans."""

from dataclasses import dataclass, field, replace
from typing import Any

from synthosp.cohorts.concepts import Stated
from synthosp.cohorts.drawing import Drawn, Sample
from synthosp.extract.demographics import ADULT_AGE
from synthosp.nlp.amounts import DAYS_IN, YEAR
from synthosp.nlp.reader import kind_of
from synthosp.nlp.units import Units
from synthosp.schema.items import NOUN_FORM, PREDICATE, Item
from synthosp.schema.packs import Diagnosis, Finding, Lab, Procedure
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id
from synthosp.terminology.ontology import Ontology

# The kind, form and section of each field's items.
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
TERM_WEEKS = 37


@dataclass
class CaseRecord:
    question_id: str
    # One line an item. The spans of items and mentions refer to it.
    text: str = ""
    items: list[Item] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    # Concepts that an item's words only point to, as mentions over the whole phrase.
    clues: list[Mention] = field(default_factory=list)


def stated_age(age_years: float) -> tuple[int, str]:
    days = age_years * YEAR
    limits = {"hour": 2, "day": 28, "week": 92, "month": 2 * YEAR}
    unit = next((each for each, limit in limits.items() if days < limit), "year")
    return max(1, int(days / DAYS_IN[unit])), unit


class RecordMaker:
    def __init__(self, question_id: str, ontology: Ontology, units: Units) -> None:
        self._entries, self._units = ontology.entries, units
        self._record = CaseRecord(question_id)
        self._study: Item | None = None

    def make(self, sample: Sample) -> CaseRecord:
        count, unit = stated_age(sample.age_years)
        nouns = ("woman", "man") if sample.age_years >= ADULT_AGE else ("girl", "boy")
        self._add(f"{count}-{unit}-old {nouns[sample.sex == 'M']}", (), kind="person")
        findings = sorted(sample.findings, key=lambda each: _ORDER.index(each.block.field))
        complaint = next((e for e in findings if e.block.field == "symptoms"), None)
        for each in findings:
            if each is complaint and sample.onset and not (each.span or each.phrase.is_denied):
                self._finding(
                    replace(each, span=sample.onset, phrase=replace(each.phrase, timing="for"))
                )
            elif each.result:
                self._result(each)
            else:
                self._finding(each)
        self._states(sample)
        return self._record

    def _states(self, sample: Sample) -> None:
        if weeks := sample.pregnant_weeks:
            trimester = ("first", "second", "third")[(weeks >= 14) + (weeks >= 28)]
            words = f"is pregnant at {weeks} weeks' gestation"
            stated = (Stated("pregnancy", 3, 11), Stated(f"{trimester}_trimester", 15, len(words)))
            self._add(
                words, stated, kind="obstetric_history", form=PREDICATE, gestation_weeks=weeks
            )
        if span := sample.postpartum:
            stated_birth = (Stated("postpartum", 0, len("gave birth")),)
            dated = {"when": f"{span} ago", "days_ago": span.days}
            self._add("gave birth", stated_birth, kind="obstetric_history", form=PREDICATE, **dated)
        if weeks := sample.born_at_weeks:
            words = f"was born at {weeks} weeks' gestation"
            early = (Stated("prematurity", 4, len(words)),) if weeks < TERM_WEEKS else ()
            self._add(words, early, kind="birth_history", form=PREDICATE, gestation_weeks=weeks)

    def _finding(self, drawn: Drawn) -> None:
        phrase, name = drawn.phrase, drawn.block.field
        kind, form, section = _FIELDS[name]
        main = self._entries[drawn.concepts.stated[0].concept_id] if drawn.concepts.stated else None
        columns: dict[str, Any] = {"kind": kind, "form": form, "section": section}
        columns |= dict(phrase.attributes) | {"system": drawn.block.system}
        if phrase.is_denied:
            columns |= {"assertion": "absent", "form": NOUN_FORM}
        if drawn.span:
            when = f"for {drawn.span}" if phrase.timing == "for" else f"{drawn.span} ago"
            columns |= {"when": when, "days_ago": drawn.span.days}
        if "event" in columns:
            columns["kind"] = "event"
        if name == "history":
            columns["time"] = "past"
            if isinstance(main, Procedure):
                columns |= {"kind": "procedure", "section": "psh", "status": "done"}
        elif name == "medications":
            columns["status"] = "taken"
        elif name == "family":
            columns |= {"subject": "family", "time": "past"}
        elif drawn.is_study:
            columns["kind"] = "study"
            if isinstance(main, Procedure) and main.type in ("imaging", "pathology"):
                columns |= {"section": main.type, "modality": main.modality or main.type}
        elif name == "studies" and self._study:
            columns |= {"section": self._study.section, "parent_id": self._study.item_id}
        item = self._add(phrase.words, drawn.concepts.stated, **columns)
        self._study = item if drawn.is_study else self._study
        self._record.clues += (
            self._mention(item, Stated(each, 0, len(item.phrase))) for each in drawn.concepts.clues
        )

    def _result(self, drawn: Drawn) -> None:
        lab, result = self._entries[drawn.lab_id or ""], drawn.result
        assert isinstance(lab, Lab)
        assert result
        printed = self._units.printed(result.printed, lab.unit)
        words = f"{lab.name} {printed}"
        measured = {
            "value": result.value,
            "unit": lab.unit,
            "specimen": lab.specimen,
            "flag": result.flag,
            "meaning_id": {"high": lab.high, "low": lab.low}.get(result.flag or ""),
        }
        self._add(
            words,
            (Stated(drawn.lab_id or "", 0, len(words)),),
            kind="result",
            section="vitals" if lab.vital else _FIELDS[drawn.block.field][2],
            **measured,
        )
        self._record.mentions[-1] = replace(
            self._record.mentions[-1],
            result=printed,
            normal_range=result.normal_range,
            is_critical=result.is_critical,
            loinc=lab.loinc,
            **measured,  # type: ignore[arg-type]
        )

    def _add(self, phrase: str, stated: tuple[Stated, ...], **columns: Any) -> Item:
        record = self._record
        record.text += "no " * (columns.get("assertion") == "absent")
        item = Item(
            item_id=text_id("i", record.question_id, len(record.items)),
            question_id=record.question_id,
            start=len(record.text),
            end=len(record.text) + len(phrase),
            phrase=phrase,
            concept_id=stated[0].concept_id if stated else None,
            **columns,
        )
        leads = {"radiation": "radiating to ", "worse_with": "worse with "}
        leads |= {"better_with": "better with ", "detail": "", "when": ""}
        told = (lead + columns[name] for name, lead in leads.items() if name in columns)
        record.text += " ".join((phrase, *told)) + ".\n"
        mentions = [self._mention(item, each) for each in stated]
        record.mentions += mentions
        record.items.append(replace(item, mention_ids=tuple(m.mention_id for m in mentions)))
        return record.items[-1]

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
            icd10cm=entry.icd10cm if isinstance(entry, Diagnosis | Finding) else None,
            snomed=entry.snomed,
        )
