"""Re-read finished charts for broken constraints, future facts and exam wording.

This shares no logic with the clustering or the simulation: it knows the notes' text, the packs and
ICD-10-CM. It compares visits with each other, and does not judge what one question says of itself.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import combinations, product

from synthosp.nlp.cues import compiled
from synthosp.nlp.screening import ScreenedPattern
from synthosp.schema.chart import Chart, Encounter, Fact, Section, StateItem
from synthosp.schema.graph import Edge
from synthosp.schema.packs import Diagnosis, Drug, Procedure, Strict
from synthosp.support.grouping import grouped
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.lexicon import longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words

_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30.44, "year": 365.25}
_AGE = re.compile(
    r"\b(\d+)[ -](?:(hour|day|week|month|year)s?[ -]old|y/?o\b)"
    r"(?: (?:(woman|girl|female|F)|(man|boy|male|M))\b)?"
)
_DATE = re.compile(r"\b(\d\d)/((?:19|20)\d\d)\)|\b((?:19|20)\d\d)-(\d\d)-(\d\d)\b")
_PARITY = re.compile(r"\b(?:G|gravida )(\d+),? ?(?:P|para )(\d)\b")
_HEIGHT = re.compile(r"\bHt (\d+(?:\.\d)?) cm")


class AuditCues(Strict):
    exam_wording: str
    hedged: str
    death: str
    pregnant: str
    no_smoking: str
    years_smoked: str
    no_medications: str
    healthy: str

    def patterns(self) -> dict[str, re.Pattern[str]]:
        return {name: compiled("|".join(lines.splitlines())) for name, lines in self}


def load_audit_cues(workspace: Workspace) -> AuditCues:
    return YamlFile(workspace.file("ontologies", "cues/audit.yaml")).parse(AuditCues)


@dataclass(frozen=True, kw_only=True)
class Fault:
    encounter_id: int
    cause: str

    def __str__(self) -> str:
        return f"encounter {self.encounter_id}: {self.cause}"


def notes_sha256(chart: Chart) -> str:
    """It shows that these very notes are the ones that were audited."""
    return hashlib.sha256(
        repr((chart.patient, chart.encounters, chart.sections)).encode()
    ).hexdigest()


@dataclass
class _Note:
    encounter: Encounter
    sections: dict[str, str]
    # The diagnosis that the assessment gives, if it gives one.
    diagnoses: list[str]
    problems: list[StateItem]
    # By section, the words that the visit's own question gave.
    quoted: dict[str, list[str]]
    ontology: Ontology
    cues: dict[str, re.Pattern[str]]

    @cached_property
    def day(self) -> date:
        return self.encounter.start.date()

    def text(self, *section_types: str) -> str:
        return "\n".join(self.sections.get(each, "") for each in section_types)

    def listed(self, section_type: str) -> list[str]:
        """The entries of a list that do not come from the visit's own question."""
        entries = re.findall(r"^- (.*)", self.text(section_type), re.MULTILINE)
        own = self.quoted.get(section_type, ())
        return [each for each in entries if not any(words in each for words in own)]

    @cached_property
    def operations(self) -> list[str]:
        return self.concepts(Procedure, self.text("psh"))

    @cached_property
    def allergens(self) -> list[str]:
        return self.concepts(Drug, self.text("allergies"))

    @cached_property
    def taken(self) -> list[str]:
        return [each for each in self.listed("medications") if "stopped" not in each.lower()]

    @cached_property
    def drugs(self) -> list[str]:
        return self.concepts(Drug, self.text("plan"), *self.taken)

    @cached_property
    def history(self) -> str:
        return self.text("hpi", "pmh", "social_history", "vitals")

    @cached_property
    def births(self) -> re.Match[str] | None:
        return _PARITY.search(self.history)

    @cached_property
    def heights(self) -> list[float]:
        return list(map(float, _HEIGHT.findall(self.history)))

    @cached_property
    def days_smoked(self) -> float:
        smoked = self.cues["years_smoked"].search(self.history)
        return int(smoked[1]) * _DAYS["year"] if smoked else 0

    @cached_property
    def denies_smoking(self) -> bool:
        return bool(self.cues["no_smoking"].search(self.history))

    def concepts(self, kind: type, *texts: str) -> list[str]:
        sentences = [
            each
            for text in texts
            for each in re.split(r"\n|\. ", text)
            if not self.cues["hedged"].search(each)
        ]
        matches = (
            m
            for each in sentences
            for m in longest(self.ontology.lexicon.find(each, split_words(each)))
        )
        return [
            m.concept_id for m in matches if isinstance(self.ontology.entries[m.concept_id], kind)
        ]

    def named(self, lines: Iterable[str]) -> list[str]:
        own = {each.name.casefold(): [each.concept_id] for each in self.problems}
        names = (re.sub(r" \([^()]*\)$", "", line) for line in lines)
        found = (own.get(name.casefold()) or self.ontology.lexicon.named(name) for name in names)
        return [each[0] for each in found if each and each[0] in self.ontology.diagnoses]

    def code_of(self, diagnosis: str) -> str | None:
        """The code that the problem list has for it on this day, else the pack's."""
        listed = [e for e in self.problems if e.concept_id == diagnosis and e.is_active(self.day)]
        return listed[0].icd10cm if listed else self.ontology.diagnoses[diagnosis].icd10cm


class Auditor:
    def __init__(
        self,
        ontology: Ontology,
        edges: Iterable[Edge],
        cues: AuditCues,
        *,
        has_own_codes: bool = True,
    ) -> None:
        """A release from before cases had their own codes promised nothing of its problem lists."""
        self._ontology, self._has_own_codes = ontology, has_own_codes
        self._cues = cues.patterns()
        self._exam_wording = ScreenedPattern(self._cues["exam_wording"].pattern)
        self._excludes = {
            frozenset(end.removeprefix("icd10cm:") for end in (edge.source, edge.target))
            for edge in edges
            if edge.relation == "excludes1"
        }

    def faults(self, chart: Chart) -> list[Fault]:
        facts = grouped(chart.facts, lambda each: each.encounter_id)
        sections = grouped(chart.sections, lambda each: each.encounter_id)
        notes = [
            self._read(chart, each, sections[each.encounter_id], facts[each.encounter_id])
            for each in chart.encounters
        ]
        order = {each.encounter_id: index for index, each in enumerate(chart.encounters)}
        written_in = {fact.fact_id: order[fact.encounter_id] for fact in chart.facts}
        faults = [
            Fault(encounter_id=fact.encounter_id, cause="a fact comes from a later visit")
            for fact in chart.facts
            if fact.parent_fact_ids
            and any(
                written_in.get(parent, 0) > order[fact.encounter_id]
                for parent in fact.parent_fact_ids
            )
        ]
        faults += self._problem_list(chart) if self._has_own_codes else ()
        has_died = False
        for index, note in enumerate(notes):
            found = [*self._person(chart, note), *self._wording(note), *self._lists(note)]
            # A death in hospital is followed by that stay's summary, and by nothing else.
            is_summary = note.encounter.note_type == "discharge_summary"
            found += ["a visit after death"] * (has_died and not is_summary)
            has_died |= note.encounter.disposition == "died" or bool(
                self._cues["death"].search(note.text("hpi", "plan", "pathology"))
            )
            found += [
                fault for earlier in notes[:index] for fault in self._sequence(chart, earlier, note)
            ]
            faults += [
                Fault(encounter_id=note.encounter.encounter_id, cause=fault)
                for fault in dict.fromkeys(found)
            ]
        return faults

    def _read(
        self, chart: Chart, encounter: Encounter, sections: list[Section], facts: list[Fact]
    ) -> _Note:
        own = {s.section_id: s for s in sections}
        derived = [f for f in facts if f.origin == "derived" and f.section_id in own]
        quoted = defaultdict(list)
        for fact in (f for f in facts if f.origin == "source" and f.section_id in own):
            section = own[fact.section_id]
            quoted[section.section_type].append(section.text[fact.start : fact.end])
        return _Note(
            encounter=encounter,
            sections={each.section_type: each.text for each in own.values()},
            diagnoses=[f.concept_id for f in derived[:1] if f.concept_id],
            problems=[each for each in chart.state if each.kind == "problem"],
            quoted=quoted,
            ontology=self._ontology,
            cues=self._cues,
        )

    def _problem_list(self, chart: Chart) -> Iterator[Fault]:
        days = {each.encounter_id: each.start.date() for each in chart.encounters}
        problems = [each for each in chart.state if each.kind == "problem"]
        for first, second in combinations(problems, 2):
            is_barred = frozenset((first.icd10cm, second.icd10cm)) in self._excludes
            if is_barred and first.overlaps(second, days):
                yield Fault(
                    encounter_id=second.encounter_id,
                    cause=f"Excludes1: the problem list has {first.icd10cm} and {second.icd10cm} at once",
                )

    def _person(self, chart: Chart, note: _Note) -> Iterator[str]:
        patient, lived = chart.patient, (note.day - chart.patient.birth_date).days
        opening = note.text("hpi").split(". ")[0]
        stated = [
            (
                int(amount) * days - 3 <= lived <= (int(amount) + 1) * days + 3,
                female,
                male,
            )
            for amount, unit, female, male in _AGE.findall(opening)
            if (days := _DAYS[unit or "year"])
        ]
        # A baby's opening may give only its mother's age.
        if lived < 0 or (stated and lived > 30 and not any(fits for fits, _, _ in stated)):
            yield "the stated age does not fit the birth date"
        if any(
            fits and (male if patient.sex == "F" else female) for fits, female, male in stated[:1]
        ):
            yield "the stated sex is not the patient's"
        for each in note.diagnoses:
            if self._ontology.diagnoses[each].sex not in (None, patient.sex):
                yield f"{each} in the other sex"
        if patient.death_date and note.day > patient.death_date:
            yield "a visit after death"

    def _wording(self, note: _Note) -> Iterator[str]:
        text = note.text(*note.sections)
        if found := self._exam_wording.search(re.sub(r'"[^"\n]*"', "", text)):
            yield f"exam wording: {found.group()}"
        for month, year, *iso in _DATE.findall(text):
            if (
                tuple(map(int, iso)) if iso[0] else (int(year), int(month), 1)
            ) > note.day.timetuple()[:3]:
                yield "a date in the future"

    def _lists(self, note: _Note) -> Iterator[str]:
        # A problem that is over stands under its own heading. Format 1 marked each one instead.
        past = note.text("pmh").partition("Past problems:")[2].splitlines()
        active = note.named(
            line
            for line in note.listed("pmh")
            if f"- {line}" not in past and not re.search(r"(?:resolved|past)\)$", line)
        )
        for each in note.diagnoses:
            for other in active:
                is_barred = frozenset(map(note.code_of, (each, other))) in self._excludes
                if (
                    is_barred
                    and not self._ontology.are_kin(each, other)
                    and other not in self._own_history(note)
                ):
                    yield f"Excludes1: {each} beside {other}"
        story = note.text("hpi", "pmh", "medications", "social_history")
        if active and self._cues["healthy"].search(story):
            yield "called healthy beside a problem list"
        drugs = note.text("medications")
        if note.listed("medications") and self._cues["no_medications"].search(drugs):
            yield "takes no medications beside a list of them"
        if self._cues["pregnant"].search(note.text("hpi").split(". ")[0]):
            # The list repeats a drug that the question names in another section.
            told = note.concepts(Drug, *(e for each in note.quoted.values() for e in each))
            for drug in note.concepts(Drug, *note.taken):
                if drug not in told and any(
                    "pregnancy" in getattr(self._ontology.entries[e], "contraindications", ())
                    for e in self._ontology.lineage(drug)
                ):
                    yield f"{drug} in pregnancy"

    def _own_history(self, note: _Note) -> list[str]:
        prose = re.sub(
            r"^(?:- |Seen ).*",
            "",
            note.text("hpi", "pmh", "medications", "psh"),
            flags=re.MULTILINE,
        )
        return [
            each
            for found in note.concepts(Diagnosis, prose)
            for each in self._ontology.lineage(found)
        ]

    def _sequence(self, chart: Chart, earlier: _Note, later: _Note) -> Iterator[str]:
        entries = self._ontology.entries
        for each in later.diagnoses:
            diagnosis = self._ontology.diagnoses[each]
            if each in earlier.diagnoses and (diagnosis.course != "acute" or not diagnosis.recurs):
                yield f"{each} diagnosed twice"
            for done in earlier.operations if diagnosis.organ else ():
                if diagnosis.organ in getattr(entries[done], "removes", ()):
                    yield f"{each} after {done}"
        for allergen in earlier.allergens:
            family = [
                e
                for e in self._ontology.lineage(allergen)
                if e == allergen or getattr(entries[e], "cross_reacts", False)
            ]
            for drug in later.drugs:
                if not set(family).isdisjoint(self._ontology.lineage(drug)):
                    yield f"{drug} despite an allergy to {allergen}"
        if (earlier.day - chart.patient.birth_date).days > 19 * _DAYS["year"]:
            yield from self._adult_history(earlier, later)

    def _adult_history(self, earlier: _Note, later: _Note) -> Iterator[str]:
        before, after = earlier.births, later.births
        if before and after and any(int(after[n]) < int(before[n]) for n in (1, 2)):
            yield "gravidity or parity goes down"
        for first, second in product(earlier.heights, later.heights):
            if abs(first - second) > 3:
                yield "an adult's height changes"
        if later.days_smoked > (later.day - earlier.day).days + 30 and earlier.denies_smoking:
            yield "has smoked since before denying it"
