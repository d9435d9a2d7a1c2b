"""Encounters. A release has one row a note, but in FHIR the notes of a stay share an Encounter."""

from collections.abc import Iterable

from synthosp.schema.chart import Encounter
from synthosp.serve.fhir.datatypes import (
    HL7,
    SYSTEMS,
    Resource,
    coded,
    instant,
    reference,
    resource,
)
from synthosp.serve.fhir.people import clinician

_CLASSES = {"ed": "EMER", "inpatient": "IMP", "icu": "ACUTE", "telehealth": "VR"}
_DISCHARGES = {"home": "home", "transferred": "other-hcf", "died": "exp"}


def encounter(stay: list[Encounter]) -> Resource:
    first, last = stay[0], stay[-1]
    is_inpatient = any(each.encounter_type in ("inpatient", "icu") for each in stay[1:])
    kind = "IMP" if is_inpatient else _CLASSES.get(first.encounter_type, "AMB")
    discharge = (
        _DISCHARGES.get(last.disposition or "") if kind in ("IMP", "ACUTE", "EMER") else None
    )
    return resource(
        "Encounter",
        first.encounter_id,
        identifier=[{"system": SYSTEMS["note"], "value": str(e.encounter_id)} for e in stay],
        status="finished",
        **{"class": {"system": f"{HL7}v3-ActCode", "code": kind}},
        type=[
            coded(SYSTEMS[system], code)
            for system in ("encounter_type", "note_type")
            for code in _distinct(getattr(each, system) for each in stay)
        ],
        serviceType={"text": last.department},
        subject=reference("Patient", first.patient_id),
        participant=[{"individual": clinician(e)} for e in _distinct(e.attending for e in stay)],
        # A note has no length, so the period runs from the first note to the last.
        period={"start": instant(first.start), "end": instant(last.start)},
        reasonCode=[{"text": first.chief_complaint}],
        hospitalization={
            "dischargeDisposition": discharge and coded(f"{HL7}discharge-disposition", discharge)
        },
    )


def _distinct(values: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, values)))
