"""Say where a list's new entry came from, when no visit of this chart diagnosed or started it."""

from datetime import date
from typing import Literal

from synthosp.patients.hospital import Hospital
from synthosp.patients.routine.library import Library
from synthosp.patients.routine.note import spin
from synthosp.patients.state import refines
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.grouping import grouped
from synthosp.support.ids import seeded

_SECTIONS: dict[str, Literal["pmh", "medications"]] = {
    "problem": "pmh",
    "surgery": "pmh",
    "medication": "medications",
}


class OutsideCare:
    def __init__(self, record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
        self._record, self._clinical = record, hospital.clinical
        self._wording = hospital.part(Library).wording.from_outside
        self._stories = {each.encounter_id: each.story for each in moments}
        told = (each for each in record.state if each.origin in ("history", "backdated"))
        self._rows = grouped(told, lambda each: each.encounter_id)
        self._last_seen: date | None = None

    def explain(self, visit: Visit, own: list[ChartItem]) -> None:
        """Call it for every note in turn."""
        last_seen, self._last_seen = self._last_seen, visit.start.date()
        if any(each.rule == "routine_outside" for each in own):
            return
        sections = {
            _SECTIONS[each.kind]
            for each in self._rows.get(visit.encounter_id, ())
            if last_seen and each.kind in _SECTIONS and each.start != visit.start.date()
            if self._is_news(each, visit, own)
        }
        if sections:
            section: Literal["pmh", "medications"] = "pmh" if "pmh" in sections else "medications"
            phrase = spin(self._wording[section], seeded("outside", visit.attending))
            self._record.add(
                visit, kind="narrative", section=section, phrase=phrase, rule="outside_care"
            )

    def _is_news(self, row: StateItem, visit: Visit, own: list[ChartItem]) -> bool:
        """A source visit's own story, or a date that it gives, needs no explaining."""
        story = self._stories.get(visit.encounter_id)
        if row.kind == "medication" and row.stop_reason == "completed":
            return False
        if refines(row, self._record.state, self._clinical):
            return False
        if not story:
            return row.kind != "problem" or self._clinical.is_notable(row.concept_id)
        is_in_lists = any(
            each.concept_id == row.concept_id and each.section in ("pmh", "psh", "medications")
            for each in own
        )
        is_notable = row.kind != "problem" or self._clinical.is_notable(row.concept_id)
        is_the_diagnosis = self._clinical.are_kin(row.concept_id, story.diagnosis)
        return is_in_lists and is_notable and not (row.start or is_the_diagnosis)
