"""Replace what a held-out chart drew from its questions' hashes: ids, names, dates and row order.

The text of each section stays as it is, so an answer earns the same on the full release.
"""

import random
import re
from collections.abc import Iterable
from dataclasses import fields, replace
from datetime import date, datetime, timedelta
from typing import Any, TypeVar

from synthosp.benchmark.environment.visible_chart import age_of
from synthosp.patients.people import People
from synthosp.patients.timeline import LAST_DAY
from synthosp.release.held_out_key import HeldOutKey
from synthosp.schema.chart import (
    Chart,
    Encounter,
    Fact,
    Instance,
    Order,
    Patient,
    Section,
    StateItem,
)
from synthosp.support.ids import seeded

Row = TypeVar("Row", Patient, Encounter, Section, Fact, StateItem, Order, Instance)
_CONCEPT_COLUMNS = ("concept_id", "meaning_id")
MOST_WEEKS_MOVED = 7 * 52
# A younger child's age may be stated in months or days.
YOUNGEST_WITH_NEW_BIRTHDAY = 6
ORDERED_AFTER, REPORTED_AFTER = timedelta(minutes=30), timedelta(minutes=90)
_PRINTED_DATES = ("%Y", "%m/%Y", "%Y-%m-%d")
_TIME_OF_YEAR = re.compile(
    r"\b(?:January|February|March|April|May|June|July|August|September|October|November|December"
    r"|(?i:winter|spring|summer|autumn|(?:the|this|last|late|early) fall))\b"
)
_ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")


def disguised(
    chart: Chart,
    instances: Iterable[Instance],
    key: HeldOutKey,
    people: People,
    *,
    dated: Iterable[date],
) -> tuple[Chart, list[Instance]]:
    """`dated` are the days that a note's lists may print, including those of rows not in `chart`."""
    chance = seeded(key.digest(f"disguise {chart.patient.patient_id}"))
    shift = _calendar_shift(chart, dated, chance)
    chart = _with_new_names(_with_new_birthday(_moved(chart, shift), chance), people, chance)
    return _with_new_ids(chart, key), [
        replace(
            _row_with_new_ids(each, key),
            inputs=_ISO_DATE.sub(lambda day: str(date.fromisoformat(day[0]) + shift), each.inputs),
        )
        for each in instances
    ]


def _calendar_shift(chart: Chart, dated: Iterable[date], chance: random.Random) -> timedelta:
    """Whole weeks, which keep the weekdays, and only as far as the dates in the text stay true."""
    text = "\n".join(each.text for each in chart.sections)
    visits = [each.start.date() for each in chart.encounters]
    days = sorted({chart.patient.birth_date, *visits, *dated})
    printed = [(day, form) for day in days for form in _PRINTED_DATES if day.strftime(form) in text]
    if _TIME_OF_YEAR.search(text):
        printed += [(day, "%m") for day in visits]
    shifts = (timedelta(weeks=n) for n in range(-MOST_WEEKS_MOVED, MOST_WEEKS_MOVED + 1))
    return chance.choice(
        [
            shift
            for shift in shifts
            if max(visits) + shift <= max(LAST_DAY, *visits)
            and all((day + shift).strftime(form) == day.strftime(form) for day, form in printed)
        ]
    )


def _moved(chart: Chart, shift: timedelta) -> Chart:
    """The minutes of a visit and of its orders were drawn from their ids, so they are rounded."""
    starts: dict[int, datetime] = {
        each.encounter_id: (each.start + shift).replace(minute=0) for each in chart.encounters
    }
    return replace(
        chart,
        patient=replace(chart.patient, birth_date=chart.patient.birth_date + shift),
        encounters=[replace(each, start=starts[each.encounter_id]) for each in chart.encounters],
        state=[
            replace(
                each, start=each.start and each.start + shift, stop=each.stop and each.stop + shift
            )
            for each in chart.state
        ],
        orders=[
            replace(
                each,
                start=starts[each.encounter_id] + ORDERED_AFTER,
                stop=starts[each.encounter_id] + REPORTED_AFTER,
            )
            for each in chart.orders
        ],
    )


def _with_new_birthday(chart: Chart, chance: random.Random) -> Chart:
    """The age in days was drawn from the question's hash. The age in years at each visit stays."""
    patient = chart.patient
    ages = [age_of(patient, each) for each in chart.encounters]
    if min(ages) < YOUNGEST_WITH_NEW_BIRTHDAY:
        return chart
    latest = max(
        patient.birth_date, min((e.start for e in chart.state if e.start), default=date.max)
    )
    others = (
        replace(patient, birth_date=patient.birth_date + timedelta(days))
        for days in range(-365, 366)
    )
    fitting = [
        other
        for other in others
        if other.birth_date <= latest and [age_of(other, each) for each in chart.encounters] == ages
    ]
    return replace(chart, patient=chance.choice(fitting))


def _with_new_names(chart: Chart, people: People, chance: random.Random) -> Chart:
    patient, roster = chart.patient, chance.getrandbits(64)
    departments = {each.attending: each.department for each in chart.encounters}
    staff = {name: people.clinician(own, roster, chance) for name, own in departments.items()}
    name = people.name(patient.sex, patient.birth_date.year, patient.race_ethnicity, chance)
    return replace(
        chart,
        patient=replace(patient, name=name),
        encounters=[replace(each, attending=staff[each.attending]) for each in chart.encounters],
        orders=[replace(e, ordering_provider=staff[e.ordering_provider]) for e in chart.orders],
    )


def _with_new_ids(chart: Chart, key: HeldOutKey) -> Chart:
    """Every column that is named as an id gets a new one, so that a new column cannot be missed."""
    return Chart(
        patient=_row_with_new_ids(chart.patient, key),
        encounters=[_row_with_new_ids(each, key) for each in chart.encounters],
        sections=[_row_with_new_ids(each, key) for each in chart.sections],
        facts=[_row_with_new_ids(each, key) for each in chart.facts],
        state=[_row_with_new_ids(each, key) for each in chart.state],
        orders=[_row_with_new_ids(each, key) for each in chart.orders],
    )


def _row_with_new_ids(row: Row, key: HeldOutKey) -> Row:
    changes: dict[str, Any] = {}
    for column in fields(row):
        value = getattr(row, column.name)
        if column.name.endswith("_ids"):
            changes[column.name] = tuple(map(key.published, value))
        elif column.name.endswith("_id") and column.name not in _CONCEPT_COLUMNS and value:
            changes[column.name] = key.published(value)
    return replace(row, **changes)
