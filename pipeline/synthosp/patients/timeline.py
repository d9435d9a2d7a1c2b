"""Put one patient's cases on the calendar."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from synthosp.nlp.amounts import YEAR
from synthosp.patients.dated_case import DatedCase
from synthosp.support.ids import integer_id, seeded

# A fixed day, so that no build depends on the clock.
LAST_DAY = date(2025, 9, 30)
YEARS_OF_LAST_VISITS = 7
BY_APPOINTMENT = ("outpatient", "follow_up", "telehealth", "procedure")
_SATURDAY = 5


@dataclass(frozen=True)
class Moment:
    """A source visit's place in time."""

    encounter_id: int
    start: datetime
    story: DatedCase

    @property
    def day(self) -> date:
        return self.start.date()


def schedule(patient_id: int, stories: list[DatedCase]) -> tuple[date, list[Moment]]:
    """The birth date, and the visits in order."""
    stories = sorted(stories, key=lambda story: story.day)
    latest = LAST_DAY - timedelta(
        seeded("calendar", patient_id).randrange(round(YEARS_OF_LAST_VISITS * YEAR))
    )
    for story in stories:
        if month := story.stated("season"):
            day = latest - timedelta(stories[-1].day - story.day)
            latest -= timedelta((day - date(day.year, int(month), 18)).days % 365)
    births = [latest - timedelta(stories[-1].day + shift) for shift in range(7)]
    booked = [story for story in stories if story.setting in BY_APPOINTMENT and not story.can_move]
    birth = min(
        births,
        key=lambda born: sum((born + timedelta(s.day)).weekday() >= _SATURDAY for s in booked),
    )
    moments = []
    for story in stories:
        encounter_id = integer_id("encounter", patient_id, story.question_id)
        is_booked = story.setting in BY_APPOINTMENT
        start = start_on(encounter_id, birth + timedelta(story.day), is_booked, story.can_move)
        if (hour := story.stated("hour") if story.hour is None else story.hour) is not None:
            start = start.replace(hour=int(hour))
        moments.append(Moment(encounter_id, start, story))
    return birth, moments


def start_on(encounter_id: int, day: date, is_booked: bool, can_move: bool) -> datetime:
    """A booked visit is in office hours, and on a weekday if it can move."""
    chance = seeded("time", encounter_id)
    if not is_booked:
        return datetime.combine(
            day, time(round(chance.triangular(0, 23, 15)), chance.randrange(60))
        )
    if can_move and day.weekday() >= _SATURDAY:
        day += timedelta(-1 if day.weekday() == _SATURDAY else 1)
    return datetime.combine(
        day, time(chance.choice((8, 9, 10, 11, 13, 14, 15, 16)), 10 * chance.randrange(6))
    )
