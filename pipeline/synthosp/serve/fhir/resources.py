"""A chart's rows as FHIR R4 resources. A chart's clock is taken to be UTC."""

import base64
from collections.abc import Callable, Iterator
from typing import Any

from synthosp.benchmark.environment.visible_chart import STATE_RESOURCES, VisibleChart
from synthosp.schema.chart import Order, Section, StateItem, stays_of
from synthosp.serve.fhir.datatypes import (
    HL7,
    SYSTEMS,
    UNKNOWN,
    US_CORE,
    Resource,
    coded,
    concept,
    instant,
    reference,
    resource,
)
from synthosp.serve.fhir.encounters import encounter
from synthosp.serve.fhir.medications import medication_request
from synthosp.serve.fhir.observations import observations
from synthosp.serve.fhir.people import clinician, patient, practitioner
from synthosp.terminology.ontology import Ontology

# Each section of results, with its diagnostic service and the LOINC code of its report.
_REPORTS = {
    "labs": ("LAB", "11502-2"),
    "imaging": ("RAD", "18748-4"),
    "pathology": ("SP", "11526-1"),
    "other_studies": ("OTH", None),
}
_NOTE_LOINC = {
    "office": "11506-3",
    "ed": "34111-5",
    "admission": "34117-2",
    "discharge_summary": "18842-5",
    "consult": "11488-4",
    "procedure": "28570-0",
    "phone": "34748-4",
}
_ANY_NOTE = "34109-9"


def _encounter(row: StateItem | Order | Section, chart: VisibleChart) -> dict[str, str]:
    return reference("Encounter", chart.stay_ids[row.encounter_id])


def _place(
    row: StateItem | Order | Section, chart: VisibleChart, subject: str = "subject"
) -> dict[str, Any]:
    return {
        subject: reference("Patient", chart.patient.patient_id),
        "encounter": _encounter(row, chart),
    }


def _recorded(row: StateItem | Section, chart: VisibleChart) -> str:
    return instant(chart.visits[row.encounter_id].start)


def _condition(item: StateItem, chart: VisibleChart) -> Resource:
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
        **_place(item, chart),
        onsetDateTime=item.start and item.start.isoformat(),
        abatementDateTime=item.stop and item.stop.isoformat(),
        recordedDate=_recorded(item, chart),
    )


def _allergy(item: StateItem, chart: VisibleChart) -> Resource:
    return resource(
        "AllergyIntolerance",
        item.item_id,
        clinicalStatus=coded(f"{HL7}allergyintolerance-clinical", "active"),
        code=concept(item.name, rxnorm=item.rxnorm, snomed=item.snomed),
        reaction=[{"manifestation": [{"text": item.reaction}]}],
        **_place(item, chart, "patient"),
        recordedDate=_recorded(item, chart),
    )


def _procedure(item: StateItem, chart: VisibleChart) -> Resource:
    """One from the history took place before the visit that records it, so it has no Encounter."""
    is_done_here = item.origin in ("plan", "routine")
    return resource(
        "Procedure",
        item.item_id,
        status="completed",
        code=concept(item.name, snomed=item.snomed, concept=item.concept_id),
        subject=reference("Patient", item.patient_id),
        encounter=_encounter(item, chart) if is_done_here else None,
        performedDateTime=item.start and item.start.isoformat(),
        _performedDateTime=None if item.start else UNKNOWN,
    )


def _immunization(item: StateItem, chart: VisibleChart, ontology: Ontology) -> Resource:
    cvx = getattr(ontology.entries.get(item.concept_id), "cvx", None)
    return resource(
        "Immunization",
        item.item_id,
        status="completed",
        vaccineCode=concept(item.name, cvx=cvx, snomed=item.snomed, concept=item.concept_id),
        **_place(item, chart, "patient"),
        occurrenceDateTime=_recorded(item, chart),
        primarySource=True,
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
        **_place(order, chart),
        authoredOn=instant(order.start),
        requester=clinician(visit.attending)
        if order.ordering_provider == visit.attending
        else {"display": order.ordering_provider},
        reasonCode=[{"text": order.clinical_indication}] if order.clinical_indication else None,
        bodySite=[{"text": order.body_region}] if order.body_region and not is_lab else None,
    )


def _report(section: Section, chart: VisibleChart, results: list[Resource]) -> Resource:
    service, loinc = _REPORTS[section.section_type]
    orders = [
        o for o in chart.orders if o.encounter_id == section.encounter_id and o.stop > o.start
    ]
    return resource(
        "DiagnosticReport",
        section.section_id,
        basedOn=[
            reference("ServiceRequest", o.order_id)
            for o in orders
            if section.section_type == "imaging"
        ],
        status="final",
        category=[coded(f"{HL7}v2-0074", service)],
        code=concept(section.section_type, section_type=section.section_type, loinc=loinc),
        **_place(section, chart),
        effectiveDateTime=_recorded(section, chart),
        issued=_recorded(section, chart),
        result=[reference("Observation", each["id"]) for each in results],
        conclusion=section.text,
    )


def _document(section: Section, chart: VisibleChart) -> Resource:
    """One section of a note. The sections of a note share an identifier and a LOINC type."""
    note, data = chart.visits[section.encounter_id], base64.b64encode(section.text.encode())
    loinc = _NOTE_LOINC.get(note.note_type or "", _ANY_NOTE)
    attachment = {"contentType": "text/plain; charset=utf-8", "data": data.decode()}
    return resource(
        "DocumentReference",
        section.section_id,
        identifier=[{"system": SYSTEMS["note"], "value": str(note.encounter_id)}],
        status="current",
        type=concept(section.section_type, section_type=section.section_type, loinc=loinc),
        category=[
            coded(f"{US_CORE}CodeSystem/us-core-documentreference-category", "clinical-note")
        ],
        subject=reference("Patient", note.patient_id),
        date=instant(note.start),
        author=[clinician(note.attending)],
        content=[{"attachment": attachment}],
        context={"encounter": [_encounter(section, chart)]},
    )


def resources_of(
    kind: str, chart: VisibleChart, ontology: Callable[[], Ontology]
) -> Iterator[Resource]:
    """One patient's resources of one type, in chart order."""
    state = (each for each in chart.state if STATE_RESOURCES[each.kind] == kind)
    match kind:
        case "Patient":
            yield patient(chart.patient)
        case "Encounter":
            yield from map(encounter, stays_of(chart.encounters))
        case "Practitioner":
            yield from map(practitioner, dict.fromkeys(e.attending for e in chart.encounters))
        case "Condition":
            yield from (_condition(each, chart) for each in state)
        case "MedicationRequest":
            for each in state:
                visit = chart.visits[each.encounter_id]
                yield medication_request(each, visit, _encounter(each, chart))
        case "AllergyIntolerance":
            yield from (_allergy(each, chart) for each in state)
        case "Procedure":
            yield from (_procedure(each, chart) for each in state)
        case "Immunization":
            yield from (_immunization(each, chart, ontology()) for each in state)
        case "ServiceRequest":
            yield from (_request(each, chart, ontology()) for each in chart.orders)
        case "DocumentReference":
            yield from (_document(each, chart) for each in chart.sections)
        case "Observation":
            for section in chart.sections:
                yield from observations(section, chart, ontology())
        case "DiagnosticReport":
            for section in (each for each in chart.sections if each.section_type in _REPORTS):
                yield _report(section, chart, list(observations(section, chart, ontology())))
