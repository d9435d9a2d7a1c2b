"""Seeded names, cover, departments and clinicians, from prompts/notes/people.yaml."""

import random
from collections.abc import Mapping
from typing import TypeVar

from synthosp.extract.demographics import ADULT_AGE
from synthosp.schema.packs import Sex, Strict
from synthosp.support.ids import seeded
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile

T = TypeVar("T")
NEWBORN_AGE = 0.08


class _Ancestry(Strict):
    share: float
    surnames: list[str]


class _Departments(Strict):
    ed: str
    icu: str
    newborn: str
    child: str
    inpatient: str
    primary_care: list[str]


def _band(bands: Mapping[int, T], value: float) -> T:
    return bands[min((limit for limit in bands if value < limit), default=max(bands))]


def _draw(shares: Mapping[str, float], chance: random.Random) -> str:
    return chance.choices(list(shares), list(shares.values()))[0]


class People(Strict):
    given_names: dict[int, dict[Sex, list[str]]]
    ancestries: dict[str, _Ancestry]
    insurance: dict[int, dict[str, float]]
    departments: _Departments
    clinicians_a_department: int
    credentials: dict[str, float]

    def ancestry(self, chance: random.Random) -> str:
        return _draw({name: each.share for name, each in self.ancestries.items()}, chance)

    def name(self, sex: str, born: int, ancestry: str, chance: random.Random) -> str:
        surnames = (
            self.ancestries.get(ancestry) or self.ancestries[self.ancestry(chance)]
        ).surnames
        given = _band(self.given_names, born)["F" if sex == "F" else "M"]
        return f"{chance.choice(given)} {chance.choice(surnames)}"

    def cover(self, age: float, chance: random.Random) -> str:
        return _draw(_band(self.insurance, age), chance)

    def department(self, setting: str, age: float, named: str | None, patient_id: int) -> str:
        """From the setting, the age and what the opening sentence says: never the diagnosis."""
        departments = self.departments
        if setting == "ed":
            return departments.ed
        if age < NEWBORN_AGE and setting in ("inpatient", "icu"):
            return departments.newborn
        if setting == "icu":
            return departments.icu
        if named and age >= 12:
            return named
        if age < ADULT_AGE:
            return departments.child
        if setting == "inpatient":
            return departments.inpatient
        return seeded("primary care", patient_id).choice(departments.primary_care)

    def clinician(self, department: str, seed: int, chance: random.Random) -> str:
        own = seeded(seed, "staff", department, chance.randrange(self.clinicians_a_department))
        name = self.name(own.choice("FM"), own.randrange(1955, 1985), self.ancestry(own), own)
        return f"{name}, {_draw(self.credentials, own)}"


def load_people(workspace: Workspace) -> People:
    return YamlFile(workspace.file("prompts", "notes/people.yaml")).parse(People)
