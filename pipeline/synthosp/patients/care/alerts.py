"""Alerts: the states and findings that need care whatever the diagnosis, and which of them hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, Self

from pydantic import PositiveInt, model_validator

from synthosp.patients.care.measurements import DERIVED, is_recent
from synthosp.patients.care.presentation import Presentation
from synthosp.patients.care.references import Reference, check_ids, ids_of, without_codes
from synthosp.patients.hospital import Hospital
from synthosp.schema.care import CarePlan
from synthosp.schema.packs import AgeRange, Phrases, Strict
from synthosp.schema.record import ChartItem
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import YamlFile

# A finding that has lasted longer than this is no emergency in itself.
ACUTE_DAYS = 45
_FILES = ("alerts.yaml", "red_flags.yaml")


class Trigger(Strict):
    """One way in which an alert comes about. docs/alerts.md explains each field."""

    lab: str | None = None
    critical: bool = False
    has: Phrases = ()
    known: Phrases = ()
    words: Phrases = ()
    event: str | None = None
    intent: str | None = None
    below: float | None = None
    above: float | None = None
    within_days: float | None = None
    lasting: bool = False
    past: bool = False
    examined: bool = False
    imaged: bool = False
    where: Phrases = ()
    unsampled: bool = False
    not_words: Phrases = ()
    age: AgeRange = (0, 200)
    emergency: bool = False
    score: int = 0
    unmeasured: str | None = None
    needs: tuple[Phrases, ...] = ()
    unless: Phrases = ()
    name: str | None = None
    lists: str | None = None

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        signs = (self.lab, self.critical, self.has, self.known, self.words, self.event, self.intent)
        if sum(map(bool, signs)) != 1:
            raise ValueError("needs one of lab, critical, has, known, words, event and intent")
        if bool(self.lab) != (self.below is not None or self.above is not None):
            raise ValueError("lab needs below or above, and they need lab")
        return self


class Alert(Strict):
    """docs/alerts.md explains each field."""

    name: str
    when: tuple[Trigger, ...]
    not_for: Phrases = ()
    only_for: Phrases = ()
    part_of: Phrases = ()
    merges: Literal["always", "in_grave_illness"] | None = None
    yields_to: Phrases = ()
    if_typical: Literal["drop", "merge"] | None = None
    covers: Phrases = ()
    only: Literal["admitted", "home"] | None = None
    last_resort: bool = False
    psychiatric: bool = False
    resumes: bool = False
    continues: Phrases = ()
    recheck: PositiveInt | None = None
    plan: CarePlan

    @model_validator(mode="after")
    def _follows_the_level(self) -> Self:
        if self.only and self.plan.disposition:
            raise ValueError("an alert with 'only' follows the disposition, and cannot set one")
        return self


@dataclass(frozen=True)
class RaisedAlert:
    alert: Alert
    name: str
    shown: list[ChartItem]
    # Whether it is treated under the heading of the diagnosis.
    is_part: bool
    # The disease that it puts on the problem list, or that its tests are to look for.
    lists: str | None = None
    suspected: str | None = None
    # Who already follows it, if the patient came with it.
    specialist: str | None = None


def first_steps(name: str, plan: CarePlan, shown: list[ChartItem], **columns: Any) -> RaisedAlert:
    """A problem that is worked out from the record, and is in no file of alerts."""
    alert = Alert.model_construct(name=name, when=(), plan=plan)
    return RaisedAlert(alert=alert, name=name, shown=shown, is_part=False, **columns)


class Alerts:
    def __init__(self, hospital: Hospital) -> None:
        files = [YamlFile(hospital.workspace.file("ontologies/care/general", e)) for e in _FILES]
        parsed = [(file, file.parse(dict[str, Alert])) for file in files]
        self.by_id = {key: alert for _, alerts in parsed for key, alert in alerts.items()}
        for file, alerts in parsed:
            references = (each for key in alerts for each in _references(key, alerts[key]))
            check_ids(file, references, hospital.ontology.entries, DERIVED)
            for key, alert in alerts.items():
                if self.by_id[key] is not alert:
                    raise SynthospError(file.fault([key], f"also defined in {_FILES[-1]}"))
                if unknown := [each for each in alert.covers if each not in self.by_id]:
                    cause = f"no alert has the id '{unknown[0]}'"
                    raise SynthospError(file.fault([key, "covers"], cause))

    def raised(self, patient: Presentation) -> list[RaisedAlert]:
        """Each alert that holds, unless a graver one stands for it."""
        found = {k: each for k, alert in self.by_id.items() if (each := _raise(alert, patient))}
        covered = {key for each in found.values() for key in each.alert.covers}
        return [each for key, each in found.items() if key not in covered]


def _raise(alert: Alert, patient: Presentation) -> RaisedAlert | None:
    if alert.only_for and not patient.is_diagnosed_with(alert.only_for):
        return None
    for trigger in alert.when:
        shown = shown_by(trigger, patient)
        if shown is None:
            continue
        if patient.is_diagnosed_with(alert.not_for):
            return None
        is_diagnosis = any(
            patient.story.diagnosis in (each.concept_id, each.meaning_id) for each in shown
        )
        is_diagnosis |= not trigger.name and patient.is_diagnosed_with(trigger.has + trigger.known)
        is_typical = is_diagnosis or (bool(shown) and all(map(patient.is_typical, shown)))
        if is_typical and alert.if_typical == "drop":
            continue
        is_part = is_diagnosis or (is_typical and alert.if_typical == "merge")
        return RaisedAlert(
            alert=alert,
            name=trigger.name or alert.name,
            shown=shown,
            lists=trigger.lists,
            is_part=is_part or patient.is_diagnosed_with(alert.part_of),
        )
    return None


def shown_by(trigger: Trigger, patient: Presentation) -> list[ChartItem] | None:
    """The items that show it, or None if it does not hold."""
    named, values = trigger.has or trigger.known, patient.measurements
    if (
        (named and not trigger.past and not patient.has(named))
        or not trigger.age[0] <= patient.age < trigger.age[1]
        or (trigger.emergency and not patient.is_in_hospital)
        or (trigger.unmeasured and values.of(trigger.unmeasured))
        or (trigger.unsampled and patient.has_tissue)
        or values.warning_score < trigger.score
        or patient.has(trigger.unless)
        or not all(map(patient.has, trigger.needs))
    ):
        return None
    if trigger.known:
        origins = patient.origins(trigger.known)
        # A drug that is started today is no part of what the patient came with.
        is_new = any(each.section == "plan" and each in patient.items for each in origins)
        return None if is_new else origins
    if trigger.critical:
        return list(values.critical()) or None
    if trigger.lab:
        beyond = (
            list(each.items)
            for each in values.of(trigger.lab)
            if trigger.below is None or each.amount < trigger.below
            if trigger.above is None or each.amount > trigger.above
        )
        return next(beyond, None)
    items = patient.affirmed if trigger.past else patient.now
    told = [each for each in items if not trigger.has and _tells(each, trigger)]
    items = patient.naming(trigger.has, items) if trigger.has else told
    shown = [each for each in items if _counts(each, trigger, patient)]
    # The diagnosis of a fracture does not show that it is an open one.
    is_diagnosis = not trigger.where and patient.is_diagnosed_with(trigger.has)
    return shown if shown or is_diagnosis else None


def _tells(item: ChartItem, trigger: Trigger) -> bool:
    if trigger.words:
        return any(words in item.phrase.lower() for words in trigger.words)
    return item.event == trigger.event if trigger.event else item.intent == trigger.intent


def _counts(item: ChartItem, trigger: Trigger, patient: Presentation) -> bool:
    is_found = patient.is_examined(item)
    if any(words in item.phrase.lower() for words in trigger.not_words):
        return False
    if (trigger.examined and not is_found) or (trigger.imaged and item.section != "imaging"):
        return False
    if trigger.where and not patient.is_at(item, trigger.where):
        return False
    if trigger.within_days is not None:
        return item.days_ago is not None and item.days_ago <= trigger.within_days
    if trigger.lasting or is_found:
        return True
    return (item.days_ago or 0) <= ACUTE_DAYS if trigger.has else is_recent(item)


def trigger_references(key: str, triggers: tuple[Trigger, ...]) -> Iterator[Reference]:
    for place, each in enumerate(triggers):
        names = [*each.has, *each.known, *each.unless, *(n for group in each.needs for n in group)]
        yield (key, "when", place), [*names, *filter(None, (each.lab, each.unmeasured, each.lists))]


def _references(key: str, alert: Alert) -> Iterator[Reference]:
    yield from trigger_references(key, alert.when)
    yield (key, "not_for"), without_codes(alert.not_for)
    yield (key, "part_of"), without_codes(alert.part_of)
    yield (key, "only_for"), without_codes(alert.only_for)
    yield (key, "yields_to"), alert.yields_to
    yield (key, "continues"), alert.continues
    yield (key, "plan", "avoid"), alert.plan.avoid
    for field, place, line in alert.plan.lines():
        yield (key, "plan", field, place), ids_of(line, is_test=field in ("tests", "monitor"))
