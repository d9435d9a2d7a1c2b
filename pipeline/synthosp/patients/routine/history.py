"""Make the history that a later question tells known to the routine visits before it."""

from datetime import date, timedelta

from synthosp.patients.body import GROWN_AGE
from synthosp.patients.formulary import Formulary
from synthosp.patients.routine.library import Condition
from synthosp.patients.routine.life import INDEPENDENT, Life
from synthosp.patients.routine.note import Note
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem

# "Four years ago" is not so exact that its diagnosis could not be this much later.
DATE_SLACK = timedelta(20)
SHARE_DIAGNOSED_IN_CHART = 0.4


class History:
    def __init__(self, life: Life) -> None:
        self._life, self._clinical = life, life.clinical
        self.conditions = {
            name: each
            for key, each in life.library.conditions.items()
            for name in (key, *each.also)
        }
        # Drugs that a later question lists, and that a routine visit has yet to start.
        self._waiting: set[str] = set()

    def onset_days(self) -> list[date]:
        """The days on which a question says that a condition was diagnosed."""
        return [
            each.start
            for each in self._life.record.state
            if each.kind == "problem" and each.origin in ("history", "backdated")
            if each.start and (own := self.conditions.get(each.concept_id)) and own.onset
        ]

    def treats(self, drug: str, disease: str) -> bool:
        own = self.conditions.get(disease)
        if own and own.treated_by:
            return not self._clinical.lineage(drug).isdisjoint(own.treated_by)
        return self._clinical.treats(drug, disease)

    def _untold(self, day: date) -> tuple[Moment | None, list[StateItem]]:
        """The next source visit, and the rows that it would be the first to record."""
        following = next((each for each in self._life.moments if each.day > day), None)
        return following, [
            each
            for each in self._life.record.state
            if following and each.encounter_id == following.encounter_id
            if each.origin in ("history", "backdated") and each.item_id not in self._waiting
        ]

    def diagnose(self, note: Note) -> tuple[StateItem, StateItem | None] | None:
        """A condition of the next question's history that this visit finds, and its first drug."""
        following, rows = self._untold(note.day)
        for row in (each for each in rows if each.kind == "problem" and each.stop is None):
            condition = self.conditions.get(row.concept_id)
            if not (following and condition and self._is_due(row, condition, note, following)):
                continue
            drugs = [
                e
                for e in rows
                if e.kind == "medication" and self.treats(e.concept_id, row.concept_id)
            ]
            if any(each.start and each.start < note.day - DATE_SLACK for each in drugs):
                continue
            now = [each for each in drugs if (each.start or note.day) <= note.day + DATE_SLACK]
            first = [
                each
                for each in now
                if any(self._clinical.duplicates(each.concept_id, e) for e in condition.drugs)
            ]
            if now and not first:
                continue
            self._waiting |= {each.item_id for each in now if each is not first[0]}
            return self.begin(row, note), self.begin(first[0], note) if first else None
        return None

    def _is_due(self, row: StateItem, condition: Condition, note: Note, following: Moment) -> bool:
        life = self._life
        if not (
            condition.onset
            and condition.ages[0] <= note.age
            and not any(
                self.conditions.get(each.concept_id) is condition
                or self._clinical.are_kin(each.concept_id, row.concept_id)
                for each in life.record.state
                if each.kind == "problem" and each.item_id != row.item_id
                if life.recorded_on(each) <= following.day
            )
            and note.can_tell(condition.onset, row.concept_id)
            and not any(
                self.treats(e.concept_id, row.concept_id)
                for e in life.listed("medication", note.day)
            )
        ):
            return False
        if row.start:
            return abs(note.day - row.start) <= DATE_SLACK
        # What is a risk factor for a diagnosis has usually been there for years.
        is_recent = (
            row.concept_id not in life.limits.evidence
            and life.chance("onset", row.concept_id).random() < SHARE_DIAGNOSED_IN_CHART
        )
        return is_recent or following is not life.moments[0]

    def begin(self, row: StateItem, note: Note) -> StateItem:
        self._waiting.discard(row.item_id)
        return self._life.change(
            row, encounter_id=note.visit.encounter_id, origin="backdated", start=note.day
        )

    def next_drug(self, disease: str, day: date) -> StateItem | None:
        life = self._life
        rows = (each for each in life.record.state if each.item_id in self._waiting)
        return next(
            (e for e in rows if self.treats(e.concept_id, disease) and life.recorded_on(e) > day),
            None,
        )

    def backdate(self, note: Note) -> None:
        """Let this note list what the patient must already have had, or may as well have."""
        life, (following, rows) = self._life, self._untold(note.day)
        if not following:
            return
        moved = {"encounter_id": note.visit.encounter_id, "origin": "backdated"}
        is_all_known = True
        for row in (each for each in rows if each.kind != "medication"):
            if row.start and row.start > note.day:
                is_all_known = False
            elif row.start or self._may_be_old(row, following):
                is_over = row.stop and not row.start and row.stop <= following.day
                life.change(row, **moved, stop=note.day if is_over else row.stop)
            else:
                is_all_known = is_all_known and not self._is_weighty(row)
        known = [e.concept_id for e in life.listed("problem", note.day) if e.origin in INDEPENDENT]
        taken = [each.concept_id for each in life.listed("medication", note.day)]
        is_steady = note.age >= GROWN_AGE and not following.story.is_pregnant
        for row in (each for each in rows if each.kind == "medication"):
            drug = row.concept_id
            is_long_term = self._clinical.drug_days(drug) is None or following.story.keeps_taking(
                drug
            )
            is_wanted = any(self.treats(drug, each) for each in known) or (
                is_all_known and is_steady and drug not in life.limits.evidence
            )
            is_taken = row.start <= note.day if row.start else is_long_term and is_wanted
            if (
                is_taken
                and not any(self._clinical.duplicates(drug, each) for each in taken)
                and (row.start or not following.story.is_harmed_by(drug))
                and (life.hospital.part(Formulary).first_sold(drug) or date.min) <= note.day
            ):
                life.change(row, **moved)

    def _is_weighty(self, row: StateItem) -> bool:
        return row.kind != "problem" or self._clinical.is_notable(row.concept_id)

    def _may_be_old(self, row: StateItem, following: Moment) -> bool:
        """An undated event that bears on the diagnosis may have come just before the visit."""
        clinical = self._clinical
        if row.kind == "allergy":
            return True
        if row.kind == "problem" and clinical.about(row.concept_id).get("pregnancy"):
            return False
        if row.kind == "problem" and clinical.is_lasting(row.concept_id):
            return True
        is_in_hospital = following.story.setting in ("inpatient", "icu")
        is_tied = row.concept_id in self._life.limits.evidence
        return row.kind != "procedure" and self._is_weighty(row) and not (is_in_hospital or is_tied)
