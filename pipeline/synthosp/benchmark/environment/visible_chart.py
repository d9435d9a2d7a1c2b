"""What one caller may see of one patient. Every tool, route and resource reads only this."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from synthosp.benchmark.environment.roles import Role
from synthosp.benchmark.tasks.views import View
from synthosp.schema.chart import Chart, Encounter, Fact, Order, Patient, Section, StateItem
from synthosp.support.grouping import grouped
from synthosp.terminology.words import word_keys

STATE_RESOURCES = {
    "problem": "Condition",
    "medication": "MedicationRequest",
    "allergy": "AllergyIntolerance",
}


def age_of(patient: Patient, visit: Encounter) -> int:
    born, day = patient.birth_date, visit.start.date()
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def as_listed(visit: Encounter, role: Role) -> Encounter:
    complaint = visit.chief_complaint if "chief_complaint" in role.sections else ""
    return replace(visit, chief_complaint=complaint, note_text="")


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
        """An end date may come from a hidden diagnosis or from the future, so none is given."""
        shown = {(f.encounter_id, f.concept_id) for f in view.facts if f.assertion == "present"}
        state = [
            replace(each, stop=None, stop_reason=None, stop_encounter_id=None)
            for each in chart.state
            if each.origin in ("history", "backdated")
            and (each.encounter_id, each.concept_id) in shown
        ]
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
            state=state,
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
