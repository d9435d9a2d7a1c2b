"""Doses that change between visits: the steps of a taper or a titration, and a child's growth."""

import math
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from synthosp.patients.body import Body
from synthosp.patients.formulary import ADULT_YEARS, Formulary, measurable
from synthosp.patients.hospital import Hospital
from synthosp.schema.care import Step
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import PatientRecord
from synthosp.support.ids import text_id

# A dose is raised once the child weighs this many times what they did when it was set.
OUTGROWN = 1.25
WEIGHED_EVERY = timedelta(91)
# A course of this length, such as a year of prophylaxis, can be outgrown too.
LONG_COURSE = timedelta(180)
# The first step down for a drug that did harm, but cannot be stopped at once.
REDUCED_TO = 0.75
_AMOUNT = re.compile(r"([\d,.]+) ([A-Za-z]+)")


def amount_of(dose: str | None) -> tuple[float, str] | None:
    """The number and the unit of a plain dose such as `40 mg`."""
    found = _AMOUNT.fullmatch(dose or "")
    return (float(found[1].replace(",", "")), found[2]) if found else None


def dose_of(amount: float, unit: str) -> str:
    return f"{measurable(float(f'{amount:.2g}')):,.10g} {unit}"


def lowered(dose: str | None, *, step: str | None) -> str | None:
    """The multiple of `step` that is nearest to the reduced dose and below the old one, if any."""
    own, unit = amount_of(dose), amount_of(step)
    if not (own and unit) or own[1] != unit[1]:
        return None
    count = min(round(own[0] * REDUCED_TO / unit[0]), math.ceil(own[0] / unit[0]) - 1)
    return f"{count * unit[0]:,.10g} {own[1]}" if count > 0 else None


@dataclass
class _Schedule:
    row: StateItem
    steps: list[Step]
    visit: Visit


class Doses:
    """One patient's. A step's row is added only when its day comes, so a later visit can end it."""

    def __init__(self, record: PatientRecord, hospital: Hospital, body: Body) -> None:
        self._record, self._hospital, self._body = record, hospital, body
        self._schedules: list[_Schedule] = []

    def _place(self, row: StateItem) -> int | None:
        state = self._record.state
        return next((i for i, each in enumerate(state) if each.item_id == row.item_id), None)

    def is_scheduled(self, row: StateItem) -> bool:
        return any(each.row.item_id == row.item_id for each in self._schedules)

    def steps_after(self, row: StateItem) -> list[Step]:
        return next((e.steps for e in self._schedules if e.row.item_id == row.item_id), [])

    def schedule(self, row: StateItem, ends: date, steps: list[Step], visit: Visit) -> None:
        """The row's dose is taken until `ends`, and then each of the steps."""
        row = replace(row, stop=ends, stop_reason="replaced" if steps else "completed")
        self._record.state[self._place(row) or 0] = row
        self._schedules.append(_Schedule(row, list(steps), visit))

    def advance(self, day: date) -> None:
        """Begin every step that is due by this day."""
        for each in self._schedules:
            while each.steps and (start := each.row.stop) and start <= day:
                place = self._place(each.row)
                if place is None or self._record.state[place].stop != start:
                    each.steps.clear()
                    break
                step = each.steps.pop(0)
                reason = "replaced" if each.steps else "completed"
                each.row = replace(
                    self._successor(each.row, start, step.dose, step.frequency),
                    encounter_id=each.visit.encounter_id,
                    origin="plan",
                    stop=start + timedelta(step.days) if step.days else None,
                    stop_reason=reason if step.days else None,
                )
                self._record.state.append(each.row)

    def _successor(self, row: StateItem, day: date, dose: str, frequency: str | None) -> StateItem:
        return replace(
            row,
            item_id=text_id("i", row.item_id, day.isoformat()),
            start=day,
            dose=dose,
            frequency=frequency or row.frequency,
        )

    def _lasts(self, row: StateItem, day: date) -> bool:
        """Whether it is taken for good, or is a long course at one dose that goes on past the day."""
        if not row.stop:
            return True
        is_long = row.stop - (row.start or day) >= LONG_COURSE and row.stop - day >= WEIGHED_EVERY
        return is_long and row.stop_reason == "completed" and not self.is_scheduled(row)

    def grow(self, row: StateItem, day: date, visit: Visit | None = None) -> StateItem | None:
        """The row that takes the place of a lasting dose which the child has outgrown."""
        record, own = self._record, amount_of(row.dose)
        days = {each.encounter_id: each.start.date() for each in record.visits}
        since = max(row.start or date.min, days[row.encounter_id])
        if not own or since >= day or record.age_on(since) >= ADULT_YEARS:
            return None
        if not self._lasts(row, day):
            return None
        weight = self._body.weight_kg(day)
        growth = weight / self._body.weight_kg(since)
        usual = growth >= OUTGROWN and self._hospital.part(Formulary).prescribe(
            row.concept_id,
            day=day,
            age_years=record.age_on(day),
            weight_kg=weight,
            route=row.route,
            is_long_term=True,
        )
        new = amount_of(usual.dose) if usual else None
        if not (usual and new) or new[1] != own[1] or new[0] <= own[0]:
            return None
        # A disease's own dose, if far below the usual one, keeps its size for the weight.
        is_usual = new[0] <= 2 * own[0] * growth
        dose = usual.dose if is_usual else dose_of(own[0] * growth, own[1])
        is_same_use = ("PRN" in (usual.frequency or "")) == ("PRN" in (row.frequency or ""))
        is_same_use &= ("weekly" in (usual.frequency or "")) == ("weekly" in (row.frequency or ""))
        frequency = usual.frequency if is_usual and is_same_use else None
        grown = self._successor(row, day, dose or "", frequency)
        if visit:
            grown = replace(grown, encounter_id=visit.encounter_id, origin="plan")
        record.state[self._place(row) or 0] = replace(
            row,
            stop=day,
            stop_reason="replaced",
            stop_encounter_id=visit.encounter_id if visit else None,
        )
        record.state.append(grown)
        return grown

    def grow_until(self, last: date) -> None:
        """Between the chart's notes, whoever renews a child's prescription keeps it in step."""
        record = self._record
        days = {each.encounter_id: each.start.date() for each in record.visits}
        lasting = [
            e for e in record.state if e.kind == "medication" and self._lasts(e, e.start or last)
        ]
        for row in (each for each in lasting if each.origin in ("plan", "history")):
            named = (days[e.encounter_id] for e in record.items if e.state_id == row.item_id)
            day = max(row.start or date.min, days[row.encounter_id], *named)
            while (day := day + WEIGHED_EVERY) <= last and record.age_on(day) < ADULT_YEARS + 1:
                row = self.grow(row, day) or row
