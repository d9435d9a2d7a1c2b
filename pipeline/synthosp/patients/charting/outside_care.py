"""Account for care that no visit of this chart gave: a list's new entry, or years with no note."""

from datetime import date, timedelta
from string import Template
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
# A lasting problem that goes unseen for this long was followed somewhere else.
LONG_GAP = timedelta(800)


class OutsideCare:
    def __init__(self, record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
        self._record, self._clinical = record, hospital.clinical
        self._wording = hospital.part(Library).wording
        self._stories = {each.encounter_id: each.story for each in moments}
        told = (each for each in record.state if each.origin in ("history", "backdated"))
        self._rows = grouped(told, lambda each: each.encounter_id)
        self._last_seen: date | None = None

    def explain(self, visit: Visit, own: list[ChartItem]) -> None:
        """Call it for every note in turn."""
        last_seen, self._last_seen = self._last_seen, visit.start.date()
        if any(each.rule == "routine_outside" for each in own):
            return
        chance = seeded("outside", visit.attending)
        if last_seen and self._was_followed_elsewhere(visit, last_seen):
            phrase = Template(spin(self._wording.after_gap, chance))
            self._add(visit, "pmh", phrase.safe_substitute(year=last_seen.year))
            return
        sections = {
            _SECTIONS[each.kind]
            for each in self._rows.get(visit.encounter_id, ())
            if last_seen and each.kind in _SECTIONS and each.start != visit.start.date()
            if self._is_news(each, visit, own)
        }
        if sections:
            section: Literal["pmh", "medications"] = "pmh" if "pmh" in sections else "medications"
            self._add(visit, section, spin(self._wording.from_outside[section], chance))

    def _add(self, visit: Visit, section: str, phrase: str) -> None:
        self._record.add(
            visit, kind="narrative", section=section, phrase=phrase, rule="outside_care"
        )

    def _was_followed_elsewhere(self, visit: Visit, last_seen: date) -> bool:
        day, story = visit.start.date(), self._stories.get(visit.encounter_id)
        if day - last_seen < LONG_GAP or (story and story.stated("cover") == "Self-pay"):
            return False
        earlier = {each.encounter_id for each in self._record.visits if each.start < visit.start}
        return any(
            each.kind in ("problem", "medication") and each.is_active(day)
            for each in self._record.state
            if each.encounter_id in earlier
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
