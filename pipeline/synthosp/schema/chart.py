"""Records of a patient's chart, and of the tasks set on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Annotated

SECTION_TYPES = (
    "chief_complaint", "hpi", "pmh", "psh", "medications", "allergies", "family_history",
    "social_history", "ros", "vitals", "physical_exam", "labs", "imaging", "pathology",
    "other_studies", "assessment", "plan",
)  # fmt: skip
RESULTS = ("labs", "imaging", "pathology", "other_studies")
CONCLUSIONS = ("assessment", "plan")
NOTE_TYPES = ("office", "ed", "admission", "discharge_summary", "consult", "procedure", "phone")
# The note that a question's visit gets, by its encounter type. Any other gets an office note.
NOTE_TYPE_OF = {
    "ed": "ed",
    "inpatient": "admission",
    "icu": "admission",
    "telehealth": "phone",
    "procedure": "procedure",
}
DISPOSITIONS = ("home", "admitted", "icu", "transferred", "died")
ORIGINS = ("source", "derived", "carried", "generated")
STALE_TEXT, STOPPED_DRUG, SWAPPED_SIDE = "stale_text", "stopped_drug", "swapped_side"
WRONG_DOSE, MISSING_ALLERGY = "wrong_dose_or_unit", "missing_allergy"
WRONG_CODE, MISSING_NOTE = "wrong_code", "missing_note"
ERROR_KINDS = (
    STALE_TEXT, STOPPED_DRUG, SWAPPED_SIDE, WRONG_DOSE, MISSING_ALLERGY, WRONG_CODE, MISSING_NOTE,
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Patient:
    """One row a patient."""

    patient_id: int
    name: str
    sex: Annotated[str, "F or M"]
    birth_date: date
    death_date: date | None
    race_ethnicity: str
    insurance: str
    join_reasons: Annotated[tuple[str, ...], "Why each case joined the others"]
    tuning: Annotated[bool, "In the tenth of train that is marked for tuning"] = False


@dataclass(frozen=True, slots=True)
class Visit:
    """An encounter before its note is written."""

    encounter_id: int
    patient_id: int
    start: datetime
    encounter_type: str
    department: str
    attending: str
    question_id: str | None
    follows_encounter_id: int | None
    note_type: str = "office"
    disposition: str | None = None
    # The source visit's diagnosis, on that visit and on the notes that follow from it.
    concept_id: str | None = None


@dataclass(frozen=True, slots=True)
class Encounter:
    """One row a visit, with its whole note."""

    encounter_id: int
    patient_id: int
    start: datetime
    encounter_type: Annotated[
        str, "outpatient, ed, inpatient, icu, telehealth, procedure or follow_up"
    ]
    department: str
    attending: str
    chief_complaint: str
    question_id: Annotated[str | None, "Null for a generated visit"]
    note_text: str
    renderer: str
    follows_encounter_id: Annotated[
        int | None, "The source visit that a generated note follows from. Null for routine care"
    ]
    note_type: Annotated[str | None, ", ".join(NOTE_TYPES)] = None
    disposition: Annotated[str | None, ", ".join(DISPOSITIONS)] = None

    @property
    def keeps_patient(self) -> bool:
        """Whether the patient is in the hospital after this note, or on the way there."""
        return self.disposition in ("admitted", "icu") or (
            self.note_type == "consult" and self.disposition is None
        )


@dataclass(frozen=True, slots=True)
class Section:
    """One row a section of a note."""

    section_id: int
    encounter_id: int
    section_order: Annotated[int, "From 0"]
    section_type: str
    text: str


@dataclass(frozen=True, slots=True)
class Fact:
    """One row a statement in a section, with where it came from."""

    fact_id: str
    encounter_id: int
    section_id: int
    start: Annotated[int, "Offset in the section's text"]
    end: int
    concept_id: Annotated[str | None, "Null for a statement that names no concept"]
    assertion: str
    subject: str
    time: str
    value: float | None
    unit: str | None
    is_key: bool
    origin: Annotated[str, "source, derived, carried or generated"]
    mention_ids: tuple[str, ...]
    parent_fact_ids: tuple[str, ...]
    rule: Annotated[str, "The step that wrote it"]
    side: Annotated[str | None, "left, right or both"] = None
    flag: Annotated[str | None, "A result's: high, low or normal"] = None
    normal_range: Annotated[str | None, "The range behind the flag, in the same unit"] = None
    meaning_id: Annotated[str | None, "The finding that a high or low result means"] = None
    item_id: Annotated[
        str | None, "The item that it words. A source fact's is a row of provenance/items"
    ] = None

    @property
    def is_affirmed(self) -> bool:
        return self.assertion == "present" and self.subject in ("patient", "fetus")

    @property
    def finding_id(self) -> str | None:
        return self.meaning_id or self.concept_id


@dataclass(frozen=True, slots=True)
class StateItem:
    """One row a problem, medication, procedure, vaccination or allergy, for as long as it lasts."""

    item_id: str
    patient_id: int
    kind: Annotated[str, "problem, medication, surgery, procedure, immunization or allergy"]
    concept_id: str
    name: str
    icd10cm: str | None
    snomed: str | None
    encounter_id: Annotated[int, "Where the chart first records it"]
    origin: Annotated[
        str,
        "`diagnosis` or `plan` of that visit; `history` from its vignette; "
        "`backdated` from a later one; `background` or `routine` if generated",
    ]
    mention_ids: tuple[str, ...]
    start: Annotated[date | None, "Null if the history gives no date"]
    stop: Annotated[date | None, "Null while it lasts"] = None
    stop_reason: Annotated[str | None, "resolved, completed, replaced or contraindicated"] = None
    stop_encounter_id: Annotated[int | None, "The visit whose plan stops it"] = None
    also_icd10cm: Annotated[tuple[str, ...], "Other codes that may be given for a diagnosis"] = ()
    dose: Annotated[str | None, "A drug's. A change of dose ends one row and begins another"] = None
    route: str | None = None
    frequency: str | None = None
    rxnorm: Annotated[str | None, "The RxNorm id of a drug's ingredient"] = None
    reaction: Annotated[str | None, "An allergy's"] = None

    def is_active(self, day: date) -> bool:
        return self.stop is None or day < self.stop

    def overlaps(self, other: "StateItem", days: dict[int, date]) -> bool:
        """Whether both are active on some day. `days` dates an item with no start by its encounter."""
        begins = max(each.start or days[each.encounter_id] for each in (self, other))
        return self.is_active(begins) and other.is_active(begins)


@dataclass(frozen=True, slots=True)
class Order:
    """One row an imaging study whose report is in the note."""

    order_id: int
    patient_id: int
    encounter_id: int
    concept_id: str
    modality: str
    body_region: str | None
    clinical_indication: str
    ordering_provider: str
    priority: Annotated[str, "routine, urgent or stat"]
    start: Annotated[datetime, "When it was ordered"]
    stop: Annotated[datetime, "When it was reported"]


@dataclass(frozen=True, slots=True)
class Withheld:
    """A case of a patient who is left out of the release because of a fault."""

    question_id: str
    faults: str
    status: Annotated[str, "The status that its source record gets"] = "failed_audit"


@dataclass(frozen=True, slots=True)
class Audit:
    """A chart in which the audit found no fault."""

    patient_id: int
    notes_sha256: Annotated[str, "A hash of the encounters and sections that the audit read"]


@dataclass(frozen=True, slots=True)
class PlantedError:
    """One row an error that `--errors` planted. Only a release that was built with it has this table."""

    error_id: str
    patient_id: int
    kind: Annotated[str, ", ".join(ERROR_KINDS)]
    encounter_id: Annotated[int, "The note that has it, or that is missing"]
    section_id: Annotated[int | None, "Null for a missing note"]
    start: Annotated[int | None, "Offset of `text` in the section's text"]
    end: int | None
    text: Annotated[str, "The words that were planted. Empty if words were only taken out"]
    clean_text: Annotated[str, "What the clean chart has in their place, or the whole missing note"]
    true_value: Annotated[str, "What is true, such as the dose or the side"]
    evidence_section_ids: Annotated[tuple[int, ...], "The sections that show it to be wrong"]
    evidence_starts: Annotated[tuple[int, ...], "Where, in each of those sections"]
    evidence_ends: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CleanHash:
    """One row a patient, in a release that was built with `--errors`."""

    patient_id: int
    sha256: Annotated[str, "A hash of the notes as they were before any error was planted"]


@dataclass(frozen=True, slots=True)
class Instance:
    """One row a task set on a patient."""

    gt_id: int
    task: str
    variant: str | None
    patient_id: int
    encounter_id: Annotated[int | None, "Null for a task on the whole chart"]
    difficulty: Annotated[str, "easy, medium or hard"]
    specialty: str | None
    inputs: Annotated[str, "JSON"]


@dataclass(frozen=True, slots=True)
class Label:
    """One row an instance's right answer."""

    gt_id: int
    ground_truth: Annotated[str, "JSON"]
    fact_ids: Annotated[tuple[str, ...], "The facts that it rests on"]


@dataclass(frozen=True, slots=True)
class Rubric:
    """One line of a split's rubrics.jsonl."""

    patient_id: int
    example: str


@dataclass(frozen=True)
class Chart:
    """One patient's rows, each list in chart order."""

    patient: Patient
    encounters: list[Encounter]
    sections: list[Section]
    facts: list[Fact]
    state: list[StateItem]
    orders: list[Order] = field(default_factory=list)

    @property
    def problems(self) -> list[StateItem]:
        return [each for each in self.state if each.kind == "problem"]


def stays_of(notes: Iterable[Encounter]) -> list[list[Encounter]]:
    """Notes in chart order, with those of one hospital stay together and every other alone."""
    stays: list[list[Encounter]] = []
    ongoing: dict[int, list[Encounter]] = {}
    for note in notes:
        episode = note.follows_encounter_id or note.encounter_id
        is_in_hospital = note.encounter_type in ("ed", "inpatient", "icu", "procedure")
        if not (is_in_hospital and (stay := ongoing.pop(episode, None))):
            stays.append(stay := [])
        stay.append(note)
        if is_in_hospital and note.keeps_patient:
            ongoing[episode] = stay
    return stays


def charts_of(
    patients: Iterable[Patient],
    encounters: Iterable[Encounter],
    sections: Iterable[Section],
    facts: Iterable[Fact],
    state: Iterable[StateItem],
    orders: Iterable[Order],
) -> dict[int, Chart]:
    charts = {patient.patient_id: Chart(patient, [], [], [], []) for patient in patients}
    owners = {}
    for encounter in encounters:
        owners[encounter.encounter_id] = charts[encounter.patient_id]
        charts[encounter.patient_id].encounters.append(encounter)
    for section in sections:
        owners[section.encounter_id].sections.append(section)
    for fact in facts:
        owners[fact.encounter_id].facts.append(fact)
    for item in state:
        charts[item.patient_id].state.append(item)
    for order in orders:
        charts[order.patient_id].orders.append(order)
    return {patient_id: chart for patient_id, chart in charts.items() if chart.encounters}
