"""What is known of a patient at a source visit, as the care plans ask about it."""

import re
from collections.abc import Iterable
from functools import cached_property

from synthosp.patients.care.library import CareLibrary
from synthosp.patients.care.measurements import Measurements
from synthosp.patients.care.safety import load_safety
from synthosp.patients.care.words import is_same_test
from synthosp.patients.formulary import NEWBORN_YEARS
from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.care import Line
from synthosp.schema.chart import RESULTS
from synthosp.schema.packs import Lab
from synthosp.schema.record import ChartItem, PatientRecord

STRENGTHS = ("pathognomonic", "highly_suggestive", "commonly_seen")
_BACKGROUND = ("pmh", "psh", "family_history")
_IN_HOSPITAL = ("ed", "inpatient", "icu")
_VIABLE_WEEKS, _TERM_WEEKS = 20, 37
_FERTILE_AGES = (13, 50)
# Below this filtration, in mL/min, the kidneys clear drugs slowly.
_LOW_GFR = 30
# The window for thrombolysis: four and a half hours.
_JUST_BEGUN_DAYS = 0.19
# At an office visit, symptoms that are all older than this are long-standing.
_SLOW_DAYS = 21
_REPEAT = re.compile(r"\b(?:every|again|after|daily|serial|repeat)\b")


class Presentation:
    def __init__(self, record: PatientRecord, moment: Moment, hospital: Hospital) -> None:
        self._clinical, self._ontology = hospital.clinical, hospital.ontology
        self._library, self.safety = hospital.part(CareLibrary), hospital.part(load_safety)
        self._record = record
        self.story, self.age = moment.story, record.age_on(moment.day)
        self.items = [each for each in record.items if each.encounter_id == moment.encounter_id]
        subjects = ("patient", "fetus") if self.story.is_pregnant else ("patient",)
        self.affirmed = [
            each
            for each in self.items
            if each.is_affirmed
            or (each.assertion == "present" and each.subject in subjects and _is_fetal(each))
        ]
        self.now = [
            each
            for each in self.affirmed
            if each.time == "current" and each.course != "resolved"
            if each.section not in _BACKGROUND
        ]
        self.measurements = Measurements(self.now, self.age, self.story.sex, hospital)
        self._hospital, self._day = hospital, moment.day
        symptoms = [each for each in self.now if each.kind == "symptom"]
        onsets = [each.days_ago for each in symptoms if each.days_ago is not None]
        weeks = self.story.quantities.get("gestation_weeks", 0)
        groups = {
            "just_begun": max(onsets, default=1) <= _JUST_BEGUN_DAYS,
            "long_standing": not self.is_in_hospital
            and min(onsets, default=0) > _SLOW_DAYS
            and all(each.course != "sudden" for each in symptoms),
            "newborn": self.age < NEWBORN_YEARS,
            "at_term": self.story.is_pregnant and weeks >= _TERM_WEEKS,
            "infant": self.age < 1,
            "child": self.age < 18,
            "adult": self.age >= 18,
            "elderly": self.age >= 65,
            "female": self.story.sex == "F",
            "male": self.story.sex == "M",
            "pregnant": self.story.is_pregnant,
            "late_pregnancy": weeks >= _VIABLE_WEEKS,
        }
        self._carried = [e for e in record.state if e.kind != "allergy" and e.is_active(moment.day)]
        named = [each.concept_id for each in self._carried]
        # Every concept and group that a line's `if` or `unless` may name, and that holds.
        self.facts = (
            self._clinical.closure([*named, *(c for each in self.now for c in _concepts(each))])
            | self.story.conditions
            | {name for name, holds in groups.items() if holds}
        )
        if self.story.code.startswith("S") and self.is_in_hospital:
            self.facts |= {"trauma"}
        given = (e for e in self.now if e.status in ("taken", "given") or e.section == "plan")
        taken = self._clinical.closure([*named, *(c for each in given for c in _concepts(each))])
        self.facts -= self.safety.taken_only_if_listed - taken
        if not self.story.is_pregnant:
            # A newborn's story tells of the mother's pregnancy.
            self.facts -= {"pregnancy"}

    def has(self, names: Iterable[str]) -> bool:
        return not self.facts.isdisjoint(names)

    def is_diagnosed_with(self, diagnoses: tuple[str, ...]) -> bool:
        """Whether the visit's diagnosis is among these ids and starts of codes."""
        story = self.story
        codes = (story.code, self._clinical.code(story.diagnosis) or "")
        return self._library.is_among(story.diagnosis, diagnoses) or any(
            each.startswith(diagnoses) for each in codes
        )

    @property
    def is_in_hospital(self) -> bool:
        return self.story.setting in _IN_HOSPITAL

    @property
    def is_ventilated(self) -> bool:
        return self.is_in_hospital and bool(self.naming(self._library.rules.ventilation, self.now))

    @property
    def may_conceive(self) -> bool:
        is_of_age = _FERTILE_AGES[0] <= self.age < _FERTILE_AGES[1]
        return is_of_age and not self.has(["male", "pregnant", *self.safety.infertile])

    @cached_property
    def gfr(self) -> float | None:
        """Today's, or in chronic kidney disease the last that an earlier question gave."""
        if self.measurements.gfr is not None or not self.has(["chronic_kidney_disease"]):
            return self.measurements.gfr
        earlier = [e for e in self._record.visits if e.question_id and e.start.date() < self._day]
        for visit in sorted(earlier, key=lambda each: each.start, reverse=True):
            items = [each for each in self._record.items_of(visit) if each.is_affirmed]
            if gfr := Measurements(items, self.age, self.story.sex, self._hospital).gfr:
                return gfr
        return None

    @cached_property
    def has_low_gfr(self) -> bool:
        gfr = self.gfr
        return self.has(self.safety.poor_kidneys) or (gfr is not None and gfr < _LOW_GFR)

    def applies(self, line: Line) -> bool:
        return (not line.only_if or self.has(line.only_if)) and not self.has(line.unless)

    def naming(self, concepts: Iterable[str], items: list[ChartItem]) -> list[ChartItem]:
        wanted = frozenset(concepts)
        return [e for e in items if not self._clinical.closure(_concepts(e)).isdisjoint(wanted)]

    def origins(self, concepts: tuple[str, ...]) -> list[ChartItem]:
        """The item that first tells of one of these lasting diseases, drugs or states."""
        states = [e for e in self._carried if self._library.is_among(e.concept_id, concepts)]
        earlier = (
            item
            for state in states
            for item in self._record.items
            if (item.state_id == state.item_id and item.section == "plan")
            or (item.origin, item.state_id) == ("derived", state.item_id)
        )
        first = next(earlier, None)
        return [first] if first else self.naming(concepts, self.affirmed)[:1]

    def findings_of(self, disease: str) -> frozenset[str]:
        relations = (*STRENGTHS, "requires")
        return frozenset().union(*(self._clinical.inherited(disease, e) for e in relations))

    @cached_property
    def _typical(self) -> frozenset[str]:
        return self.findings_of(self.story.diagnosis)

    def is_typical(self, item: ChartItem) -> bool:
        """Whether the packs give it as a finding of the visit's diagnosis."""
        return not self._typical.isdisjoint(self._clinical.closure(_concepts(item)))

    def is_examined(self, item: ChartItem) -> bool:
        """Whether a clinician or a test found it, so that it is not only told of."""
        return item.section in ("physical_exam", "vitals", *RESULTS) or item.kind in (
            "exam_finding",
            "study_finding",
        )

    def is_at(self, item: ChartItem, places: Iterable[str]) -> bool:
        """Whether a word of the finding, or of the study that shows it, starts with one of these."""
        studies = (each.phrase for each in self.items if each.item_id == item.parent_id)
        text = " ".join(filter(None, (item.phrase, item.site, item.topic, *studies))).lower()
        return any(re.search(rf"\b{re.escape(each)}", text) for each in places)

    @cached_property
    def _tested(self) -> list[ChartItem]:
        return [
            each
            for each in self.items
            if each.subject == "patient" and each.status != "planned"
            if each.kind in ("result", "study", "study_finding") or each.section in RESULTS
        ]

    @cached_property
    def has_tissue(self) -> bool:
        return any(e.section == "pathology" or e.modality == "pathology" for e in self._tested)

    @cached_property
    def _reported(self) -> frozenset[str]:
        """What the visit's tests show or rule out."""
        return self._clinical.closure(c for each in self._tested for c in _concepts(each))

    @cached_property
    def _findings_text(self) -> str:
        found = [*self._tested, *(each for each in self.now if each.kind == "exam_finding")]
        recent = (each for each in found if each.time == "current")
        return " ".join(f"{e.topic} {e.specimen} {e.phrase}" for e in recent).lower()

    def is_done(self, test: str) -> bool:
        """Whether the answer to a test, given by id or in words, is already known."""
        clinical, entries = self._clinical, self._ontology.entries
        done = {each.concept_id for each in self._tested if each.concept_id}
        studies = (e.phrase for e in self._tested if e.kind == "study" and not e.concept_id)
        done |= {each for words in studies for each in self._ontology.lexicon.named(words)}
        done |= {
            each.concept_id
            for each in self.affirmed
            if each.concept_id and each.status in ("done", "given") and each.section == "hpi"
            if each.days_ago is None and each.kind == "procedure"
        }
        if len(done.intersection(self._library.rules.panels.get(test, ()))) > 1:
            return True
        words = (entries[test].name if test in entries else test).lower()
        if _REPEAT.search(words):
            return False
        for name, answers in self.safety.settled.items():
            if name.lower() in words and (self.has(answers) or self._reported & set(answers)):
                return True
        for name, signs in self.safety.reported_as.items():
            if name.lower() in words and any(each in self._findings_text for each in signs):
                return True
        # "Tissue transglutaminase IgA" is done if a result has "anti-tissue transglutaminase".
        head = words if test in entries else " ".join(words.split()[:2])
        named = re.compile(rf"\b{re.escape(head.removesuffix(' test').removesuffix(' level'))}\b")
        if any(named.search(f"{e.topic} {e.phrase}".lower()) for e in self._tested):
            return True
        if any(is_same_test(e.phrase, words) for e in self._tested if e.kind == "study"):
            return True
        for concept_id in [test] if test in entries else self._ontology.lexicon.named(test):
            entry = entries[concept_id]
            if any(clinical.are_kin(concept_id, each) for each in done):
                return True
            if isinstance(entry, Lab) and self.has(filter(None, (entry.high, entry.low))):
                return True
            if "biopsy" in clinical.lineage(concept_id) and self.has_tissue:
                return True
        return "biopsy" in words and self.has_tissue


def _concepts(item: ChartItem) -> list[str]:
    return [each for each in (item.concept_id, item.meaning_id) if each]


def _is_fetal(item: ChartItem) -> bool:
    """A sign of how the fetus is doing, which a diagnosis of the fetus is not."""
    return "fetal" in (item.concept_id or "")
