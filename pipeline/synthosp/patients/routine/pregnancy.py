"""An uncomplicated pregnancy, after the last source visit so that no count of births is upset."""

from datetime import timedelta

from synthosp.patients.dated_case import PUERPERIUM_DAYS, TERM_DAYS
from synthosp.patients.routine.life import Life
from synthosp.patients.routine.note import Note
from synthosp.schema.chart import StateItem


def add_pregnancy(life: Life) -> None:
    """Call it before any visit is booked. It closes the rest of the calendar."""
    pregnancy, chance, calendar = life.library.pregnancy, life.chance("pregnancy"), life.calendar
    last = life.moments[-1]
    began = last.day + timedelta(round(last.story.aftermath) + chance.randrange(120, 330))
    days = [calendar.office_day(began + timedelta(weeks=e.weeks)) for e in pregnancy.visits]
    lasting = [each for each in life.record.state if each.is_active(began)]
    if (
        chance.random() >= pregnancy.share
        or not life.limits.fits(pregnancy, began, life.limits.evidence)
        or not days[0]
        or not calendar.is_free(began, TERM_DAYS + PUERPERIUM_DAYS)
        or any(each.kind == "medication" or _needs_more_care(life, each) for each in lasting)
    ):
        return
    row, due = None, began + timedelta(TERM_DAYS)
    for day, script in zip(days, pregnancy.visits, strict=True):
        if not day:
            break
        note = Note(life, day, department=pregnancy.department)
        note.open()
        row = row or life.add_state(
            "problem",
            pregnancy.concept,
            note.visit.encounter_id,
            "routine",
            start=day,
            stop=due,
            stop_reason="resolved",
        )
        weeks, extra = divmod((day - began).days, 7)
        note.reason(script.reason, weeks=f"{weeks}w{extra}d", due=due.isoformat())
        note.tell(script, "prenatal")
        note.plan(
            script, note.heading(pregnancy.concept, "prenatal", state_id=row.item_id), "prenatal"
        )
        note.close()
    calendar.close(began - timedelta(30), calendar.last)


def _needs_more_care(life: Life, row: StateItem) -> bool:
    return row.kind == "problem" and row.concept_id not in life.library.pregnancy.harmless
