"""Give a patient a background, and book the routine visits around the source visits."""

import heapq
from datetime import date, timedelta

from synthosp.nlp.amounts import YEAR
from synthosp.patients.body import GROWN_AGE
from synthosp.patients.hospital import Hospital
from synthosp.patients.routine.background import add_background
from synthosp.patients.routine.chronic import MOST_REVIEWED, ChronicCare
from synthosp.patients.routine.history import History
from synthosp.patients.routine.illnesses import Illnesses
from synthosp.patients.routine.library import Script
from synthosp.patients.routine.life import Life
from synthosp.patients.routine.monitoring import add_monitoring
from synthosp.patients.routine.note import Note, series
from synthosp.patients.routine.pregnancy import add_pregnancy, follow_source_pregnancies
from synthosp.patients.routine.prevention import Prevention
from synthosp.patients.routine.treatment import continue_treatment
from synthosp.patients.timeline import Moment
from synthosp.schema.record import PatientRecord

# With the usual setting, a short chart has a visit this often at most.
DAYS_FOR_ALL_VISITS = 800
# A chart with more free days than this has more visits, up to this many times as many.
LONG_CHART_DAYS, MOST_FOR_LONG_CHART = 2200, 1.4
BABY_YEARS = 2.1
# A complaint that lasts this long can wait for a visit that is booked anyway.
LINGERING_DAYS = 30
# How long after a visit its results, or the patient's progress, are talked over by phone.
RESULT_DAYS, PROGRESS_DAYS = range(12, 28), range(4, 5)
# How often a visit is of each kind, where it could be.
SHARES = {"checkup": 0.6, "review": 0.6, "second_complaint": 0.6, "finding": 0.35, "call": 0.45}


def add_routine_care(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    life, settings = Life(record, moments, hospital), hospital.settings
    coming, history = add_background(life), History(life)
    if settings.follow_ups and settings.routine_visits:
        follow_source_pregnancies(life)
        if not coming:
            add_pregnancy(life)
        Practice(life, history, coming).run(settings.routine_visits)
    history.backdate_dated()
    add_monitoring(life, history.conditions)
    record.sort()
    for row in [each for each in record.state if each.origin == "background"]:
        life.change(row, encounter_id=record.visits[0].encounter_id)


class Practice:
    """The patient's own clinic, which goes through its booked days in order."""

    def __init__(self, life: Life, history: History, coming: dict[str, date]) -> None:
        self._life, self._history = life, history
        self._chronic = ChronicCare(life, self._history, coming)
        self._prevention, self._illnesses = Prevention(life), Illnesses(life)

    def run(self, count: int) -> None:
        onsets = self._history.onset_days()
        booked = sorted({*self._spread(count), *onsets})
        seen = date.min
        while booked:
            wanted = heapq.heappop(booked)
            rechecks = self._chronic.rechecks
            is_recheck = wanted in rechecks.values()
            is_soon = (wanted - seen).days < 21 or any(
                timedelta(0) < day - wanted for day in rechecks.values()
            )
            day = self._life.calendar.office_day(wanted, 14 if is_recheck else 4)
            if day and (is_recheck or wanted in onsets or not is_soon):
                told = next((each.day for each in self._life.moments if each.day > day), date.max)
                note = Note(self._life, day)
                self._see(note, is_recheck=is_recheck, is_last=not booked or booked[0] > told)
                note.close()
                seen = day
                for each in sorted(e for e in rechecks.values() if e > day and e not in booked):
                    heapq.heappush(booked, each)

    def _spread(self, count: int) -> list[date]:
        """About `count` days, one in each equal share of the free time."""
        life, chance = self._life, self._life.chance("days")
        spans = life.calendar.free_spans()
        # A baby is seen three times as often.
        weights = [
            ((last - first).days + 1) * (3 if life.record.age_on(first) < 1 else 1)
            for first, last in spans
        ]
        total = sum(weights)
        scale = max(min(1, total / DAYS_FOR_ALL_VISITS), total / LONG_CHART_DAYS)
        count = round(count * min(scale, MOST_FOR_LONG_CHART) * chance.uniform(0.8, 1.2))
        days = []
        for place in (total * (n + chance.uniform(0.2, 0.8)) / count for n in range(count)):
            for (first, last), weight in zip(spans, weights, strict=True):
                if 0 <= place < weight:
                    days.append(self._for_age(first + (last - first) * (place / weight)))
                place -= weight
        return days

    def _for_age(self, day: date) -> date:
        """Most of a baby's visits fall at the ages of the well-child schedule."""
        life, age = self._life, self._life.record.age_on(day)
        if age >= BABY_YEARS or life.chance("schedule", day).random() < 0.25:
            return day
        nearest = min((each.ages[0] for each in life.library.checkups), key=lambda e: abs(e - age))
        planned = life.record.patient.birth_date + timedelta(nearest * YEAR + 4)
        return planned if life.calendar.is_free(planned, 4) else day

    def _happens(self, note: Note, what: str) -> bool:
        return note.chance("kind", what).random() < SHARES[what]

    def _see(self, note: Note, *, is_recheck: bool, is_last: bool) -> None:
        life, chronic = self._life, self._chronic
        note.open()
        before = list(life.record.state)
        checkup = None if is_recheck else self._prevention.due(note)
        new = None if is_recheck else chronic.diagnose(note)
        news = self._history.backdate(note, is_last=is_last)
        followed = chronic.followed(note)
        overdue = chronic.overdue(note, followed)
        if is_recheck:
            overdue = [each for each in followed if each.concept_id in chronic.rechecks]
        illness = None if is_recheck or new else self._illnesses.draw(note)
        is_baby = note.age < BABY_YEARS
        if checkup and (new or is_baby or not illness or self._happens(note, "checkup")):
            self._prevention.begin(note, checkup)
            self._history.tell(note, news)
            if new:
                chronic.write_onset(note, *new)
            chronic.review(note, followed)
            continue_treatment(note)
            found = self._happens(note, "finding") and self._illnesses.draw(note, incidental=True)
            if found:
                self._illnesses.write(note, found)
            results = [each.call for each in self._prevention.finish(note, checkup) if each.call]
            reason, heading = life.library.wording.result_call, (checkup.concept, checkup.heading)
            self._call(note, results, reason, heading, RESULT_DAYS)
        elif new:
            note.reason(chronic.reason_for(new[0]))
            chronic.write_onset(note, *new)
            self._history.tell(note, news)
            chronic.review(note, overdue[:2])
        elif (overdue or (followed and (news or is_recheck) and not illness)) and (
            not illness or self._happens(note, "review")
        ):
            rows = (overdue if is_recheck else followed)[:MOST_REVIEWED] or followed[:1]
            names = series([chronic.called(each) for each in rows])
            note.reason(life.library.wording.follow_up_of, condition=names)
            self._history.tell(note, news)
            chronic.review(note, rows)
            lingers = illness and life.library.illnesses[illness].days >= LINGERING_DAYS
            if illness and lingers and self._happens(note, "second_complaint"):
                self._illnesses.write(note, illness)
        elif illness:
            note.reason(life.library.illnesses[illness].reason)
            self._illnesses.write(note, illness)
            if note.age < GROWN_AGE:
                note.tell(life.library.wording.with_parent, "parent")
            self._history.tell(note, news)
            chronic.review(note, overdue[:2])
            if (call := life.library.illnesses[illness].call) and self._happens(note, "call"):
                reason, heading = life.library.wording.progress_call, (illness, life.name(illness))
                self._call(note, [call], reason, heading, PROGRESS_DAYS)
        else:
            # There is nothing that this visit could truthfully be for.
            life.record.visits.pop()
            life.record.state = before

    def _call(
        self, seen: Note, scripts: list[Script], reason: str, heading: tuple[str, str], days: range
    ) -> None:
        """`heading` is the concept and the name of the problem that the call is about."""
        wanted = seen.day + timedelta(seen.chance("call").choice(days))
        # A progress call is not put off, or the course that it says to finish would be over.
        day = self._life.calendar.office_day(wanted, within=len(days))
        if not (scripts and day):
            return
        note, (concept_id, name) = Note(self._life, day, is_call=True), heading
        note.open()
        note.reason(reason, condition=name)
        under = note.heading(concept_id, "call", name, course=scripts[0].course)
        for script in scripts:
            note.tell(script, "call")
            note.plan(script, under, "call")
