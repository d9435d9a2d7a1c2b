"""Put one patient's cases on the calendar, with follow-up visits between them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from synthosp.nlp.amounts import YEAR
from synthosp.patients.dated_case import DatedCase
from synthosp.support.ids import integer_id, seeded

# A fixed day, so that no build depends on the clock.
LAST_DAY = date(2025, 9, 30)
YEARS_OF_LAST_VISITS = 7
FOLLOW_UP_SHARE = 0.4
BY_APPOINTMENT = ("outpatient", "follow_up", "telehealth", "procedure")
_SATURDAY = 5


@dataclass(frozen=True)
class Moment:
    """A visit's place in time. A follow-up has the story of the visit that it tracks."""

    encounter_id: int
    start: datetime
    story: DatedCase
    follows: "Moment | None" = None

    @property
    def day(self) -> date:
        return self.start.date()

    @property
    def setting(self) -> str:
        return "follow_up" if self.follows else self.story.setting


def schedule(
    patient_id: int, stories: list[DatedCase], *, follow_ups: bool
) -> tuple[date, list[Moment]]:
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
    for story, after in zip(stories, [*stories[1:], None], strict=True):
        encounter_id = integer_id("encounter", patient_id, story.question_id)
        is_booked = story.setting in BY_APPOINTMENT
        start = _start(encounter_id, birth + timedelta(story.day), is_booked, story.can_move)
        if (hour := story.stated("hour") if story.hour is None else story.hour) is not None:
            start = start.replace(hour=int(hour))
        moments.append(Moment(encounter_id, start, story))
        if follow_ups and (days := _days_to_follow_up(encounter_id, story, after)):
            follow_up_id = integer_id("follow-up", encounter_id)
            start = _start(follow_up_id, start.date() + timedelta(days), True, True)
            moments.append(Moment(follow_up_id, start, story, moments[-1]))
    return birth, moments


def _start(encounter_id: int, day: date, is_booked: bool, can_move: bool) -> datetime:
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


def _has_plain_course(story: DatedCase) -> bool:
    """Whether "better" or "stable" can be said of it without inventing an outcome."""
    clinical, about = story.clinical, story.clinical.about(story.diagnosis)
    is_grave = (
        story.dies or story.grave or "gravely_ill" in story.traits or about["disposition"] == "icu"
    )
    is_open = (
        story.is_pregnant
        or story.leaves
        or (story.problem_days is None and about["rarity"] == "rare")
    )
    is_no_illness = (clinical.code(story.diagnosis) or "Z")[0] in "ZR" or about["nonspecific"]
    return not (is_grave or is_open or is_no_illness or story.day < YEAR / 4)


def _days_to_follow_up(encounter_id: int, story: DatedCase, after: DatedCase | None) -> int | None:
    chance = seeded("follow-up", encounter_id)
    if not _has_plain_course(story) or chance.random() > FOLLOW_UP_SHARE:
        return None
    days = (
        story.problem_days + chance.randint(3, 21)
        if story.problem_days
        else chance.randint(42, 120)
    )
    room = after.day - after.lookback * 1.05 - story.day - 21 if after else 200
    # Nor can it come after something that the next visit tells of, and it would have to.
    told = (after.history | after.procedures).values() if after else ()
    room = min(
        [
            room,
            *(each.since - story.day - 3 for each in told if each.since and each.since > story.day),
        ]
    )
    return days if days <= min(room, 200) else None
