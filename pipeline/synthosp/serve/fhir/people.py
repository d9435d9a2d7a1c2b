"""Patients and clinicians, as US Core describes them."""

from typing import Any

from synthosp.schema.chart import Patient
from synthosp.serve.fhir.datatypes import (
    HL7,
    SYSTEMS,
    US_CORE,
    Resource,
    coded,
    reference,
    resource,
)
from synthosp.support.ids import integer_id

_CDC = "urn:oid:2.16.840.1.113883.6.238"
_HISPANIC, _NOT_HISPANIC, _UNKNOWN = "Hispanic or Latino", "Not Hispanic or Latino", "Unknown"
_RACES = {
    "American Indian or Alaska Native": "1002-5",
    "Asian": "2028-9",
    "Black or African American": "2054-5",
    "Native Hawaiian or Other Pacific Islander": "2076-8",
    "White": "2106-3",
}
_OMB_CATEGORIES = {
    name: {"system": _CDC, "code": code}
    for name, code in (_RACES | {_HISPANIC: "2135-2", _NOT_HISPANIC: "2186-5"}).items()
} | {_UNKNOWN: {"system": f"{HL7}v3-NullFlavor", "code": "UNK"}}


def _category(kind: str, name: str) -> dict[str, Any]:
    """A name that a workspace added has no code, and is given as text alone."""
    coding = _OMB_CATEGORIES.get(name)
    return {
        "url": f"{US_CORE}StructureDefinition/us-core-{kind}",
        "extension": [
            coding and {"url": "ombCategory", "valueCoding": coding},
            {"url": "text", "valueString": name},
        ],
    }


def _race_and_ethnicity(stated: str) -> list[dict[str, Any]]:
    """A chart has one field for both, so a Hispanic patient's race is not known."""
    if stated == _HISPANIC:
        race, ethnicity = _UNKNOWN, _HISPANIC
    else:
        race, ethnicity = stated, _NOT_HISPANIC if stated in _RACES else _UNKNOWN
    return [_category("race", race), _category("ethnicity", ethnicity)]


def _name(text: str) -> dict[str, Any]:
    name, *credentials = text.split(", ")
    *given, family = name.split()
    return {"text": text, "family": family, "given": given, "suffix": credentials}


def patient(row: Patient) -> Resource:
    return resource(
        "Patient",
        row.patient_id,
        extension=_race_and_ethnicity(row.race_ethnicity),
        identifier=[
            {
                "type": coded(f"{HL7}v2-0203", "MR"),
                "system": SYSTEMS["mrn"],
                "value": str(row.patient_id),
            }
        ],
        name=[_name(row.name)],
        gender="female" if row.sex == "F" else "male",
        birthDate=row.birth_date.isoformat(),
        deceasedDateTime=row.death_date and row.death_date.isoformat(),
    )


def clinician(name: str) -> dict[str, str]:
    """A reference to the Practitioner of that name."""
    return reference("Practitioner", integer_id("practitioner", name)) | {"display": name}


def practitioner(name: str) -> Resource:
    # The hospital's own number: a made-up NPI could be a real person's.
    number = integer_id("practitioner", name)
    identifier = {"system": SYSTEMS["practitioner"], "value": str(number)}
    return resource("Practitioner", number, identifier=[identifier], name=[_name(name)])
