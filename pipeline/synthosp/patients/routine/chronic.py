"""Diagnose and follow chronic conditions, with measurements that move and doses that follow."""

from datetime import date, timedelta

from synthosp.patients.evidence import Ties
from synthosp.patients.formulary import Prescription
from synthosp.patients.routine.background import first_drug
from synthosp.patients.routine.history import History
from synthosp.patients.routine.library import Condition
from synthosp.patients.routine.life import INDEPENDENT, Life
from synthosp.patients.routine.note import Note
from synthosp.schema.chart import StateItem
from synthosp.schema.record import ChartItem

MOST_REVIEWED = 3
SHARE_ABOVE_GOAL, SHARE_ABOVE_WHEN_TOLD = 0.3, 0.8
# A question's own result speaks for this long before and after its visit.
RESULT_LASTS = timedelta(365)
MONITORING_INTERVAL = timedelta(300)
_STEPS = range(1, 5)


class ChronicCare:
    def __init__(self, life: Life, history: History, coming: dict[str, date]) -> None:
        self._life, self._history, self._coming = life, history, coming
        self._monitored: dict[str, date] = {}
        self._reviewed: dict[str, date] = {}
        # The conditions whose treatment was changed at their last visit, with the day to recheck.
        self.rechecks: dict[str, date] = {}

    def followed(self, note: Note) -> list[StateItem]:
        """The conditions that this note may review, the longest overdue first."""
        life, conditions = self._life, self._history.conditions
        rows = [
            each
            for each in life.listed("problem", note.day)
            if each.origin in INDEPENDENT and each.concept_id in conditions
            if each.start != note.day and self._may_follow(each, note)
        ]
        # "Diabetes" and "type 2 diabetes" are reviewed as one.
        rows = list({id(conditions[each.concept_id]): each for each in rows}.values())
        return sorted(rows, key=lambda each: self._reviewed.get(each.concept_id, date.min))

    def _may_follow(self, row: StateItem, note: Note) -> bool:
        life, condition = self._life, self._history.conditions[row.concept_id]
        near = {e.encounter_id for e in life.moments if abs(e.day - note.day) <= RESULT_LASTS}
        return bool(
            not any(life.clinical.are_kin(row.concept_id, each) for each in life.limits.diagnoses)
            and note.can_tell(condition.review, row.concept_id)
            and (condition.otherwise or not condition.above_goal or self.drugs_for(row, note.day))
            and note.can_tell(condition.at_goal, row.concept_id)
            and not any(
                each.encounter_id in near and each.section != "vitals"
                for each in life.limits.sources
                if each.concept_id in condition.at_goal.results
            )
        )

    def called(self, row: StateItem) -> str:
        return self._history.conditions[row.concept_id].called or row.name

    def diagnose(self, note: Note) -> tuple[StateItem, StateItem | None] | None:
        """Begin a condition, and its drug, if one is due."""
        life, visit = self._life, note.visit.encounter_id
        if found := self._history.diagnose(note):
            return found
        for concept_id, earliest in self._coming.items():
            condition = life.library.conditions[concept_id]
            if earliest > note.day or not condition.onset or not note.fits(condition):
                continue
            given = first_drug(life, concept_id, condition, note.day)
            if (given or not condition.drugs) and note.can_tell(condition.onset, concept_id):
                del self._coming[concept_id]
                row = life.add_state("problem", concept_id, visit, "routine", start=note.day)
                if not given:
                    return row, None
                life.limits.include(given.concept_id)
                return row, life.add_drug(given, visit, "routine", start=note.day)
        return None

    def write_onset(self, note: Note, row: StateItem, drug: StateItem | None) -> None:
        condition = self._history.conditions[row.concept_id]
        assert condition.onset
        found = note.tell(condition.onset, "onset", self._own_findings(row))
        self._monitor(note, condition)
        under = self._heading(note, row, "new diagnosis")
        note.explain(under, found)
        if drug:
            note.drug(drug, "start", under)
        note.plan(condition.onset, under, "onset")
        if condition.above_goal:
            self._recheck(note, row, under)

    def review(self, note: Note, rows: list[StateItem], *, books: bool = True) -> None:
        for row in rows[:MOST_REVIEWED]:
            under, months = (
                self._review(note, row),
                self._history.conditions[row.concept_id].months_between,
            )
            if books:
                note.book(under, f"in {months} months", 30 * months)

    def _review(self, note: Note, row: StateItem) -> ChartItem:
        life, wording = self._life, self._life.library.wording
        condition, drugs = self._history.conditions[row.concept_id], self.drugs_for(row, note.day)
        was_changed = self.rechecks.pop(row.concept_id, None) is not None
        added, raised = (
            self._history.next_drug(row.concept_id, note.day),
            self._next_dose(note, row, drugs),
        )
        share = SHARE_ABOVE_GOAL if drugs else condition.untreated_above_goal
        share = max(share, SHARE_ABOVE_WHEN_TOLD * self._is_told_high(condition, note.day))
        share *= 0.5 if was_changed else 1
        above, draw = condition.above_goal, note.chance("control", row.concept_id).random()
        is_above = bool(added) or (draw < share and bool(raised or condition.otherwise))
        is_above = is_above and bool(above and note.can_tell(above, row.concept_id))
        state = above if above and is_above else condition.at_goal
        note.words |= {"condition": self.called(row), "drug": " and ".join(e.name for e in drugs)}
        if drugs:
            note.tell(
                wording.dose_raised if was_changed else wording.taking, f"taking_{row.concept_id}"
            )
        for script in (state, condition.review):
            note.tell(script, "review", self._own_findings(row))
        self._monitor(note, condition)
        under = self._heading(note, row, state.course or "stable")
        if state is above and added:
            note.drug(self._history.begin(added, note), "start", under)
        elif state is above and raised:
            old, given = raised
            visit = note.visit.encounter_id
            life.change(old, stop=note.day, stop_reason="replaced", stop_encounter_id=visit)
            note.drug(life.add_drug(given, visit, "routine", start=note.day), "change", under)
            drugs.remove(old)
        for drug in (each for each in drugs if life.limits.may_continue(each.concept_id)):
            note.drug(drug, "continue", under)
        if state is above and (added or raised):
            self._recheck(note, row, under)
        elif state is above and condition.otherwise:
            note.plan(condition.otherwise, under, "review")
        for script in (state, condition.review):
            note.plan(script, under, "review")
        return under

    def _is_told_high(self, condition: Condition, day: date) -> bool:
        """Whether a question of about this time finds the condition's measurement high."""
        life = self._life
        near = {each.encounter_id for each in life.moments if abs(each.day - day) <= RESULT_LASTS}
        return any(
            each.encounter_id in near and each.flag == "high"
            for each in life.limits.sources
            if each.concept_id in condition.at_goal.results
        )

    def is_measured(self, row: StateItem) -> bool:
        return bool(self._history.conditions[row.concept_id].at_goal.results)

    def continue_treatment(self, note: Note) -> None:
        """Continue the long-term drugs of a source visit's diagnosis, in lines that follow from it."""
        life, record = self._life, self._life.record
        drugs = [
            e for e in life.listed("medication", note.day) if e.origin == "plan" and not e.stop
        ]
        for row in life.listed("problem", note.day):
            own = [each for each in drugs if life.clinical.treats(each.concept_id, row.concept_id)]
            if row.origin != "diagnosis" or row.stop or not own:
                continue
            first = {
                e.state_id: e.item_id for e in reversed(record.items) if e.rule != "routine_drug"
            }
            derived = [
                each.item_id
                for each in record.items
                if each.origin == "derived" and each.encounter_id == row.encounter_id
            ]
            own = [e for e in own if e.item_id in first and life.limits.may_continue(e.concept_id)]
            if not (derived and own):
                continue
            under = note.heading(
                row.concept_id,
                "continued",
                row.name,
                state_id=row.item_id,
                icd10cm=row.icd10cm,
                origin="carried",
                derived_from=tuple(derived),
            )
            for drug in own:
                drugs.remove(drug)
                parents = (under.item_id, first[drug.item_id])
                note.drug(drug, "continue", under, origin="carried", derived_from=parents)

    def drugs_for(self, row: StateItem, day: date) -> list[StateItem]:
        return [
            each
            for each in self._life.listed("medication", day)
            if each.origin in INDEPENDENT and each.start != day and each.stop_reason != "completed"
            if each.dose and self._history.treats(each.concept_id, row.concept_id)
        ]

    def _next_dose(
        self, note: Note, row: StateItem, drugs: list[StateItem]
    ) -> tuple[StateItem, Prescription] | None:
        life = self._life
        if not self._history.conditions[row.concept_id].above_goal:
            return None
        for drug in drugs:
            steps = (
                life.prescribe(drug.concept_id, note.day, row.concept_id, step=s)
                for s in (0, *_STEPS)
            )
            doses = {
                each.dose: each for each in steps if each and each.concept_id == drug.concept_id
            }
            higher = list(doses)[list(doses).index(drug.dose) + 1 :] if drug.dose in doses else []
            if (
                higher
                and life.limits.may_continue(drug.concept_id)
                and life.limits.may_change(drug, note.day)
            ):
                return drug, doses[higher[0]]
        return None

    def _own_findings(self, row: StateItem) -> frozenset[str]:
        return self._life.hospital.part(Ties).of([row.concept_id])

    def _monitor(self, note: Note, condition: Condition) -> None:
        limits, labs = self._life.limits, self._life.hospital.ontology.entries
        due = {
            name: span
            for name, span in condition.monitoring.items()
            if note.day - self._monitored.get(name, date.min) > MONITORING_INTERVAL
            if note.silent.isdisjoint(getattr(labs[name], side) for side in ("high", "low"))
            if not any(e.concept_id == name and e.flag in ("high", "low") for e in limits.sources)
        }
        note.measure(due)
        self._monitored |= dict.fromkeys(due, note.day)

    def _heading(self, note: Note, row: StateItem, course: str) -> ChartItem:
        self._reviewed[row.concept_id] = note.day
        return note.heading(
            row.concept_id, "chronic", state_id=row.item_id, icd10cm=row.icd10cm, course=course
        )

    def _recheck(self, note: Note, row: StateItem, under: ChartItem) -> None:
        weeks = self._history.conditions[row.concept_id].recheck_weeks
        self.rechecks[row.concept_id] = note.day + timedelta(weeks=weeks)
        when = f"in {weeks} weeks" if weeks < 12 else f"in {round(weeks / 4.3)} months"
        note.book(under, when, 7 * weeks)

    def measure_vitals(self, note: Note) -> None:
        """Someone with hypertension has a blood pressure taken at every visit."""
        labs = self._life.hospital.ontology.entries
        for row in self.followed(note):
            spans = self._history.conditions[row.concept_id].at_goal.results
            note.measure({k: span for k, span in spans.items() if getattr(labs[k], "vital", False)})
