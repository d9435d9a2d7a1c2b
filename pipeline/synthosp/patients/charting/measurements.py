"""Add the vital signs, sizes and routine tests that a note would have and its sources do not give."""

from random import Random

from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.patients.body import GROWN_AGE, Body
from synthosp.patients.charting.normals import UNSTABLE
from synthosp.patients.evidence import Silence, Ties
from synthosp.patients.hospital import Hospital
from synthosp.patients.results import Results
from synthosp.schema.chart import Visit
from synthosp.schema.packs import Strict
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile

ADULT_VITALS_AGE = 12
# Younger than this, a baby's size depends on its birth, which the simulation does not know.
FIRST_WEIGHED_AGE = 0.12
_SIZES = ("weight", "height", "bmi", "weight_percentile", "height_percentile")
Range = tuple[float, float]


class _Measure(Strict):
    usual: Range
    decimals: int = 0
    about: tuple[str, ...] = ()
    from_age: float = 0
    when_ill: bool = False
    if_high: Range | None = None
    known: tuple[str, ...] = ()
    if_known: Range | None = None
    if_untreated: Range | None = None


class _File(Strict):
    vitals: dict[str, _Measure]
    never_normal: dict[str, tuple[str, ...]]
    panels: list[dict[str, _Measure]]
    passing: frozenset[str]
    weight: tuple[str, ...]
    height: tuple[str, ...]


class Measurements:
    def __init__(self, hospital: Hospital) -> None:
        file = YamlFile(hospital.workspace.file("ontologies", "charting/measurements.yaml"))
        self._file = own = file.parse(_File)
        self._results, self._ties = hospital.part(Results), hospital.part(Ties)
        self._clinical = hospital.clinical
        named = {*own.weight, *own.height, *own.passing, *own.never_normal}
        named.update(*own.never_normal.values())
        for measures in (own.vitals, *own.panels):
            named.update(measures, *(each.about + each.known for each in measures.values()))
        if unknown := sorted(named - hospital.ontology.entries.keys()):
            raise SynthospError(f"{file.path}: no pack has the id {', '.join(unknown)}")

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
        examined = {e.concept_id for e in now if e.kind == "exam_finding" and e.is_affirmed}
        is_ill = (
            visit.question_id
            or any(each.kind == "symptom" and each.is_affirmed for each in now)
            or (visit.concept_id and not self._clinical.is_lasting(visit.concept_id))
        )
        values, parents = {}, {}
        for name, measure in self._file.vitals.items():
            lab, chance = self._results.labs[name], seeded("vital", visit.encounter_id, name)
            if name in measured or age < measure.from_age:
                continue
            against = {lab.high, lab.low, *measure.about}
            cause = self._listed_cause(own, measure.known) if age >= GROWN_AGE else None
            if measure.when_ill and not (is_ill or cause):
                continue
            # A disease that the lists already name is no news in its own measurement.
            coming = () if cause else against - self._file.passing
            is_open = (
                visit.disposition not in UNSTABLE
                and silence.of_the_day.isdisjoint(against - set(measure.about if cause else ()))
                and silence.coming.isdisjoint(coming)
                and not self._listed_cause(own, self._file.never_normal.get(name, ()))
            )
            if lab.high and lab.high in examined:
                if measure.if_high and age >= ADULT_VITALS_AGE:
                    values[name] = round(chance.uniform(*measure.if_high), measure.decimals)
            elif is_open and cause and measure.if_known and not are_normal:
                was_high = any(e.concept_id == name and e.flag == "high" for e in silence.told)
                is_treated = any(each.section == "medications" and each.dose for each in own)
                span = (was_high and not is_treated and measure.if_untreated) or measure.if_known
                values[name] = round(chance.uniform(*span), measure.decimals)
                parents[name] = () if visit.follows_encounter_id else _if_label(record, cause)
            elif are_normal or is_open:
                values[name] = self._usual(record, name, measure, age, chance)
        has_pressure = {SYSTOLIC, DIASTOLIC} <= values.keys()
        for name, value in values.items():
            is_pressure = name in (SYSTOLIC, DIASTOLIC)
            if has_pressure or not is_pressure:
                amount = f"{values[SYSTOLIC]:g}/{values[DIASTOLIC]:g}" if is_pressure else None
                self._results.add(
                    record, visit, name, value, "vitals", amount, parents.get(name, ())
                )

    def _listed_cause(self, own: list[ChartItem], findings: tuple[str, ...]) -> ChartItem | None:
        """The note's entry for a lasting disease that gives one of the findings."""
        causes = (
            each
            for each in own
            if findings and each.section == "pmh" and each.is_affirmed and each.concept_id
            if self._clinical.about(each.concept_id)["kind"] == "diagnosis"
            if self._clinical.is_lasting(each.concept_id)
            if not self._ties.findings_of([each.concept_id]).isdisjoint(findings)
        )
        return min(causes, key=lambda each: each.concept_id not in findings, default=None)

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
        is_in_question = visit.question_id and not silence.of_the_day.isdisjoint(self._file.weight)
        if age < FIRST_WEIGHED_AGE or is_in_question or not told.isdisjoint((*_SIZES, "pregnancy")):
            return
        weight, height = body.weight_kg(day), body.height_cm(day)
        self._results.add(record, visit, "weight", weight, "vitals")
        if visit.note_type != "office":
            return
        if age >= GROWN_AGE:
            bmi = round(weight / (height / 100) ** 2, 1)
            self._results.add(record, visit, "bmi", bmi, "vitals")
        if (age < GROWN_AGE or visit.question_id) and not silence.covers(self._file.height):
            self._results.add(record, visit, "height", round(height), "vitals")

    def add_tests(
        self, record: PatientRecord, visit: Visit, own: list[ChartItem], silence: Silence
    ) -> None:
        age, told = record.age_on(visit.start.date()), {each.concept_id for each in own}
        for panel in self._file.panels if age >= GROWN_AGE else ():
            labs = (self._results.labs[name] for name in panel)
            about = [each for lab in labs for each in (lab.high, lab.low)]
            about += [each for measure in panel.values() for each in measure.about]
            if told.isdisjoint(panel) and not silence.covers(about):
                for name, measure in panel.items():
                    chance = seeded("test", visit.encounter_id, name)
                    value = self._usual(record, name, measure, age, chance)
                    self._results.add(record, visit, name, value, "labs")

    def _usual(
        self, record: PatientRecord, name: str, measure: _Measure, age: float, chance: Random
    ) -> float:
        """Half the patient's own and half the day's, so that visits differ but belong together."""
        (low, high), normal = measure.usual, self._results.normal_range(record, name, age)
        if age < ADULT_VITALS_AGE and normal.age and normal.low and normal.high:
            width = normal.high - normal.low
            low, high = normal.low + 0.25 * width, normal.high - 0.25 * width
        elif age < GROWN_AGE and name in (SYSTOLIC, DIASTOLIC):
            high = (low + high) / 2
        place = (seeded("usual", record.patient.patient_id, name).random() + chance.random()) / 2
        return round(low + place * (high - low), measure.decimals)


def _if_label(record: PatientRecord, entry: ChartItem) -> tuple[str, ...]:
    """A value descends from the list entry that explains it, if that came from a diagnosis."""
    rows = (each for each in record.state if each.item_id == entry.state_id)
    return (entry.item_id,) * any(each.origin in ("diagnosis", "plan") for each in rows)
