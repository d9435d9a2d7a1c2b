"""The days of a patient's life on which a routine visit may take place."""

from collections.abc import Iterator
from datetime import date, timedelta

from synthosp.nlp.amounts import YEAR
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.dated_case import TERM_DAYS, DatedCase
from synthosp.patients.routine.library import Background
from synthosp.patients.timeline import Moment
from synthosp.schema.record import ChartItem, PatientRecord

LAST_NOTE_DAY = date(2025, 12, 31)
DAYS_BEFORE_FIRST, DAYS_AFTER_LAST = 3 * 365, 2 * 365
FIRST_VISIT_AGE_DAYS = 45
# Notes this soon after a source visit are one episode, which no routine visit interrupts.
EPISODE_DAYS = 100
RECOVERY_DAYS = {"admitted": 60, "icu": 180, "transferred": 180}
# A question with one of these traits tells of the life and care before it, or of the lack of care.
_NO_CARE_BEFORE = (
    "newcomer", "care_so_far", "untreated", "unnamed_diagnosis", "origin", "lifelong_manner",
)  # fmt: skip
# How long the notes after an event would speak of it, and how far back "recurrent" reaches.
REMEMBERED = timedelta(2 * YEAR)
# The youngest age at which a first birth is supposed, and the years between births.
FIRST_BIRTH_AGE, YEARS_A_BIRTH = 19, 1.5
_HAPPENINGS = ("symptom", "exam_finding", "condition", "procedure", "event")
_HOLIDAYS = ((1, 1), (7, 4), (12, 24), (12, 25))
# Memorial Day, Labor Day and Thanksgiving: the month, the weekday and the earliest day.
_MOVING_HOLIDAYS = ((5, 0, 25), (9, 0, 1), (11, 3, 22))
_SATURDAY = 5
Span = tuple[date, date]


class Calendar:
    def __init__(self, record: PatientRecord, moments: list[Moment], known: Background) -> None:
        self._known = known
        self._birth = birth = record.patient.birth_date
        self.first = max(
            birth + timedelta(FIRST_VISIT_AGE_DAYS), moments[0].day - timedelta(DAYS_BEFORE_FIRST)
        )
        self.last = min(LAST_NOTE_DAY, moments[-1].day + timedelta(DAYS_AFTER_LAST))
        self._closed: list[Span] = []
        for index, moment in enumerate(moments):
            previous = moments[index - 1].day if index else birth
            self._closed += self._story_of(moment, previous)
            self._closed += self._untold_past(moment, previous)
        self._listed = {each.concept_id for each in record.state if each.kind != "procedure"}
        days = {each.encounter_id: each.day for each in moments}
        for item in record.items:
            if item.origin == "source" and item.is_affirmed and item.encounter_id in days:
                self._closed += self._event_of(item, days[item.encounter_id])
        for visit in record.visits:
            day = visit.start.date()
            began = days.get(visit.follows_encounter_id or 0, day)
            first = began if (day - began).days < EPISODE_DAYS else day - timedelta(14)
            rest = RECOVERY_DAYS.get(visit.disposition or "", 14)
            self.close(first, date.max if visit.disposition == "died" else day + timedelta(rest))

    def _event_of(self, item: ChartItem, told_on: date) -> Iterator[Span]:
        """The time around a birth, an illness, an operation or an injury that a question dates."""
        if item.days_ago is None or item.days_ago > (told_on - self._birth).days:
            return
        day, words = told_on - timedelta(item.days_ago), f" {item.phrase.lower()}"
        if any(f" {each}" in words for each in self._known.birth_words):
            yield day - timedelta(TERM_DAYS + 90), day + timedelta(120)
        elif item.kind in _HAPPENINGS and item.event != "journey":
            # The notes that follow can speak only of what their lists hold.
            is_listed = item.concept_id in self._listed or item.is_repeat
            until = day + timedelta(60) if is_listed else min(day + REMEMBERED, told_on)
            if not is_listed or item.kind in ("event", "procedure"):
                yield day - timedelta(30), until

    def _untold_past(self, moment: Moment, previous: date) -> Iterator[Span]:
        """The time in which a question puts something that no routine note could tell."""
        story, day, quantities = moment.story, moment.day, moment.story.quantities
        if "long_story" in story.traits:
            is_inborn = story.clinical.about(story.diagnosis)["course"] == "congenital"
            yield self._birth if is_inborn else day - REMEMBERED, day
        if ago := quantities.get("loose_date_days"):
            yield day - timedelta(ago + 30), min(day - timedelta(ago) + REMEMBERED, day)
        if pregnancy := story.last_pregnancy:
            first, last = (self._birth + timedelta(each) for each in pregnancy)
            yield first - timedelta(30), day if last > self.first else last
        now = story.is_pregnant or "postpartum" in quantities
        births = max(quantities.get("gravida", 0) - now, quantities.get("para", 0))
        all_born_by = self._birth + timedelta((FIRST_BIRTH_AGE + YEARS_A_BIRTH * births) * YEAR)
        if births and all_born_by > self.first:
            yield self._birth + timedelta(15 * YEAR), day
        operations = (each for each, dated in story.procedures.items() if dated.since is None)
        if previous != self._birth and any("delivery" in each for each in operations):
            yield previous, day

    def _story_of(self, moment: Moment, previous: date) -> Iterator[Span]:
        story, day, clinical = moment.story, moment.day, moment.story.clinical
        margin = min(90 if story.problem_days is None else 30, 10 + story.day / 10)
        yield day - timedelta(1.1 * story.lookback + margin), day + timedelta(story.aftermath)
        is_away = story.stated("home") not in (None, "independent")
        if (
            story.dies
            or story.is_terminal
            or story.grave
            or is_away
            or "gravely_ill" in story.traits
        ):
            yield day, date.max
        if story.problem_days is None and self._is_serious(story.diagnosis, clinical):
            yield day - timedelta(story.lookback + YEAR), date.max
        if any(self._is_serious(each, clinical) for each in story.history | story.procedures):
            yield previous, date.max
        if story.lasting_signs and clinical.about(story.diagnosis)["course"] == "congenital":
            # An earlier check-up would have found them.
            yield self._birth, day
        if clinical.about(story.diagnosis)["life_changing"] and story.problem_days is None:
            yield day - timedelta(story.lookback + YEAR), day
        if is_away or _hides_its_past(story):
            yield previous, day
        if not story.traits.keys().isdisjoint(_NO_CARE_BEFORE):
            yield self._birth, day
        for concept_id, dated in (story.history | story.procedures).items():
            about = clinical.about(concept_id)
            since = previous if dated.since is None else self._birth + timedelta(dated.since)
            if about.get("life_changing") or clinical.is_cancer(concept_id):
                # Nothing says how its treatment went, unless that was long ago.
                is_over = dated.since is not None and not about.get("life_changing")
                is_over = is_over or clinical.is_minor_cancer(concept_id)
                yield since - timedelta(180), since + timedelta(3 * YEAR) if is_over else date.max
            elif dated.since is not None and not about.get("background"):
                yield since - timedelta(30), since + timedelta(90)

    def _is_serious(self, concept_id: str, clinical: ClinicalGraph) -> bool:
        """Whether a routine visit could not pass it over."""
        about = clinical.about(concept_id)
        return not clinical.lineage(concept_id).isdisjoint(self._known.serious) or (
            about["kind"] == "diagnosis"
            and clinical.is_lasting(concept_id)
            and not (about["background"] or about["quiet"])
            and (about["rarity"] == "rare" or about["disposition"] != "home")
        )

    def close(self, first: date, last: date) -> None:
        self._closed.append((first, last))

    def is_free(self, day: date, days_after: int = 0) -> bool:
        end = day + timedelta(days_after)
        return self.first <= day <= self.last and not any(
            first <= end and day <= last for first, last in self._closed
        )

    def office_day(self, day: date, within: int = 4) -> date | None:
        """The first free working day from this one on."""
        days = (day + timedelta(each) for each in range(within))
        return next((each for each in days if _is_working_day(each) and self.is_free(each)), None)

    def free_spans(self) -> list[Span]:
        spans, day = [], self.first
        for first, last in sorted(self._closed):
            if day < min(first, self.last):
                spans.append((day, min(first - timedelta(1), self.last)))
            day = max(day, min(last, self.last) + timedelta(1))
        return [*spans, (day, self.last)] if day < self.last else spans


def _hides_its_past(story: DatedCase) -> bool:
    """Whether a truthful note from before the visit would have to give its diagnosis away."""
    clinical, about = story.clinical, story.clinical.about(story.diagnosis)
    is_of_childhood = about["course"] == "congenital" or story.day < 18 * YEAR
    known = (each for each in story.history if clinical.is_lasting(each))
    return (
        story.is_old
        or any(clinical.are_kin(each, story.diagnosis) for each in known)
        or any(clinical.about(each)["course"] == "congenital" for each in story.leaves)
        or (about["life_changing"] and about["course"] != "acute" and is_of_childhood)
        or story.stated("cover") == "Self-pay"
        or (story.stated("vaccines") == "missed" and story.day < 18 * YEAR)
    )


def working_day(day: date) -> date:
    """The first working day from this one on."""
    return day if _is_working_day(day) else working_day(day + timedelta(1))


def _is_working_day(day: date) -> bool:
    is_holiday = (day.month, day.day) in _HOLIDAYS or any(
        (day.month, day.weekday()) == (month, weekday) and first <= day.day < first + 7
        for month, weekday, first in _MOVING_HOLIDAYS
    )
    return day.weekday() < _SATURDAY and not is_holiday
