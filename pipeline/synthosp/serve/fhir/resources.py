"""A chart's rows as FHIR R4 resources. A chart's clock is taken to be UTC."""

import base64
import re
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.schema.chart import Encounter, Order, Patient, Section, StateItem
from synthosp.serve.fhir.datatypes import (
    HL7,
    SYSTEMS,
    Resource,
    coded,
    concept,
    instant,
    quantity,
    reference,
    resource,
)
from synthosp.serve.fhir.observations import observations
from synthosp.support.ids import integer_id
from synthosp.terminology.ontology import Ontology

_CLASSES = {"ed": "EMER", "inpatient": "IMP", "icu": "ACUTE", "telehealth": "VR"}
_REPORTS = {"labs": "LAB", "imaging": "RAD", "pathology": "SP", "other_studies": "OTH"}
# Each unit of a dose as a chart prints it, with its UCUM code.
_DOSE_UNITS = {"mg": "mg", "g": "g", "mcg": "ug", "mL": "mL", "mEq": "meq"}
_DOSE = re.compile(rf"(\d[\d,]*(?:\.\d+)?) ?({'|'.join(_DOSE_UNITS)})")
_RACE = "http://hl7.org/fhir/us/core/StructureDefinition/us-core-race"


def _clinician(name: str) -> dict[str, str]:
    return reference("Practitioner", integer_id("practitioner", name)) | {"display": name}


def practitioner(name: str) -> Resource:
    return resource("Practitioner", integer_id("practitioner", name), name=[{"text": name}])


def patient(row: Patient) -> Resource:
    *given, family = row.name.split()
    return resource(
        "Patient",
        row.patient_id,
        extension=[
            {"url": _RACE, "extension": [{"url": "text", "valueString": row.race_ethnicity}]}
        ],
        identifier=[
            {
                "type": coded(f"{HL7}v2-0203", "MR"),
                "system": SYSTEMS["mrn"],
                "value": str(row.patient_id),
            }
        ],
        name=[{"text": row.name, "family": family, "given": given}],
        gender="female" if row.sex == "F" else "male",
        birthDate=row.birth_date.isoformat(),
        deceasedDateTime=row.death_date and row.death_date.isoformat(),
    )


def encounter(visit: Encounter) -> Resource:
    kind = {"system": f"{HL7}v3-ActCode", "code": _CLASSES.get(visit.encounter_type, "AMB")}
    return resource(
        "Encounter",
        visit.encounter_id,
        status="finished",
        **{"class": kind},
        type=[
            coded(SYSTEMS["encounter_type"], visit.encounter_type),
            visit.note_type and coded(SYSTEMS["note_type"], visit.note_type),
        ],
        serviceType={"text": visit.department},
        subject=reference("Patient", visit.patient_id),
        participant=[{"individual": _clinician(visit.attending)}],
        period={"start": instant(visit.start)},
        reasonCode=[{"text": visit.chief_complaint}] if visit.chief_complaint else None,
    )


def _place(row: StateItem | Order) -> dict[str, Any]:
    return {
        "subject": reference("Patient", row.patient_id),
        "encounter": reference("Encounter", row.encounter_id),
    }


def _condition(item: StateItem, recorded: datetime) -> Resource:
    status = (
        "active" if not item.stop else "resolved" if item.stop_reason == "resolved" else "inactive"
    )
    is_diagnosed_here = item.origin in ("diagnosis", "routine")
    categories = ["problem-list-item", *["encounter-diagnosis"] * is_diagnosed_here]
    return resource(
        "Condition",
        item.item_id,
        clinicalStatus=coded(f"{HL7}condition-clinical", status),
        verificationStatus=coded(f"{HL7}condition-ver-status", "confirmed"),
        category=[coded(f"{HL7}condition-category", each) for each in categories],
        code=concept(item.name, icd10cm=item.icd10cm, snomed=item.snomed),
        **_place(item),
        onsetDateTime=item.start and item.start.isoformat(),
        abatementDateTime=item.stop and item.stop.isoformat(),
        recordedDate=instant(recorded),
    )


def _dosage(item: StateItem) -> dict[str, Any]:
    """The chart's own words, and a quantity too where the dose is one plain amount."""
    days = {"start": item.start, "end": item.stop}
    period = {name: day.isoformat() for name, day in days.items() if day}
    amount = _DOSE.fullmatch(item.dose or "")
    dose = amount and quantity(float(amount[1].replace(",", "")), _DOSE_UNITS[amount[2]])
    return {
        "text": " ".join(filter(None, (item.dose, item.route, item.frequency))),
        "timing": {"repeat": {"boundsPeriod": period}, "code": {"text": item.frequency}},
        "route": {"text": item.route},
        "doseAndRate": [{"doseQuantity": dose}],
    }


def _medication(item: StateItem, visit: Encounter) -> Resource:
    is_prescribed = item.origin in ("plan", "routine")
    return resource(
        "MedicationRequest",
        item.item_id,
        status="active"
        if not item.stop
        else "completed"
        if item.stop_reason == "completed"
        else "stopped",
        intent="order" if is_prescribed else "plan",
        reportedBoolean=not is_prescribed,
        medicationCodeableConcept=concept(item.name, rxnorm=item.rxnorm, snomed=item.snomed),
        **_place(item),
        authoredOn=instant(visit.start),
        requester=_clinician(visit.attending) if is_prescribed else None,
        dosageInstruction=[_dosage(item)],
    )


def _allergy(item: StateItem, recorded: datetime) -> Resource:
    return resource(
        "AllergyIntolerance",
        item.item_id,
        clinicalStatus=coded(f"{HL7}allergyintolerance-clinical", "active"),
        code=concept(item.name, rxnorm=item.rxnorm, snomed=item.snomed),
        reaction=[{"manifestation": [{"text": item.reaction}]}],
        patient=reference("Patient", item.patient_id),
        encounter=reference("Encounter", item.encounter_id),
        recordedDate=instant(recorded),
    )


def _request(order: Order, chart: VisibleChart, ontology: Ontology) -> Resource:
    """An order that staff have just written names its test by LOINC code or in words."""
    entry, is_lab = ontology.entries.get(order.concept_id), order.modality == "lab"
    is_reported = any(s.section_type == "imaging" for s in chart.sections_of[order.encounter_id])
    name = entry.name if entry else order.body_region if is_lab else order.modality
    loinc = order.concept_id if is_lab else None
    visit = chart.visits[order.encounter_id]
    return resource(
        "ServiceRequest",
        order.order_id,
        status="completed" if entry and is_reported else "active",
        intent="order",
        category=[
            concept("laboratory", snomed="108252007")
            if is_lab
            else concept("imaging", snomed="363679005")
        ],
        priority=order.priority,
        code=concept(name or order.modality, snomed=entry.snomed if entry else None, loinc=loinc),
        **_place(order),
        authoredOn=instant(order.start),
        requester=_clinician(visit.attending)
        if order.ordering_provider == visit.attending
        else {"display": order.ordering_provider},
        reasonCode=[{"text": order.clinical_indication}] if order.clinical_indication else None,
        bodySite=[{"text": order.body_region}] if order.body_region and not is_lab else None,
    )


def _report(section: Section, chart: VisibleChart, results: list[Resource]) -> Resource:
    visit = chart.visits[section.encounter_id]
    orders = [o for o in chart.orders if o.encounter_id == visit.encounter_id and o.stop > o.start]
    return resource(
        "DiagnosticReport",
        section.section_id,
        basedOn=[
            reference("ServiceRequest", o.order_id)
            for o in orders
            if section.section_type == "imaging"
        ],
        status="final",
        category=[coded(f"{HL7}v2-0074", _REPORTS[section.section_type])],
        code=coded(SYSTEMS["section_type"], section.section_type),
        subject=reference("Patient", visit.patient_id),
        encounter=reference("Encounter", visit.encounter_id),
        effectiveDateTime=instant(visit.start),
        result=[reference("Observation", each["id"]) for each in results],
        conclusion=section.text,
    )


def _document(section: Section, visit: Encounter) -> Resource:
    data = base64.b64encode(section.text.encode()).decode()
    return resource(
        "DocumentReference",
        section.section_id,
        status="current",
        type=coded(SYSTEMS["section_type"], section.section_type) | {"text": section.section_type},
        subject=reference("Patient", visit.patient_id),
        date=instant(visit.start),
        author=[_clinician(visit.attending)],
        content=[{"attachment": {"contentType": "text/plain; charset=utf-8", "data": data}}],
        context={"encounter": [reference("Encounter", visit.encounter_id)]},
    )


def resources_of(
    kind: str, chart: VisibleChart, ontology: Callable[[], Ontology]
) -> Iterator[Resource]:
    """One patient's resources of one type, in chart order."""
    visits = chart.visits
    state = [(each, visits[each.encounter_id]) for each in chart.state]
    if kind == "Patient":
        yield patient(chart.patient)
    elif kind == "Encounter":
        yield from map(encounter, chart.encounters)
    elif kind == "Practitioner":
        yield from map(practitioner, dict.fromkeys(each.attending for each in chart.encounters))
    elif kind == "Condition":
        yield from (
            _condition(each, visit.start) for each, visit in state if each.kind == "problem"
        )
    elif kind == "MedicationRequest":
        yield from (_medication(each, visit) for each, visit in state if each.kind == "medication")
    elif kind == "AllergyIntolerance":
        yield from (_allergy(each, visit.start) for each, visit in state if each.kind == "allergy")
    elif kind == "ServiceRequest":
        yield from (_request(each, chart, ontology()) for each in chart.orders)
    elif kind == "DocumentReference":
        yield from (_document(each, visits[each.encounter_id]) for each in chart.sections)
    elif kind == "Observation":
        yield from (
            each for section in chart.sections for each in observations(section, chart, ontology())
        )
    else:
        reported = (each for each in chart.sections if each.section_type in _REPORTS)
        yield from (_report(s, chart, list(observations(s, chart, ontology()))) for s in reported)
