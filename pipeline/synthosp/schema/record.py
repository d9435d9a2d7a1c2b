"""The patient record: a person's whole life as dated items. Notes are written from it alone."""

from dataclasses import dataclass, field, fields
from datetime import date
from typing import Annotated, Any

from synthosp.schema.chart import Patient, StateItem, Visit
from synthosp.schema.items import Item
from synthosp.support.ids import text_id

# The kinds that only care produces, beside those of a case record.
CARE_KINDS = {
    "problem": "a heading of the assessment; `possible` if it is only suspected",
    "reasoning": "why a problem is diagnosed; `derived_from` lists the findings that it cites",
    "differential": "a diagnosis that was considered and is less likely",
    "order": "a test or study that is ordered",
    "referral": "a service that is asked to see the patient",
    "advice": "an instruction or piece of supportive care, as a whole sentence",
    "immunization": "a vaccine that is given",
    "narrative": "a whole sentence of a hospital course, a procedure or a phone call",
    "follow_up": "who sees the patient next (`phrase`), and `when`",
    "disposition": "where the patient goes, in words",
}
# What a note can say of a drug. The first four are a case record's too.
DRUG_STATUSES = (
    "taken", "given", "stopped", "not_tolerated", "start", "continue", "change", "hold", "stop",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class ChartItem(Item):
    """One row a statement of one note. A generated one has no question, and its span is empty."""

    patient_id: int = 0
    encounter_id: int = 0
    origin: Annotated[str, "source, derived, carried or generated"] = "generated"
    rule: Annotated[str, "The step that made it"] = ""
    derived_from: Annotated[
        tuple[str, ...], "The chart items that it follows from. A view that hides one hides it too"
    ] = ()
    state_id: Annotated[str | None, "The problem, drug, procedure or allergy that it names"] = None
    problem_id: Annotated[str | None, "The `problem` item that a line of the plan is for"] = None
    icd10cm: str | None = None
    result: Annotated[str | None, "A result's value and unit, as a chart prints them"] = None
    normal_range: str | None = None
    since: Annotated[date | None, "When a listed problem, drug or operation dates from"] = None
    duration: Annotated[str | None, "How long a drug is to be taken: `7 days`"] = None


@dataclass
class PatientRecord:
    """Each step of the simulation adds to it. Visits and items are in no order until `sort`."""

    patient: Patient
    visits: list[Visit] = field(default_factory=list)
    state: list[StateItem] = field(default_factory=list)
    items: list[ChartItem] = field(default_factory=list)
    _ids: set[str] = field(default_factory=set, repr=False)

    def add(
        self, visit: Visit, *, kind: str, section: str, phrase: str, rule: str, **columns: Any
    ) -> ChartItem:
        """Add an item to a note. Its id names what it is, so other items do not move it."""
        # The diagnosis keeps its id when it is corrected.
        what = "principal" if columns.get("origin") == "derived" else (rule, phrase)
        item_id = text_id("c", visit.encounter_id, section, kind, what)
        while item_id in self._ids:
            item_id = text_id("c", item_id)
        self._ids.add(item_id)
        columns = {"question_id": "", "start": 0, "end": 0, **columns}
        self.items.append(
            ChartItem(
                **columns,
                item_id=item_id,
                patient_id=self.patient.patient_id,
                encounter_id=visit.encounter_id,
                kind=kind,
                section=section,
                phrase=phrase,
                rule=rule,
            )
        )
        return self.items[-1]

    def add_source(self, visit: Visit, item: Item, **columns: Any) -> ChartItem:
        """Add an item of the visit's question, which keeps its id."""
        own: dict[str, Any] = {each.name: getattr(item, each.name) for each in fields(Item)}
        own |= {"patient_id": self.patient.patient_id, "encounter_id": visit.encounter_id}
        own |= {"origin": "source", "rule": "case_record"}
        self.items.append(ChartItem(**own | columns))
        return self.items[-1]

    def items_of(self, visit: Visit) -> list[ChartItem]:
        return [each for each in self.items if each.encounter_id == visit.encounter_id]

    def age_on(self, day: date) -> float:
        return (day - self.patient.birth_date).days / 365.25

    def sort(self) -> None:
        """Visits by time. A note's items keep the order in which they were added."""
        self.visits.sort(key=lambda each: (each.start, each.encounter_id))
        places = {each.encounter_id: place for place, each in enumerate(self.visits)}
        self.items.sort(key=lambda each: places[each.encounter_id])
