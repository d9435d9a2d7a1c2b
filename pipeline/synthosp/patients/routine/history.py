"""Make the history that a later question tells known to the routine visits before it."""

import re
from datetime import date, timedelta

from synthosp.extract.sections import BACKGROUND
from synthosp.patients.body import GROWN_AGE
from synthosp.patients.care.library import CareLibrary
from synthosp.patients.formulary import Formulary
from synthosp.patients.routine.library import Condition
from synthosp.patients.routine.life import INDEPENDENT, Life
from synthosp.patients.routine.note import Note
from synthosp.patients.state import refines
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem, Visit

# "Four years ago" is not so exact that its diagnosis could not be this much later.
DATE_SLACK = timedelta(20)
SHARE_DIAGNOSED_IN_CHART = 0.4
# The time that it takes to be seen and diagnosed elsewhere, and how much news one visit brings.
TIME_FOR_NEWS, MOST_NEWS = timedelta(45), 2
_RECENT = re.compile(r"\b(?:recent(?:ly)?|new(?:ly)?)\b", re.IGNORECASE)


class History:
    def __init__(self, life: Life) -> None:
        self._life, self._clinical = life, life.clinical
        self.conditions = {
            name: each
            for key, each in life.library.conditions.items()
            for name in (key, *each.also)
        }
        self._in_history = {
            mention
            for each in life.limits.sources
            if each.section in BACKGROUND or (each.kind, each.time) == ("procedure", "past")
            for mention in each.mention_ids
        }
        self._recent = {
            mention
            for each in life.limits.sources
            if _RECENT.search(f"{each.opener} {each.phrase} {each.when} {each.course}")
            for mention in each.mention_ids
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
            if self._may_precede(each, following)
        ]

    def _may_precede(self, row: StateItem, told: Moment) -> bool:
        """Whether a note from before the visit may know it."""
        story, rows = told.story, self._life.record.state
        is_the_diagnosis = self._clinical.are_kin(row.concept_id, story.diagnosis) or (
            row.kind == "problem" and (row.icd10cm or "")[:3] == story.code[:3]
        )
        return not (
            is_the_diagnosis
            or row.concept_id in story.newly_found
            or refines(row, rows, self._clinical)
        )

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
            and condition.ages[0] <= note.age < condition.ages[1]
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
        return self._awaits_onset(row, following)

    def _awaits_onset(self, row: StateItem, following: Moment) -> bool:
        life, condition = self._life, self.conditions.get(row.concept_id)
        if row.start or row.stop or not (condition and condition.onset):
            return False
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

    def backdate(self, note: Note, *, is_last: bool) -> list[StateItem]:
        """Let this note list what the patient must already have had, or may as well have.

        Return what has come since the last note. `is_last` if no other visit precedes the question.
        """
        life, (following, rows) = self._life, self._untold(note.day)
        if not following:
            return []
        last, is_all_known = life.last_note_before(note.day), True
        news: list[StateItem] = []
        for row in (each for each in rows if each.kind != "medication"):
            is_news = bool(last) and not (last and row.start and row.start <= last)
            if row.start:
                is_known = row.start <= note.day
            else:
                has_time = not last or (row.kind != "allergy" and note.day - last >= TIME_FOR_NEWS)
                may_wait = self._awaits_onset(row, following) or len(news) >= MOST_NEWS
                # What a child has at one age may be unlikely years earlier.
                may_wait = may_wait or note.age < GROWN_AGE
                is_known = (
                    has_time and self._may_be_old(row, following) and (is_last or not may_wait)
                )
            if is_known:
                is_over = row.stop and not row.start and row.stop <= following.day
                moved = self._move(row, note.visit, stop=note.day if is_over else row.stop)
                news += [moved] * (is_news and row.kind in ("problem", "surgery"))
            elif row.start or self._is_weighty(row):
                is_all_known = False
        drugs = [each for each in rows if each.kind == "medication"]
        self._backdate_drugs(note, drugs, following, may_take_any=is_all_known and not last)
        return news

    def _backdate_drugs(
        self,
        note: Note,
        rows: list[StateItem],
        following: Moment,
        *,
        may_take_any: bool,
    ) -> None:
        life, story = self._life, following.story
        known = [e for e in life.listed("problem", note.day) if e.origin in INDEPENDENT]
        is_steady = may_take_any and note.age >= GROWN_AGE and not story.is_pregnant
        for row in (each for each in rows if self._may_take(each, note.day)):
            drug = row.concept_id
            treated = [each for each in known if self.treats(drug, each.concept_id)]
            is_long_term = self._clinical.drug_days(drug) is None or story.keeps_taking(drug)
            if row.start:
                is_taken = row.start <= note.day
            elif not is_long_term or story.is_harmed_by(drug):
                is_taken = False
            elif self._is_needed_after_operation(drug, note.day):
                is_taken = True
            elif treated:
                is_taken = any(each.encounter_id == note.visit.encounter_id for each in treated)
                is_taken = is_taken or not life.last_note_before(note.day)
                # A drug for a condition that this clinic follows is started at one of its visits.
                self._waiting |= set() if is_taken else {row.item_id}
            else:
                is_taken = is_steady and drug not in life.limits.evidence and self._is_history(row)
                # The drug would give away a disease that no note has yet.
                is_taken = is_taken and not any(self.treats(drug, e) for e in story.diseases)
            if is_taken:
                self._move(row, note.visit)

    def _is_needed_after_operation(self, drug: str, day: date) -> bool:
        """As levothyroxine is from the day that a thyroidectomy is listed."""
        plans = self._life.hospital.part(CareLibrary).course_rules.after_operation
        done = self._clinical.closure(e.concept_id for e in self._life.listed("surgery", day))
        return any(drug in line.options for e in done & plans.keys() for line in plans[e].home)

    def _may_take(self, row: StateItem, day: date) -> bool:
        life = self._life
        return (
            life.hospital.part(Formulary).first_sold(row.concept_id) or date.min
        ) <= day and not any(
            self._clinical.duplicates(row.concept_id, each.concept_id)
            for each in life.listed("medication", day)
            if each.encounter_id != row.encounter_id
        )

    def backdate_dated(self) -> None:
        """What a question dates is known to the first office note after that date, of any kind."""
        life = self._life
        visits = sorted(life.record.visits, key=lambda each: each.start)
        offices = [each for each in visits if each.note_type == "office" and not each.question_id]
        for row in [
            e for e in life.record.state if e.origin in ("history", "backdated") and e.start
        ]:
            recorded = life.recorded_on(row)
            told = next(each for each in life.moments if each.day >= recorded)
            first = next(
                (e for e in offices if (row.start or recorded) < e.start.date() < recorded), None
            )
            if not (first and self._may_precede(row, told)):
                continue
            if row.kind != "medication" or self._may_take(row, first.start.date()):
                self._move(row, first)

    def _move(self, row: StateItem, visit: Visit, **columns: date | None) -> StateItem:
        return self._life.change(
            row, encounter_id=visit.encounter_id, origin="backdated", **columns
        )

    def tell(self, note: Note, news: list[StateItem]) -> None:
        wordings = self._life.library.wording.news
        for place, row in enumerate(news):
            note.words["condition"] = row.name
            is_past = not row.is_active(note.day) or row.stop is not None
            first, further = wordings[
                "surgery" if row.kind == "surgery" else "past" if is_past else "lasting"
            ]
            note.narrate(
                further if place else first,
                "outside",
                concept_id=row.concept_id,
                state_id=row.item_id,
                time="past",
            )

    def _is_weighty(self, row: StateItem) -> bool:
        return row.kind != "problem" or self._clinical.is_notable(row.concept_id)

    def _is_history(self, row: StateItem) -> bool:
        """Whether the question tells it among the past history, and not in the present story."""
        return not self._in_history.isdisjoint(row.mention_ids)

    def _may_be_old(self, row: StateItem, following: Moment) -> bool:
        """An undated event that bears on the diagnosis may have come just before the visit."""
        clinical = self._clinical
        if row.kind == "allergy":
            return True
        if clinical.about(row.concept_id).get("pregnancy") or self._recent & set(row.mention_ids):
            return False
        if row.kind == "problem" and clinical.is_lasting(row.concept_id):
            return True
        story, loose = following.story, following.story.quantities.get("loose_date_days", 0)
        may_be_recent = (
            story.setting in ("inpatient", "icu")
            or (row.kind == "problem" and row.concept_id in self._life.limits.evidence)
            or self._life.calendar.first < following.day - timedelta(loose) < following.day
            or not self._is_history(row)
            or any(each in story.findings for each in ("recent_surgery", "recent_hospitalization"))
        )
        return row.kind != "procedure" and self._is_weighty(row) and not may_be_recent
