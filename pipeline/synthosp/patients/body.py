"""A patient's height and weight on any day, true to every size that a question gives."""

import math
import re
from datetime import date
from statistics import NormalDist

import numpy as np

from synthosp.nlp.amounts import YEAR
from synthosp.nlp.units import to_own_unit
from synthosp.patients.hospital import Hospital
from synthosp.schema.packs import Lab
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile

GROWN_AGE = 17
CATCH_UP_YEARS = 2
TERM_WEEKS = 37
# The years in which weight that an illness took or gave comes back to what it was.
RECOVERY_YEARS = 3
# Weight and height beside the median, for someone whom a question describes so.
_BUILDS = {"obesity": 1.42, "overweight": 1.1, "underweight": 0.72, "cachexia": 0.7}
_BUILDS |= {"failure_to_thrive": 0.78, "low_weight_percentile": 0.8}
# An adult who is wasted was not always so, and lost this share of a usual weight in this time.
_WASTED, WASTED_SHARE, WASTING_YEARS = ("cachexia", "underweight"), 0.25, 1.5
_STATURES = {"short_stature": 0.88, "tall_stature": 1.09}
# A standard deviation of each size, as a share of its median.
_SPREADS = {"height_percentile": ("height", 0.042), "weight_percentile": ("weight", 0.14)}
_CHANGES = {"weight_loss": -1, "weight_gain": 1}
_AMOUNT = re.compile(r"(\d+(?:\.\d+)?)[ -]?(?:(kg|kilo)|lb|pound)")
_KG_IN_POUND = 0.4536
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
        # Sizes that follow from a percentile, where no number is given.
        implied: dict[str, dict[float, float]] = {"height": {}, "weight": {}}
        described: dict[float, float] = {}
        self._changes: dict[float, tuple[float, float]] = {}
        diagnoses = (hospital.ontology.diagnoses.get(e.concept_id or "") for e in record.visits)
        # What a cancer or a disabling disease takes does not come back.
        self._recovers = not any(
            each and (each.icd10cm.startswith("C") or each.life_changing) for each in diagnoses
        )
        ages = {each.encounter_id: record.age_on(each.start.date()) for each in record.visits}
        for item in (e for e in record.items if e.origin == "source" and e.is_affirmed):
            concept_id, age = item.concept_id or "", ages[item.encounter_id]
            lab = hospital.ontology.entries.get(concept_id)
            kinds = hospital.ontology.lineage(concept_id) if lab else ()
            if age >= GROWN_AGE and any(each in _WASTED for each in kinds):
                loss = WASTED_SHARE * self._median(age, self._weights)
                self._changes.setdefault(age, (WASTING_YEARS, -loss))
            elif named := next((_BUILDS[each] for each in kinds if each in _BUILDS), None):
                build = described[age] = named
            stature = next((_STATURES[each] for each in kinds if each in _STATURES), stature)
            self._note_implied(item, age, implied)
            if sign := next((_CHANGES[each] for each in kinds if each in _CHANGES), 0):
                self._note_change(item, age, sign)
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
        for name, own in implied.items():
            stated[name] = own | stated[name]
        self._statures = {
            a: cm / self._median(a, self._heights) for a, cm in stated["height"].items()
        }
        self._statures = _with_own(self._statures, stature)
        for age, bmi in stated["bmi"].items():
            stated["weight"].setdefault(age, bmi * (self._height(age) / 100) ** 2)
        self._builds = {
            age: (kg - self._change(age)) / self._usual_weight(age)
            for age, kg in stated["weight"].items()
        }
        if self._builds:
            # "Obese" at one visit holds there, though another visit gave a lean weight.
            self._builds |= {
                age: ratio
                for age, ratio in described.items()
                if all(abs(age - each) > 1 for each in self._builds)
            }
        self._builds = _with_own(self._builds, build)

    def _note_implied(
        self, item: ChartItem, age: float, implied: dict[str, dict[float, float]]
    ) -> None:
        medians = {"height": self._heights, "weight": self._weights}
        if item.concept_id in _SPREADS and item.value and 0 < item.value < 100:
            name, spread = _SPREADS[item.concept_id]
            share = item.value / 100
            share = {"<": share / 2, ">": (1 + share) / 2}.get(item.comparator or "", share)
            ratio = math.exp(spread * NormalDist().inv_cdf(share))
            implied[name][age] = ratio * self._median(age, medians[name])

    def _note_change(self, item: ChartItem, age: float, sign: int) -> None:
        """A loss or gain of weight, which is a twentieth if the question gives no amount."""
        found = _AMOUNT.search(f"{item.amount or ''} {item.phrase}".lower())
        if age < GROWN_AGE or item.time != "current" or (age in self._changes and not found):
            return
        usual = self._median(age, self._weights)
        kg = float(found[1]) * (1 if found[2] else _KG_IN_POUND) if found else usual / 20
        years = max(item.days_ago or 90, 7) / YEAR
        self._changes[age] = (years, sign * min(kg, usual / 4))

    def _change(self, age: float) -> float:
        return sum(
            float(
                np.interp(
                    age, (at - years, at, at + RECOVERY_YEARS), (0, kg, kg * (not self._recovers))
                )
            )
            for at, (years, kg) in self._changes.items()
        )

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
        return round(self._usual_weight(age) * _between(age, self._builds) + self._change(age), 1)


def _with_own(ratios: dict[float, float], own: float) -> dict[float, float]:
    """The patient's own ratio holds where none is stated, and a baby's size gives way to it."""
    if not ratios:
        return {0.0: own}
    last = max(ratios)
    return ratios | {last + CATCH_UP_YEARS: own} if last < CATCH_UP_YEARS else ratios


def _between(age: float, ratios: dict[float, float]) -> float:
    ages = sorted(ratios)
    return float(np.interp(age, ages, [ratios[each] for each in ages]))
