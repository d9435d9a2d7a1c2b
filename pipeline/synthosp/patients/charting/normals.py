"""Add the normal review of systems, examination, vital signs and tests that a clinician records."""

from collections.abc import Iterable
from random import Random

from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.patients.body import GROWN_AGE, Body
from synthosp.patients.evidence import Silence
from synthosp.patients.hospital import Hospital
from synthosp.patients.results import Results
from synthosp.schema.chart import Visit
from synthosp.schema.packs import Lab, Strict
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile

ADULT_VITALS_AGE = 12
# Younger than this, a baby's size depends on its birth, which the simulation does not know.
FIRST_WEIGHED_AGE = 0.12
_UNSTABLE = ("icu", "died", "transferred")


class _Line(Strict):
    system: str
    phrase: str
    absent: str | None = None
    about: tuple[str, ...] = ()
    from_age: float = 0
    until_age: float = 200
    when_well: bool = False


class _Measure(Strict):
    usual: tuple[float, float]
    decimals: int = 0
    about: tuple[str, ...] = ()
    from_age: float = 0
    if_high: tuple[float, float] | None = None


class _File(Strict):
    ros: list[_Line]
    exam: list[_Line]
    specialties: dict[str, tuple[str, ...]]
    vitals: dict[str, _Measure]
    panels: list[dict[str, _Measure]]
    passing: frozenset[str]
    weight: tuple[str, ...]
    height: tuple[str, ...]


class Normals:
    def __init__(self, hospital: Hospital) -> None:
        file = YamlFile(hospital.workspace.file("ontologies", "charting/normals.yaml"))
        self._file, self._ontology = file.parse(_File), hospital.ontology
        self._labs = hospital.ontology.of_kind(Lab)
        self._results = hospital.part(Results)
        lines, measures = self._file.ros + self._file.exam, [self._file.vitals, *self._file.panels]
        named = [name for each in lines for name in (each.absent, *each.about) if name]
        named += [name for own in measures for key, e in own.items() for name in (key, *e.about)]
        named += [*self._file.weight, *self._file.height, *self._file.passing]
        if unknown := sorted(set(named) - self._ontology.entries.keys()):
            raise SynthospError(f"{file.path}: no pack has the id {', '.join(unknown)}")

    def add_findings(
        self, record: PatientRecord, visit: Visit, own: list[ChartItem], silence: Silence
    ) -> None:
        age = record.age_on(visit.start.date())
        examined = {each.system for each in own if each.kind == "exam_finding"}
        diseases = (self._ontology.diagnoses[each] for each in silence.diseases)
        specialties = (name for each in diseases for name in each.specialties or ())
        closed = {each for name in specialties for each in self._file.specialties.get(name, ())}
        closed |= silence.systems
        told = {each.concept_id for each in own}
        # How much a clinician writes down is a habit, with a little change from day to day.
        share = seeded("thoroughness", visit.attending).uniform(0.45, 0.9)
        for section, lines in (("ros", self._file.ros), ("physical_exam", self._file.exam)):
            # Someone who is very ill may be unable to answer a list of questions.
            if section == "ros" and visit.disposition in _UNSTABLE:
                continue
            chance = seeded("normals", visit.encounter_id, section)
            for line in lines:
                is_exam = section == "physical_exam"
                if (
                    chance.random() < share * (1.1 if is_exam else 0.6)
                    and line.from_age <= age < line.until_age
                    and line.system not in (closed | examined if is_exam else closed)
                    and not (line.absent and line.absent in told)
                    and not silence.covers((line.absent, *line.about))
                    and not (line.when_well and silence.is_unwell)
                ):
                    record.add(
                        visit,
                        kind="exam_finding" if is_exam else "symptom",
                        section=section,
                        phrase=line.phrase,
                        rule="normal_finding",
                        concept_id=line.absent,
                        assertion="absent" if line.absent else "present",
                        system=line.system,
                    )

    def add_vitals(
        self,
        record: PatientRecord,
        visit: Visit,
        own: list[ChartItem],
        silence: Silence,
        *,
        are_normal: bool,
    ) -> None:
        """`are_normal` if the question says so. Otherwise a value follows the stated findings."""
        age = record.age_on(visit.start.date())
        now = [each for each in own if each.time == "current" and each.subject == "patient"]
        measured = {each.concept_id for each in now if each.value is not None}
        examined = [each for each in now if each.kind == "exam_finding" and each.is_affirmed]
        values = {}
        for name, measure in self._file.vitals.items():
            lab, chance = self._labs[name], seeded("vital", visit.encounter_id, name)
            if name in measured or age < measure.from_age:
                continue
            is_open = visit.disposition not in _UNSTABLE and not self._is_in_question(
                (lab.high, lab.low, *measure.about), silence
            )
            if any(each.concept_id == lab.high for each in examined):
                if measure.if_high and age >= ADULT_VITALS_AGE:
                    values[name] = round(chance.uniform(*measure.if_high), measure.decimals)
            elif are_normal or is_open:
                values[name] = self._usual(record, name, measure, age, chance)
        if not {SYSTOLIC, DIASTOLIC} <= values.keys():
            values = {
                name: each for name, each in values.items() if name not in (SYSTOLIC, DIASTOLIC)
            }
        for name, value in values.items():
            is_pressure = name in (SYSTOLIC, DIASTOLIC)
            amount = f"{values[SYSTOLIC]:g}/{values[DIASTOLIC]:g}" if is_pressure else None
            self._results.add(record, visit, name, value, "vitals", amount)

    def add_sizes(
        self,
        record: PatientRecord,
        visit: Visit,
        own: list[ChartItem],
        silence: Silence,
        body: Body,
    ) -> None:
        day = visit.start.date()
        age, told = record.age_on(day), {each.concept_id for each in own}
        if age < FIRST_WEIGHED_AGE or not told.isdisjoint(("weight", "height", "bmi")):
            return
        weight, height = body.weight_kg(day), body.height_cm(day)
        if self._is_in_question(self._file.weight, silence):
            return
        self._results.add(record, visit, "weight", weight, "vitals")
        if visit.note_type == "office" and age >= GROWN_AGE:
            bmi = round(weight / (height / 100) ** 2, 1)
            self._results.add(record, visit, "bmi", bmi, "vitals")
        is_measured = age < GROWN_AGE or visit.question_id
        if visit.note_type == "office" and is_measured and not silence.covers(self._file.height):
            self._results.add(record, visit, "height", round(height), "vitals")

    def add_tests(
        self, record: PatientRecord, visit: Visit, own: list[ChartItem], silence: Silence
    ) -> None:
        age, told = record.age_on(visit.start.date()), {each.concept_id for each in own}
        for panel in self._file.panels if age >= GROWN_AGE else ():
            labs = (self._labs[name] for name in panel)
            about = [each for lab in labs for each in (lab.high, lab.low)]
            about += [each for measure in panel.values() for each in measure.about]
            if told.isdisjoint(panel) and not silence.covers(about):
                for name, measure in panel.items():
                    chance = seeded("test", visit.encounter_id, name)
                    self._results.add(
                        record, visit, name, self._usual(record, name, measure, age, chance), "labs"
                    )

    def _is_in_question(self, concept_ids: Iterable[str | None], silence: Silence) -> bool:
        """A normal pulse, years from the story, says nothing for or against a lasting disease."""
        return any(
            each in (silence.of_the_day if each in self._file.passing else silence.concepts)
            for each in concept_ids
        )

    def _usual(
        self, record: PatientRecord, name: str, measure: _Measure, age: float, chance: Random
    ) -> float:
        """Half the patient's own and half the day's, so that visits differ but belong together."""
        (low, high), normal = measure.usual, self._results.normal_range(record, name, age)
        if age < ADULT_VITALS_AGE and normal.age and normal.low and normal.high:
            width = normal.high - normal.low
            low, high = normal.low + 0.25 * width, normal.high - 0.25 * width
        place = (seeded("usual", record.patient.patient_id, name).random() + chance.random()) / 2
        return round(low + place * (high - low), measure.decimals)
