"""One patient as the parts of routine care share them, and the changes to their state."""

from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from synthosp.patients.body import Body
from synthosp.patients.formulary import Formulary, Prescription
from synthosp.patients.hospital import Hospital
from synthosp.patients.routine.calendar import Calendar
from synthosp.patients.routine.library import Library
from synthosp.patients.routine.limits import Limits
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem
from synthosp.schema.record import PatientRecord
from synthosp.support.ids import seeded, text_id

# The origins of state that does not follow from a source visit's diagnosis.
INDEPENDENT = ("history", "backdated", "background", "routine")
# How much of a measurement is the patient's own, and the same at every visit.
_OWN_SHARE = 0.55


class Life:
    def __init__(self, record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
        self.record, self.moments, self.hospital = record, moments, hospital
        self.clinical, self.library = hospital.clinical, hospital.part(Library)
        self.limits, self.calendar = (
            Limits(record, moments, hospital),
            Calendar(record, moments, self.library.background),
        )
        self.body = Body(record, hospital)
        # The lines that this chart has used, and the words that each was given.
        self.said: set[str | None] = set()
        self._starts = {each.encounter_id: each.start.date() for each in record.visits}

    def chance(self, *purpose: object) -> Random:
        return seeded("routine", self.record.patient.patient_id, *purpose)

    def value(self, lab_id: str, span: str, encounter_id: int) -> str:
        """A result within a span such as 3.8-4.6, to as many decimals as the span has."""
        low, high = span.split("-")
        place = _OWN_SHARE * self.chance("usual", lab_id).random()
        place += (1 - _OWN_SHARE) * self.chance("value", lab_id, encounter_id).random()
        return f"{float(low) + place * (float(high) - float(low)):.{len(low.partition('.')[2])}f}"

    def name(self, concept_id: str) -> str:
        return self.hospital.ontology.entries[concept_id].name

    def recorded_on(self, row: StateItem) -> date:
        if row.encounter_id not in self._starts:
            self._starts = {each.encounter_id: each.start.date() for each in self.record.visits}
        return self._starts[row.encounter_id]

    def last_note_before(self, day: date) -> date | None:
        days = (each.start.date() for each in self.record.visits)
        return max((each for each in days if each < day), default=None)

    def listed(self, kind: str, day: date) -> list[StateItem]:
        """The rows that a note of this day knows, and that are active."""
        return [
            each
            for each in self.record.state
            if each.kind == kind and each.is_active(day) and (each.start or day) <= day
            if each.origin == "background" or self.recorded_on(each) <= day
        ]

    def prescribe(self, drug: str, day: date, diagnosis: str, **more: Any) -> Prescription | None:
        """None unless the formulary has a dose for this patient on this day."""
        found = self.hospital.part(Formulary).prescribe(
            drug,
            day=day,
            age_years=self.record.age_on(day),
            weight_kg=self.body.weight_kg(day),
            diagnosis=diagnosis,
            **more,
        )
        return found if found and found.dose else None

    def add_state(
        self, kind: str, concept_id: str, encounter_id: int, origin: str, **columns: Any
    ) -> StateItem:
        row = StateItem(
            item_id=text_id("i", encounter_id, kind, origin, concept_id),
            patient_id=self.record.patient.patient_id,
            kind=kind,
            concept_id=concept_id,
            name=self.name(concept_id),
            icd10cm=self.clinical.code(concept_id) if kind == "problem" else None,
            snomed=self.clinical.code(concept_id, "snomed"),
            encounter_id=encounter_id,
            origin=origin,
            mention_ids=(),
            **columns,
        )
        self.record.state.append(row)
        return row

    def add_drug(
        self, given: Prescription, encounter_id: int, origin: str, **columns: Any
    ) -> StateItem:
        regimen = {name: getattr(given, name) for name in ("dose", "route", "frequency", "rxnorm")}
        return self.add_state(
            "medication", given.concept_id, encounter_id, origin, **regimen, **columns
        )

    def change(self, row: StateItem, **columns: Any) -> StateItem:
        state = self.record.state
        place = next(i for i, each in enumerate(state) if each.item_id == row.item_id)
        state[place] = replace(state[place], **columns)
        return state[place]

    def is_codable(self, diagnosis: str, day: date) -> bool:
        """Whether no problem from this day on is incompatible with it, or has a code that bars it."""
        clinical, code = self.clinical, self.clinical.code(diagnosis)
        return not any(
            clinical.codes_exclude(code, each.icd10cm)
            or clinical.supersedes(diagnosis, each.concept_id)
            for each in self.record.state
            if each.kind == "problem" and each.is_active(day)
        )
