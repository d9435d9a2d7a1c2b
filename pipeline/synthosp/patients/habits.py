"""What the questions say of smoking, drinking and drug use, and the days on which that still holds."""

from dataclasses import dataclass
from datetime import date, timedelta

from synthosp.patients.timeline import Moment
from synthosp.schema.record import ChartItem, PatientRecord

# Each habit's trait, with the concept that an item must name for the trait to be believed.
_CONCEPTS = {"smoking": "smoking", "alcohol": "alcohol_use", "drugs": "illicit_drug_use"}
_DENIALS = ("never", "none")


@dataclass(frozen=True)
class Habit:
    name: str
    value: str
    item: ChartItem
    first: date
    last: date


def habits_of(record: PatientRecord, moments: list[Moment]) -> list[Habit]:
    """A habit holds from its visit on, unless a later question says that it changed at some time."""
    habits = []
    for name, concept_id in _CONCEPTS.items():
        telling = [each for each in moments if name in each.story.traits]
        for moment, following in zip(telling, [*telling[1:], None], strict=False):
            value, clinical = moment.story.stated(name) or "", moment.story.clinical
            items = [
                each
                for each in record.items
                if each.encounter_id == moment.encounter_id and each.origin == "source"
                if each.subject == "patient" and each.concept_id
                if concept_id in clinical.lineage(each.concept_id)
            ]
            if not items or any(each.is_affirmed == (value in _DENIALS) for each in items):
                continue
            last = date.max
            if following:
                is_same = following.story.stated(name) == value
                last = following.day if is_same else moment.day + timedelta(30)
            habits.append(Habit(name=name, value=value, item=items[0], first=moment.day, last=last))
    return habits
