"""What one caller may see of one patient. Every tool, route and resource reads only this."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from synthosp.benchmark.environment.roles import Role
from synthosp.benchmark.tasks.views import View, concluded_visits
from synthosp.schema.chart import (
    Chart,
    Encounter,
    Fact,
    Order,
    Patient,
    Section,
    StateItem,
    stays_of,
)
from synthosp.support.grouping import grouped
from synthosp.terminology.words import word_keys

STATE_RESOURCES = {
    "problem": "Condition",
    "medication": "MedicationRequest",
    "allergy": "AllergyIntolerance",
    "surgery": "Procedure",
    "procedure": "Procedure",
    "immunization": "Immunization",
}


def age_of(patient: Patient, visit: Encounter) -> int:
    born, day = patient.birth_date, visit.start.date()
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def as_listed(visit: Encounter, role: Role) -> Encounter:
    complaint = visit.chief_complaint if "chief_complaint" in role.sections else ""
    return replace(visit, chief_complaint=complaint, note_text="")


def _shown_state(chart: Chart, view: View) -> Iterator[StateItem]:
    """The problems, drugs, operations and allergies that the view's own text gives.

    An end date may come from a hidden diagnosis or from the future, so a row keeps it only where
    routine care has already ended it.
    """
    stated = {(f.encounter_id, f.concept_id) for f in view.facts if f.assertion == "present"}
    concepts, routine = {concept_id for _, concept_id in stated}, concluded_visits(view)
    days = {each.encounter_id: each.start.date() for each in view.encounters}
    today = max(days.values())
    for row in chart.state:
        if row.origin in ("diagnosis", "plan") or row.encounter_id not in days:
            continue
        # A row that predates the chart is first listed in whichever note has a list.
        is_listed = row.origin in ("background", "backdated") and row.concept_id in concepts
        if not is_listed and (row.encounter_id, row.concept_id) not in stated:
            continue
        has_run_out = row.origin == "routine" and row.stop_reason in ("resolved", "completed")
        is_routine = row.stop_encounter_id in routine if row.stop_encounter_id else has_run_out
        if row.stop and row.stop <= today and is_routine:
            yield row
        else:
            yield replace(row, stop=None, stop_reason=None, stop_encounter_id=None)


@dataclass(frozen=True)
class VisibleChart:
    patient: Patient
    encounters: list[Encounter]
    sections: list[Section]
    facts: list[Fact]
    state: list[StateItem]
    orders: list[Order]
    is_view: bool = False

    @classmethod
    def of_chart(cls, chart: Chart) -> "VisibleChart":
        return cls(
            patient=chart.patient,
            encounters=chart.encounters,
            sections=chart.sections,
            facts=chart.facts,
            state=chart.state,
            orders=chart.orders,
        )

    @classmethod
    def of_view(cls, chart: Chart, view: View, order_id: int | None = None) -> "VisibleChart":
        complaints = {each.encounter_id: each.chief_complaint for each in view.encounters}
        reported = {each.encounter_id for each in view.sections if each.section_type == "imaging"}
        orders = [
            replace(each, clinical_indication=complaints[each.encounter_id])
            for each in chart.orders
            if each.encounter_id in reported or each.order_id == order_id
        ]
        patient = replace(chart.patient, death_date=None, join_reasons=())
        return cls(
            patient=patient,
            encounters=view.encounters,
            sections=view.sections,
            facts=view.facts,
            state=list(_shown_state(chart, view)),
            orders=orders,
            is_view=True,
        )

    def seen_by(self, role: Role) -> "VisibleChart":
        sections = [each for each in self.sections if each.section_type in role.sections]
        readable = {each.section_id for each in sections}
        return replace(
            self,
            encounters=[as_listed(each, role) for each in self.encounters],
            sections=sections,
            facts=[each for each in self.facts if each.section_id in readable],
            state=[each for each in self.state if STATE_RESOURCES.get(each.kind) in role.resources],
            orders=self.orders if "ServiceRequest" in role.resources else [],
        )

    @cached_property
    def visits(self) -> dict[int, Encounter]:
        return {each.encounter_id: each for each in self.encounters}

    @cached_property
    def stay_ids(self) -> dict[int, int]:
        """For each note, the first note of its hospital stay, or else itself."""
        stays = stays_of(self.encounters)
        return {note.encounter_id: stay[0].encounter_id for stay in stays for note in stay}

    @cached_property
    def sections_by_id(self) -> dict[int, Section]:
        return {each.section_id: each for each in self.sections}

    @cached_property
    def sections_of(self) -> dict[int, list[Section]]:
        return grouped(self.sections, lambda each: each.encounter_id)

    @cached_property
    def facts_of(self) -> dict[int, list[Fact]]:
        return grouped(self.facts, lambda each: each.section_id)

    @cached_property
    def words(self) -> list[tuple[Section, Counter[str]]]:
        return [(each, Counter(word_keys(each.text))) for each in self.sections]
