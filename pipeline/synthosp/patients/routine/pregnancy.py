"""Prenatal care and the visit after the birth, for a question's pregnancy or one that is drawn."""

from datetime import date, timedelta

from synthosp.patients.care.words import listed
from synthosp.patients.dated_case import PUERPERIUM_DAYS, TERM_DAYS
from synthosp.patients.pregnancies import SourcePregnancy, source_pregnancies
from synthosp.patients.routine.calendar import LAST_NOTE_DAY, working_day
from synthosp.patients.routine.library import Script
from synthosp.patients.routine.life import Life
from synthosp.patients.routine.note import Note
from synthosp.schema.chart import StateItem
from synthosp.schema.record import ChartItem

POSTPARTUM_VISIT = timedelta(weeks=6)
# No prenatal visit is booked this close to another note.
APART = timedelta(9)


def follow_source_pregnancies(life: Life) -> None:
    """Write the visits that the source visit's own care leaves out. They descend from its diagnosis."""
    scripts = life.library.pregnancy
    for each in source_pregnancies(life.record, life.moments, life.hospital):
        ordered: list[ChartItem] = []
        for script in scripts.told_visits:
            day = each.began + timedelta(weeks=script.weeks)
            if day < each.ends - timedelta(4) and (note := _follow(life, each, day)):
                # With no week to count from, a visit cannot give the week or a size that tells it.
                words = _weeks(each.began, note.day) if each.is_dated else ""
                note.reason(script.reason, weeks=words)
                _review(note, ordered)
                _write(note, script, scripts.heading, "pregnancy")
                ordered = [e for e in life.record.items_of(note.visit) if e.kind == "order"]
        if not each.has_outcome and (note := _follow(life, each, each.ends + POSTPARTUM_VISIT, 21)):
            _write_postpartum(note, scripts.told_postpartum, each.ends)


def _review(note: Note, orders: list[ChartItem]) -> None:
    """No result is given, since the question's disease may be what the test looks for."""
    if orders:
        note.words["tests"] = listed(each.phrase for each in orders)
        note.narrate(note.life.library.pregnancy.results_reviewed, "prenatal")


def _follow(life: Life, pregnancy: SourcePregnancy, day: date, within: int = 1) -> Note | None:
    """Open a note on the first day from this one that no other note or hospital stay is near."""
    record, moment = life.record, pregnancy.moment
    later = (e.day - timedelta(e.story.lookback) for e in life.moments if e.day > moment.day)
    last = min([LAST_NOTE_DAY, record.patient.death_date or date.max, *later])
    own = [each for each in record.visits if each.follows_encounter_id == moment.encounter_id]
    home = (each.start.date() for each in own if each.note_type == "discharge_summary")
    first = min(home, default=moment.day)
    for each in (working_day(day + timedelta(n)) for n in range(within)):
        if first < each < last and all(abs(e.start.date() - each) >= APART for e in record.visits):
            department = life.library.pregnancy.department
            note = Note(life, each, department=department, follows=pregnancy.diagnosis)
            note.open()
            return note
    return None


def add_pregnancy(life: Life) -> None:
    """Draw one after the last source visit, so that no count of births is upset.

    Call it before any routine visit is booked.
    """
    pregnancy, chance, calendar = life.library.pregnancy, life.chance("pregnancy"), life.calendar
    last = life.moments[-1]
    began = last.day + timedelta(round(last.story.aftermath) + chance.randrange(120, 330))
    lasting = [each for each in life.record.state if each.is_active(began)]
    if (
        chance.random() >= pregnancy.share
        or last.story.is_pregnant
        or last.story.last_pregnancy
        or "postpartum" in last.story.quantities
        or not life.limits.fits(pregnancy, began, life.limits.evidence)
        or not calendar.is_free(began, TERM_DAYS + PUERPERIUM_DAYS)
        or began + timedelta(TERM_DAYS + PUERPERIUM_DAYS) > LAST_NOTE_DAY
        or any(each.kind == "medication" or _needs_more_care(life, each) for each in lasting)
    ):
        return
    row, due = None, began + timedelta(TERM_DAYS)
    born = due - timedelta(chance.randrange(6))
    for script in pregnancy.visits:
        day = working_day(began + timedelta(weeks=script.weeks))
        note = Note(life, day, department=pregnancy.department)
        note.open()
        row = row or life.add_state(
            "problem",
            pregnancy.concept,
            note.visit.encounter_id,
            "routine",
            start=day,
            stop=born,
            stop_reason="resolved",
        )
        note.reason(script.reason, weeks=_weeks(began, day), due=f"{due:%B} {due.day}")
        weight = life.body.weight_kg(day) + script.gain_kg
        note.measure({"weight": f"{weight:.1f}-{weight:.1f}"})
        _write(note, script, pregnancy.heading, pregnancy.concept, row.item_id)
    note = Note(life, working_day(born + POSTPARTUM_VISIT), department=pregnancy.department)
    note.open()
    _write_postpartum(note, pregnancy.postpartum, born)
    calendar.close(began - timedelta(30), note.day + timedelta(60))


def _weeks(began: date, day: date) -> str:
    return " at {}w{}d".format(*divmod((day - began).days, 7))


def _write(
    note: Note, script: Script, heading: str, concept_id: str, state_id: str | None = None
) -> None:
    note.tell(script, "prenatal")
    note.plan(script, note.heading(concept_id, "prenatal", heading, state_id=state_id), "prenatal")
    note.close()


def _write_postpartum(note: Note, script: Script, born: date) -> None:
    note.reason(script.reason, weeks=str((note.day - born).days // 7))
    _write(note, script, note.life.library.pregnancy.postpartum_heading, "postpartum")


def _needs_more_care(life: Life, row: StateItem) -> bool:
    return row.kind == "problem" and row.concept_id not in life.library.pregnancy.harmless
