"""Drugs as MedicationRequests, with their dosage."""

import re
from typing import Any

from synthosp.schema.chart import Encounter, StateItem
from synthosp.serve.fhir.datatypes import (
    HL7,
    UNKNOWN,
    Resource,
    coded,
    concept,
    instant,
    quantity,
    reference,
    resource,
)
from synthosp.serve.fhir.people import clinician

# Each unit of a dose as a chart prints it, with its UCUM code.
_DOSE_UNITS = {"mg": "mg", "g": "g", "mcg": "ug", "mL": "mL", "mEq": "meq"}
_DOSE = re.compile(rf"(\d[\d,]*(?:\.\d+)?) ?({'|'.join(_DOSE_UNITS)})")
# How many times, in one of which unit.
_FREQUENCIES = {
    "daily": (1, "d"),
    "nightly": (1, "d"),
    "BID": (2, "d"),
    "TID": (3, "d"),
    "QID": (4, "d"),
    "weekly": (1, "wk"),
    "monthly": (1, "mo"),
}
_INTERVAL = re.compile(r"q([1-9]\d*)(h|min)")
_AS_NEEDED = re.compile(r" ?\b(PRN|as needed)\b( up to .*)?")


def _repeat(frequency: str) -> dict[str, Any]:
    if interval := _INTERVAL.fullmatch(frequency):
        return {"frequency": 1, "period": int(interval[1]), "periodUnit": interval[2]}
    if frequency in _FREQUENCIES:
        times, unit = _FREQUENCIES[frequency]
        return {"frequency": times, "period": 1, "periodUnit": unit}
    return {"count": 1} if frequency == "once" else {}


def _dosage(item: StateItem) -> dict[str, Any]:
    """The chart's own words, and numbers too where the dose and the frequency are plain."""
    days = {"start": item.start, "end": item.stop}
    period = {name: day.isoformat() for name, day in days.items() if day}
    amount = _DOSE.fullmatch(item.dose or "")
    dose = amount and quantity(float(amount[1].replace(",", "")), _DOSE_UNITS[amount[2]])
    frequency, as_needed = _AS_NEEDED.subn("", item.frequency or "")
    return {
        "text": " ".join(filter(None, (item.dose, item.route, item.frequency))),
        "timing": {
            "repeat": {"boundsPeriod": period, **_repeat(frequency)},
            "code": {"text": item.frequency},
        },
        "asNeededBoolean": bool(as_needed) or None,
        "route": {"text": item.route},
        "doseAndRate": [{"doseQuantity": dose}],
    }


def _category(item: StateItem, visit: Encounter) -> str:
    """Whether it is ordered for a patient who is in the hospital, or is for use at home."""
    if item.origin != "plan":
        return "community"
    if visit.note_type == "discharge_summary":
        return "discharge"
    return "inpatient" if visit.keeps_patient else "community"


def medication_request(item: StateItem, visit: Encounter, encounter: dict[str, str]) -> Resource:
    is_prescribed = item.origin in ("plan", "routine")
    ending = "completed" if item.stop_reason == "completed" else "stopped"
    return resource(
        "MedicationRequest",
        item.item_id,
        status=ending if item.stop else "active",
        intent="order" if is_prescribed else "plan",
        category=[coded(f"{HL7}medicationrequest-category", _category(item, visit))],
        reportedBoolean=not is_prescribed,
        medicationCodeableConcept=concept(item.name, rxnorm=item.rxnorm, snomed=item.snomed),
        subject=reference("Patient", item.patient_id),
        encounter=encounter,
        authoredOn=instant(visit.start),
        requester=clinician(visit.attending) if is_prescribed else UNKNOWN,
        dosageInstruction=[_dosage(item)],
    )
