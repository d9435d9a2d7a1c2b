"""The small parts that FHIR resources are made of."""

from datetime import datetime
from typing import Any

Resource = dict[str, Any]
HL7 = "http://terminology.hl7.org/CodeSystem/"
US_CORE = "http://hl7.org/fhir/us/core/"
# Stands in for a required element that the chart does not give.
UNKNOWN = {
    "extension": [
        {
            "url": "http://hl7.org/fhir/StructureDefinition/data-absent-reason",
            "valueCode": "unknown",
        }
    ]
}
SYSTEMS = {
    "icd10cm": "http://hl7.org/fhir/sid/icd-10-cm",
    "snomed": "http://snomed.info/sct",
    "loinc": "http://loinc.org",
    "rxnorm": "http://www.nlm.nih.gov/research/umls/rxnorm",
    "cvx": "http://hl7.org/fhir/sid/cvx",
    "ucum": "http://unitsofmeasure.org",
    **{
        name: f"urn:synthosp:{name}"
        for name in (
            "mrn",
            "practitioner",
            "note",
            "section_type",
            "encounter_type",
            "note_type",
            "concept",
        )
    },
}


def pruned(value: Any) -> Any:
    """FHIR allows no null, and nothing empty."""
    if isinstance(value, list):
        return [each for each in map(pruned, value) if each not in (None, "", [], {})]
    if isinstance(value, dict):
        pairs = ((key, pruned(each)) for key, each in value.items())
        return {key: each for key, each in pairs if each not in (None, "", [], {})}
    return value


def resource(kind: str, row_id: int | str, /, **fields: Any) -> Resource:
    test_data = {"security": [{"system": f"{HL7}v3-ActReason", "code": "HTEST"}]}
    return dict(pruned({"resourceType": kind, "id": str(row_id), "meta": test_data, **fields}))


def reference(kind: str, row_id: int | str) -> dict[str, str]:
    return {"reference": f"{kind}/{row_id}"}


def coded(system: str, code: str) -> dict[str, Any]:
    return {"coding": [{"system": system, "code": code}]}


def concept(text: str, **codes: str | None) -> dict[str, Any]:
    """The name is the pack's, so it is given as text and not as a code's own display."""
    coding = [{"system": SYSTEMS[name], "code": code} for name, code in codes.items() if code]
    return {"coding": coding, "text": text}


def quantity(value: float, unit: str | None) -> dict[str, Any]:
    ucum = {"unit": unit, "system": SYSTEMS["ucum"], "code": unit} if unit else {}
    return {"value": int(value) if value.is_integer() else value, **ucum}


def instant(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds") + "Z"


def outcome(status: int, cause: str) -> Resource:
    codes = {401: "login", 403: "forbidden", 404: "not-found", 405: "not-supported"}
    codes |= {409: "conflict", 413: "too-long", 429: "throttled", 500: "exception"}
    issue = {"severity": "error", "code": codes.get(status, "invalid"), "diagnostics": cause}
    return {"resourceType": "OperationOutcome", "issue": [issue]}
