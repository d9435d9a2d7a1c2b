"""What is known of a patient at a source visit, as the care plans ask about it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from synthosp.nlp.units import to_own_unit
from synthosp.patients.care.library import Alert, CareLibrary, Trigger
from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.care import Line
from synthosp.schema.chart import RESULTS
from synthosp.schema.packs import Lab
from synthosp.schema.record import ChartItem, PatientRecord

_BACKGROUND = ("pmh", "psh", "family_history")
_IN_HOSPITAL = ("ed", "inpatient", "icu")
# An event or a result from longer ago than this does not describe the patient now.
_RECENT_DAYS = 3
# A finding that has lasted longer than this is no emergency in itself.
_ACUTE_DAYS = 45
_VIABLE_WEEKS = 20
_REPEAT = re.compile(r"\b(?:every|again|after|daily|serial)\b")


class Presentation:
    def __init__(self, record: PatientRecord, moment: Moment, hospital: Hospital) -> None:
        self._clinical, self._ontology = hospital.clinical, hospital.ontology
        self._library = hospital.part(CareLibrary)
        self.story, self.age = moment.story, record.age_on(moment.day)
        self.items = [each for each in record.items if each.encounter_id == moment.encounter_id]
        self.now = [
            each
            for each in self.items
            if each.is_affirmed and each.time == "current" and each.course != "resolved"
            if each.section not in _BACKGROUND
        ]
        groups = {
            "infant": self.age < 1,
            "child": self.age < 18,
            "adult": self.age >= 18,
            "elderly": self.age >= 65,
            "female": self.story.sex == "F",
            "male": self.story.sex == "M",
            "pregnant": self.story.is_pregnant,
            "late_pregnancy": self.story.quantities.get("gestation_weeks", 0) >= _VIABLE_WEEKS,
        }
        carried = (
            each.concept_id
            for each in record.state
            if each.kind != "allergy" and each.is_active(moment.day)
        )
        # Every concept and group that a line's `if` or `unless` may name, and that holds.
        self.facts = (
            self._clinical.closure([*carried, *(c for each in self.now for c in _concepts(each))])
            | self.story.conditions
            | {name for name, holds in groups.items() if holds}
        )
        if not self.story.is_pregnant:
            # A newborn's story tells of the mother's pregnancy.
            self.facts -= {"pregnancy"}

    def has(self, names: Iterable[str]) -> bool:
        return not self.facts.isdisjoint(names)

    @property
    def is_ventilated(self) -> bool:
        told = self.naming(self._library.rules.ventilation, self.now)
        return self.story.setting in _IN_HOSPITAL and bool(told)

    def applies(self, line: Line) -> bool:
        return (not line.only_if or self.has(line.only_if)) and not self.has(line.unless)

    def naming(self, concepts: Iterable[str], items: list[ChartItem]) -> list[ChartItem]:
        wanted = frozenset(concepts)
        return [e for e in items if not self._clinical.closure(_concepts(e)).isdisjoint(wanted)]

    @cached_property
    def _values(self) -> dict[str, tuple[float, list[ChartItem]]]:
        """The first recent value of each lab, in the lab's own unit."""
        values: dict[str, tuple[float, list[ChartItem]]] = {}
        for item in self.now:
            lab = self._ontology.entries.get(item.concept_id or "")
            if item.value is None or not isinstance(lab, Lab) or not _is_recent(item):
                continue
            value = to_own_unit(lab, item.value, item.unit or lab.unit)
            # A number with no unit is trusted only where its flag says that it is abnormal.
            if value is not None and (item.unit or item.flag in ("high", "low") or lab.unit == "1"):
                values.setdefault(str(item.concept_id), (value, [item]))
        pulse, pressure = values.get("heart_rate"), values.get("systolic_blood_pressure")
        if pulse and pressure and 0 < pressure[0] < 110:
            values["shock_index"] = (pulse[0] / pressure[0], pressure[1] + pulse[1])
        return values

    def alerts(self) -> Iterator[tuple[Alert, list[ChartItem]]]:
        """Each alert that holds, with the items that show it."""
        found = {
            key: shown
            for key, alert in self._library.alerts.items()
            if (shown := next((s for t in alert.when if (s := self._shown(t)) is not None), None))
            is not None
        }
        covered = {each for key in found for each in self._library.alerts[key].covers}
        yield from ((self._library.alerts[k], found[k]) for k in found if k not in covered)

    def _shown(self, trigger: Trigger) -> list[ChartItem] | None:
        if (
            not trigger.age[0] <= self.age < trigger.age[1]
            or (trigger.emergency and self.story.setting not in _IN_HOSPITAL)
            or trigger.unmeasured in self._values
            or self.has(trigger.unless)
            or not all(map(self.has, trigger.needs))
        ):
            return None
        if trigger.lab:
            value, items = self._values.get(trigger.lab, (None, []))
            is_beyond = (
                value is not None
                and (trigger.below is None or value < trigger.below)
                and (trigger.above is None or value > trigger.above)
            )
            return items if is_beyond else None
        if trigger.has:
            if not self.has(trigger.has):
                return None
            shown = [e for e in self.naming(trigger.has, self.now) if _is_acute(e, trigger)]
            is_diagnosis = self._library.is_among(self.story.diagnosis, trigger.has)
            return shown if shown or is_diagnosis else None
        return [
            each
            for each in self.now
            if _is_recent(each)
            if (trigger.event and each.event == trigger.event)
            or (trigger.intent and each.intent == trigger.intent)
            or any(words in each.phrase.lower() for words in trigger.words)
        ] or None

    @cached_property
    def _tested(self) -> list[ChartItem]:
        return [
            each
            for each in self.items
            if each.subject == "patient" and each.status != "planned"
            if each.kind in ("result", "study", "study_finding") or each.section in RESULTS
        ]

    @cached_property
    def has_tissue(self) -> bool:
        return any(e.section == "pathology" or e.modality == "pathology" for e in self._tested)

    def is_done(self, test: str) -> bool:
        """Whether the visit already has the result of a test, given by id or in words."""
        clinical, entries = self._clinical, self._ontology.entries
        done = {each.concept_id for each in self._tested if each.concept_id}
        if len(done.intersection(self._library.rules.panels.get(test, ()))) > 1:
            return True
        words = (entries[test].name if test in entries else test).lower()
        # "Tissue transglutaminase IgA" is done if a result has "anti-tissue transglutaminase".
        head = words if test in entries else " ".join(words.split()[:2])
        named = re.compile(rf"\b{re.escape(head.removesuffix(' test').removesuffix(' level'))}\b")
        is_repeat = _REPEAT.search(words)
        if not is_repeat and any(
            named.search(f"{e.topic} {e.phrase}".lower()) for e in self._tested
        ):
            return True
        for concept_id in [test] if test in entries else self._ontology.lexicon.named(test):
            entry = entries[concept_id]
            if any(clinical.are_kin(concept_id, each) for each in done):
                return True
            if isinstance(entry, Lab) and self.has(filter(None, (entry.high, entry.low))):
                return True
            if "biopsy" in clinical.lineage(concept_id) and self.has_tissue:
                return True
        return "biopsy" in words and self.has_tissue


def _concepts(item: ChartItem) -> list[str]:
    return [each for each in (item.concept_id, item.meaning_id) if each]


def _is_recent(item: ChartItem) -> bool:
    return (item.days_ago or 0) <= _RECENT_DAYS


def _is_acute(item: ChartItem, trigger: Trigger) -> bool:
    if trigger.within_days is not None:
        return item.days_ago is not None and item.days_ago <= trigger.within_days
    return (item.days_ago or 0) <= _ACUTE_DAYS
