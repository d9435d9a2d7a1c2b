"""The six roles, and the sections and FHIR resources that each may read."""

from dataclasses import dataclass

from synthosp.schema.chart import SECTION_TYPES

RESOURCES = (
    "Patient",
    "Encounter",
    "Condition",
    "Observation",
    "DiagnosticReport",
    "DocumentReference",
    "MedicationRequest",
    "AllergyIntolerance",
    "ServiceRequest",
    "Procedure",
    "Immunization",
    "Practitioner",
)
_BASIC = ("Patient", "Observation")
_DRUGS = ("MedicationRequest", "AllergyIntolerance", "Immunization")


@dataclass(frozen=True)
class Role:
    name: str
    sections: tuple[str, ...]
    resources: tuple[str, ...]
    writes: tuple[str, ...] = ()

    @property
    def scopes(self) -> list[str]:
        reads = [f"patient/{each}.read" for each in self.resources]
        return reads + [f"patient/{each}.write" for each in self.writes]

    def covers(self, other: "Role") -> bool:
        return {*other.sections, *other.scopes} <= {*self.sections, *self.scopes}


ROLES = {
    each.name: each
    for each in (
        Role(
            name="attending",
            sections=SECTION_TYPES,
            resources=RESOURCES,
            writes=("Condition", "ServiceRequest"),
        ),
        Role(name="resident", sections=SECTION_TYPES, resources=RESOURCES),
        Role(
            name="nurse",
            sections=(
                "chief_complaint",
                "vitals",
                "medications",
                "allergies",
                "physical_exam",
                "ros",
            ),
            resources=_BASIC + _DRUGS,
        ),
        Role(
            name="radiologist",
            sections=(
                "chief_complaint",
                "hpi",
                "pmh",
                "medications",
                "imaging",
                "labs",
                "assessment",
            ),
            resources=tuple(each for each in RESOURCES if each not in _DRUGS),
        ),
        Role(
            name="pharmacist",
            sections=("medications", "allergies", "labs", "pmh"),
            resources=_BASIC + _DRUGS,
        ),
        Role(name="lab_tech", sections=("labs",), resources=_BASIC),
    )
}
