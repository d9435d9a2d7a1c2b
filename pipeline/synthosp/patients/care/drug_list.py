"""A patient's drugs during one episode, and the lines that continue, hold or stop them."""

from dataclasses import replace
from datetime import date
from typing import Any

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.words import interval
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem


class DrugList:
    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self.started_ids: list[str] = []

    def active(self, day: date) -> list[StateItem]:
        return [
            each
            for each in self._episode.record.state
            if each.kind == "medication" and each.is_active(day) and (each.start or day) <= day
        ]

    def started(self) -> list[StateItem]:
        """The drugs that this episode has started, whether or not they have ended."""
        return [each for each in self._episode.record.state if each.item_id in self.started_ids]

    def mention(self, visit: Visit, drug: StateItem, status: str, under: ChartItem) -> None:
        """A line of the plan about a drug that the patient already has."""
        if status == "continue" and drug in self._episode.progress.reduced:
            return
        if not any(
            (each.encounter_id, each.state_id, each.section)
            == (visit.encounter_id, drug.item_id, "plan")
            and status in ("continue", each.status)
            for each in self._episode.record.items
        ):
            is_given = status == "continue" and drug.frequency == "once"
            self._write(visit, drug, status, under, status="given" if is_given else status)

    def go_on(
        self, visit: Visit, drug: StateItem, under: ChartItem, status: str = "continue"
    ) -> None:
        """A line for a drug that the note has not yet named, with the time that is left of it."""
        if not any(each.state_id == drug.item_id for each in self._episode.record.items_of(visit)):
            left = self.time_left(drug.stop, visit.start.date()) if drug.stop else None
            self._write(visit, drug, status, under, status=status, duration=left)

    def reword(self, drug: StateItem, **columns: str | None) -> None:
        """Change the line that starts a drug."""
        items = self._episode.record.items
        for place, item in enumerate(items):
            if item.state_id == drug.item_id and item.status == "start":
                items[place] = replace(item, **columns)  # type: ignore[arg-type]

    def time_left(self, ends: date, day: date) -> str:
        count, _, unit = interval(max(1, (ends - day).days)).partition(" ")
        return f"{self._episode.say('days_left', interval=count)} {unit}"

    def _write(
        self, visit: Visit, drug: StateItem, rule: str, under: ChartItem, **columns: Any
    ) -> None:
        if rule not in ("hold", "stop"):
            columns |= {"dose": drug.dose, "route": drug.route, "frequency": drug.frequency}
        columns |= {"concept_id": drug.concept_id, "state_id": drug.item_id}
        self._episode.write(visit, "medication", drug.name, rule, under=under, **columns)

    def hold(
        self, visit: Visit, drug: StateItem, under: ChartItem, *, is_told: bool = True
    ) -> None:
        """The plan need not say that tablets are held while the same drug is given by vein."""
        if drug not in self._episode.progress.held:
            self._episode.progress.held.append(drug)
            if is_told:
                self.mention(visit, drug, "hold", under)

    def stop(
        self, visit: Visit, drug: StateItem, reason: str, under: ChartItem, status: str = "stop"
    ) -> None:
        stopped = self._episode.change_state(
            drug, stop=visit.start.date(), stop_reason=reason, stop_encounter_id=visit.encounter_id
        )
        if reason == "contraindicated":
            self._episode.progress.stopped.append(stopped)
        self.mention(visit, drug, status, under)

    def _stop_clashes(self, visit: Visit, drug: str, under: ChartItem) -> None:
        """Stop each of the patient's drugs that a new one rules out, as warfarin does ibuprofen."""
        library = self._episode.library
        barred = tuple(
            name
            for name, rule in library.rules.stops.items()
            if library.is_among(drug, rule.has) and not self._episode.patient.has(rule.unless)
        )
        for own in self.active(visit.start.date()):
            if own.item_id not in self.started_ids and library.is_among(own.concept_id, barred):
                self.stop(visit, own, "contraindicated", under)

    def _end_failed_courses(self, visit: Visit, drug: str, under: ChartItem) -> None:
        episode = self._episode
        classes = episode.clinical.lineage(drug) & episode.rules.anti_infectives
        for own in self.active(visit.start.date()):
            is_course = own.stop and own.start and own.item_id not in self.started_ids
            if is_course and episode.library.is_among(own.concept_id, classes):
                self.stop(visit, own, "replaced", under)
