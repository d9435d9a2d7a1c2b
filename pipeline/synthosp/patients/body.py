"""A patient's height and weight on any day, true to every size that a question gives."""

import math
from datetime import date

import numpy as np

from synthosp.nlp.units import to_own_unit
from synthosp.patients.hospital import Hospital
from synthosp.schema.packs import Lab
from synthosp.schema.record import PatientRecord
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile

GROWN_AGE = 17
CATCH_UP_YEARS = 2
TERM_WEEKS = 37
# Weight beside the median, for someone whom a question calls obese or underweight.
_BUILDS = {"obesity": 1.33, "overweight": 1.1, "underweight": 0.72}
Sizes = dict[float, tuple[float, float]]


def _growth(hospital: Hospital) -> dict[str, Sizes]:
    file = hospital.workspace.file("ontologies", "charting/growth.yaml")
    return YamlFile(file).parse(dict[str, Sizes])


class Body:
    """It reads only the record's source items, so every step of the simulation gets the same.

    A size is the median for the age times a ratio, which moves evenly between the stated sizes.
    """

    def __init__(self, record: PatientRecord, hospital: Hospital) -> None:
        self._record, sizes = record, hospital.part(_growth)[record.patient.sex]
        self._ages, (self._heights, self._weights) = list(sizes), zip(*sizes.values(), strict=True)
        chance = seeded("body", record.patient.patient_id)
        stature, build = chance.uniform(0.96, 1.04), chance.uniform(0.88, 1.11)
        self._phase = chance.uniform(0, math.tau)
        stated: dict[str, dict[float, float]] = {"height": {}, "weight": {}, "bmi": {}}
        ages = {each.encounter_id: record.age_on(each.start.date()) for each in record.visits}
        for item in (e for e in record.items if e.origin == "source" and e.is_affirmed):
            concept_id, age = item.concept_id or "", ages[item.encounter_id]
            lab = hospital.ontology.entries.get(concept_id)
            kinds = hospital.ontology.lineage(concept_id) if lab else ()
            build = next((_BUILDS[each] for each in kinds if each in _BUILDS), build)
            size = (
                isinstance(lab, Lab)
                and item.value
                and to_own_unit(lab, item.value, item.unit or "")
            )
            weeks = item.gestation_weeks
            if weeks and weeks < TERM_WEEKS and age < CATCH_UP_YEARS:
                # A fetus's weight grows about as the cube of its age.
                stated["weight"].setdefault(0.0, self._weights[0] * (weeks / 40) ** 3)
                stated["height"].setdefault(0.0, self._heights[0] * weeks / 40)
            if size and concept_id == "birth_weight" and age < 1:
                stated["weight"][0.0] = size / 1000 if size > 100 else size
            elif size and concept_id in stated and item.time == "current":
                stated[concept_id][age] = size
        self._statures = {
            a: cm / self._median(a, self._heights) for a, cm in stated["height"].items()
        }
        self._statures = _with_own(self._statures, stature)
        for age, bmi in stated["bmi"].items():
            stated["weight"].setdefault(age, bmi * (self._height(age) / 100) ** 2)
        self._builds = {age: kg / self._usual_weight(age) for age, kg in stated["weight"].items()}
        self._builds = _with_own(self._builds, build)

    def _median(self, age: float, sizes: tuple[float, ...]) -> float:
        return float(np.interp(age, self._ages, sizes))

    def _height(self, age: float) -> float:
        return self._median(age, self._heights) * _between(age, self._statures)

    def _usual_weight(self, age: float) -> float:
        # An adult's weight drifts a little over a few years.
        drift = 1 + 0.015 * math.sin(self._phase + 1.7 * age) * (age >= GROWN_AGE)
        return self._median(age, self._weights) * _between(age, self._statures) ** 2 * drift

    def height_cm(self, day: date) -> float:
        return round(self._height(self._record.age_on(day)), 1)

    def weight_kg(self, day: date) -> float:
        age = self._record.age_on(day)
        return round(self._usual_weight(age) * _between(age, self._builds), 1)


def _with_own(ratios: dict[float, float], own: float) -> dict[float, float]:
    """The patient's own ratio holds where none is stated, and a baby's size gives way to it."""
    if not ratios:
        return {0.0: own}
    last = max(ratios)
    return ratios | {last + CATCH_UP_YEARS: own} if last < CATCH_UP_YEARS else ratios


def _between(age: float, ratios: dict[float, float]) -> float:
    ages = sorted(ratios)
    return float(np.interp(age, ages, [ratios[each] for each in ages]))
