"""Diagnose and follow chronic conditions, with measurements that move and doses that follow."""

import math
from datetime import date, timedelta

from synthosp.patients.evidence import Ties
from synthosp.patients.formulary import Prescription
from synthosp.patients.results import Results
from synthosp.patients.routine.background import first_drug
from synthosp.patients.routine.history import History
from synthosp.patients.routine.library import Condition, Line, Script
from synthosp.patients.routine.life import INDEPENDENT, Life
from synthosp.patients.routine.note import Note, series
from synthosp.patients.routine.treatment import (
    continue_drugs,
    order_drug_tests,
    prescribe,
    prescribed,
)
from synthosp.schema.chart import StateItem
from synthosp.schema.record import ChartItem

MOST_REVIEWED = 4
SHARE_ABOVE_WHEN_TOLD = 0.8
# A question's own result speaks for this long before and after its visit.
RESULT_LASTS = timedelta(400)
# No test is repeated this close to a question that gives its result.
RESULT_IS_FRESH = timedelta(80)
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
        life, rows = self._life, {}
        for row in life.listed("problem", note.day):
            is_label = any(life.clinical.are_kin(row.concept_id, e) for e in life.limits.diagnoses)
            is_passing = row.stop and row.stop_reason != "replaced"
            if row.origin not in INDEPENDENT or row.start == note.day or is_passing or is_label:
                continue
            if own := self._history.conditions.get(row.concept_id):
                note.followed_by |= own.at_goal.results.keys()
            if self._script(row, note):
                # "Diabetes" and "type 2 diabetes" are reviewed as one.
                rows[id(own) if own else row.concept_id] = row
        return sorted(rows.values(), key=lambda each: self._reviewed.get(each.concept_id, date.min))

    def overdue(self, note: Note, rows: list[StateItem]) -> list[StateItem]:
        return [
            each
            for each in rows
            if (own := self._script(each, note))
            if (note.day - self._reviewed.get(each.concept_id, date.min)).days
            > 27 * own.months_between
        ]

    def _script(self, row: StateItem, note: Note) -> Condition | None:
        """The condition's own script, or else one that says nothing of how it is going."""
        life, own = self._life, self._history.conditions.get(row.concept_id)
        drugs = self.drugs_for(row, note.day)
        if own and note.can_tell(own.review, row.concept_id):
            states = [own.at_goal] + [own.above_goal] * self._is_out_of_control(own, note.day)
            is_fresh = self._results_near(own, note.day, RESULT_IS_FRESH, "labs")
            if not is_fresh and all(e and note.can_tell(e, row.concept_id) for e in states):
                return own
        return life.library.wording.other_condition if drugs else None

    def _results_near(
        self, condition: Condition, day: date, within: timedelta, section: str
    ) -> list[ChartItem]:
        """The condition's measurements that a question of about this time gives."""
        life, labs = self._life, self._life.hospital.part(Results).labs
        near = {each.encounter_id for each in life.moments if abs(each.day - day) <= within}
        return [
            each
            for each in life.limits.sources
            if each.encounter_id in near and each.concept_id in condition.at_goal.results
            if labs[each.concept_id or ""].vital == (section == "vitals")
        ]

    def _is_out_of_control(self, condition: Condition, day: date) -> bool:
        """Whether a question of about this time says so, in words or by a test."""
        told = self._results_near(condition, day, RESULT_LASTS, "labs")
        goals = {
            name: float(span.split("-")[1]) for name, span in condition.at_goal.results.items()
        }
        return any(
            each.flag == "high" and (each.value or math.inf) > goals[each.concept_id or ""]
            for each in told
        ) or any(
            "poor_control" in each.story.traits and timedelta(0) < each.day - day <= RESULT_LASTS
            for each in self._life.moments
        )

    def called(self, row: StateItem) -> str:
        own = self._history.conditions.get(row.concept_id)
        return (own and own.called) or row.name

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

    def reason_for(self, row: StateItem) -> str | None:
        onset = self._history.conditions[row.concept_id].onset
        return onset.reason if onset else None

    def write_onset(self, note: Note, row: StateItem, drug: StateItem | None) -> None:
        condition = self._history.conditions[row.concept_id]
        assert condition.onset
        note.followed_by |= condition.onset.results.keys()
        found = note.tell(condition.onset, "onset", self._own_findings(row))
        under = self._heading(note, row, "new diagnosis")
        note.explain(under, found)
        if drug:
            prescribe(note, drug, "start", under)
        self._monitor(note, row, condition, under, is_due=True)
        note.plan(condition.onset, under, "onset")
        self._recheck(note, row, under)

    def review(self, note: Note, rows: list[StateItem], *, books: bool = True) -> None:
        for row in rows[:MOST_REVIEWED]:
            if condition := self._script(row, note):
                under, months = self._review(note, row, condition), condition.months_between
                if books:
                    note.book(
                        under, "in 1 year" if months == 12 else f"in {months} months", 30 * months
                    )

    def _review(self, note: Note, row: StateItem, condition: Condition) -> ChartItem:
        life, wording, drugs = self._life, self._life.library.wording, self.drugs_for(row, note.day)
        was_changed = self.rechecks.pop(row.concept_id, None) is not None
        added = self._history.next_drug(row.concept_id, note.day)
        is_titrated = condition.above_goal and condition.drugs
        raised = self._next_dose(note, row, drugs) if is_titrated else None
        # After the last question, no list of drugs is left for a new one to be missing from.
        may_add = is_titrated and not raised and note.day > life.moments[-1].day
        extra = first_drug(life, row.concept_id, condition, note.day) if may_add else None
        share = condition.treated_above_goal if drugs else condition.untreated_above_goal
        vitals = self._results_near(condition, note.day, RESULT_LASTS, "vitals")
        share = max(share, SHARE_ABOVE_WHEN_TOLD * any(each.flag == "high" for each in vitals))
        share *= 0.5 if was_changed else 1
        # The notes of a source visit's own care call the condition controlled on their drugs.
        share *= not any(
            each.origin not in INDEPENDENT and self._history.treats(each.concept_id, row.concept_id)
            for each in life.listed("medication", note.day)
        )
        above, draw = condition.above_goal, note.chance("control", row.concept_id).random()
        # A treated condition is not drawn to be above goal where nothing could be done about it.
        can_wait = condition.otherwise and not (drugs and is_titrated)
        is_above = bool(added) or (draw < share and bool(raised or extra or can_wait))
        is_above = is_above or self._is_out_of_control(condition, note.day)
        is_above = is_above and bool(above and note.can_tell(above, row.concept_id))
        state = above if above and is_above else self._at_goal(condition, note.day)
        # No dose of a drug that is taken as needed can be missed.
        regular = [each.name for each in drugs if "PRN" not in (each.frequency or "")]
        note.words |= {
            "condition": self.called(row),
            "drug": series(regular or [e.name for e in drugs]),
        }
        own, lead = self._own_findings(row), condition.review.history[:1]
        # The first line of a review names the condition, so it comes before the rest.
        note.tell(Script(history=lead), "review", own, key=row.concept_id)
        note.tell(state, "review", own)
        if regular:
            # One sentence on adherence is enough for a note, and two could disagree.
            note.tell(wording.dose_raised if was_changed else wording.taking, "taking")
        note.tell(condition.review, "review", own, key=row.concept_id)
        under = self._heading(note, row, state.course)
        if state is above and added:
            prescribe(note, self._history.begin(added, note), "start", under)
        elif state is above and raised:
            old, given = raised
            visit = note.visit.encounter_id
            life.change(old, stop=note.day, stop_reason="replaced", stop_encounter_id=visit)
            prescribe(note, life.add_drug(given, visit, "routine", start=note.day), "change", under)
            drugs.remove(old)
        elif state is above and extra:
            life.limits.include(extra.concept_id)
            new = life.add_drug(extra, note.visit.encounter_id, "routine", start=note.day)
            prescribe(note, new, "start", under)
        for drug in (each for each in drugs if life.limits.may_continue(each.concept_id)):
            note.drug(drug, "continue", under)
        others = [e for e in prescribed(note) if self._history.treats(e.concept_id, row.concept_id)]
        continue_drugs(note, others, under)
        is_changed = state is above and bool(added or raised or extra)
        self._monitor(note, row, condition, under, is_due=was_changed or is_changed)
        for drug in drugs:
            order_drug_tests(note, drug, under)
        if is_changed:
            self._recheck(note, row, under)
        elif state is above and condition.otherwise:
            note.plan(condition.otherwise, under, "review")
            note.book(under, "in 3 months", 90)
        for script in (state, condition.review):
            note.plan(script, under, "review")
        return under

    def drugs_for(self, row: StateItem, day: date) -> list[StateItem]:
        return [
            each
            for each in self._life.listed("medication", day)
            if each.origin in INDEPENDENT and each.start != day and each.stop_reason != "completed"
            if self._history.treats(each.concept_id, row.concept_id)
        ]

    def _next_dose(
        self, note: Note, row: StateItem, drugs: list[StateItem]
    ) -> tuple[StateItem, Prescription] | None:
        life = self._life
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
                and not life.limits.is_cautioned(drug.concept_id)
                and life.limits.may_change(drug, note.day)
            ):
                return drug, doses[higher[0]]
        return None

    def _own_findings(self, row: StateItem) -> frozenset[str]:
        return self._life.hospital.part(Ties).of([row.concept_id])

    def _monitor(
        self, note: Note, row: StateItem, condition: Condition, under: ChartItem, *, is_due: bool
    ) -> None:
        """Test once a year, and around a change. What no note may call normal is only ordered."""
        last = self._monitored.get(row.concept_id, date.min)
        if not condition.monitoring or not (is_due or note.day - last > MONITORING_INTERVAL):
            return
        self._monitored[row.concept_id] = note.day
        limits, labs = self._life.limits, self._life.hospital.ontology.entries
        normal = {
            name: span
            for name, span in condition.monitoring.items()
            if note.silent.isdisjoint(getattr(labs[name], side) for side in ("high", "low"))
            if not any(e.concept_id == name and e.flag in ("high", "low") for e in limits.sources)
        }
        if 2 * len(normal) > len(condition.monitoring):
            note.measure(normal)
        elif condition.panel:
            note.plan(Script(plan=(Line(kind="order", say=condition.panel),)), under, "review")

    def _at_goal(self, condition: Condition, day: date) -> Script:
        if not condition.strict_with:
            return condition.at_goal
        had = self._life.clinical.closure(
            e.concept_id
            for e in self._life.record.state
            if e.kind == "problem" and (e.start or self._life.recorded_on(e)) <= day
        )
        if had.isdisjoint(condition.strict_with):
            return condition.at_goal
        results = condition.at_goal.results | condition.strict_results
        return condition.at_goal.model_copy(update={"results": results})

    def _heading(self, note: Note, row: StateItem, course: str | None) -> ChartItem:
        self._reviewed[row.concept_id] = note.day
        return note.heading(
            row.concept_id, "chronic", state_id=row.item_id, icd10cm=row.icd10cm, course=course
        )

    def _recheck(self, note: Note, row: StateItem, under: ChartItem) -> None:
        weeks = self._history.conditions[row.concept_id].recheck_weeks
        self.rechecks[row.concept_id] = note.day + timedelta(weeks=weeks)
        when = f"in {weeks} weeks" if weeks < 12 else f"in {round(weeks / 4.3)} months"
        note.book(under, when, 7 * weeks)
