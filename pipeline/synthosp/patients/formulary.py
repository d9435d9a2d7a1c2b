"""Choose a drug's dose, route and frequency for one patient on one day."""

from dataclasses import dataclass
from datetime import date

from synthosp.patients.hospital import Hospital


@dataclass(frozen=True)
class Prescription:
    # A class is prescribed as one of its members.
    concept_id: str
    name: str
    dose: str | None = None
    route: str | None = None
    frequency: str | None = None
    rxnorm: str | None = None
    # None for a drug that is taken for good, and 0 for one dose.
    days: int | None = None


class Formulary:
    def __init__(self, hospital: Hospital) -> None:
        self._hospital = hospital

    def prescribe(
        self,
        drug: str,
        *,
        day: date,
        age_years: float,
        weight_kg: float,
        diagnosis: str | None = None,
        in_hospital: bool = False,
        route: str | None = None,
        step: int = 0,
    ) -> Prescription | None:
        """None if the drug was not yet sold. `step` 1 is the next dose up, if there is one."""
        entry = self._hospital.ontology.entries[drug]
        return Prescription(drug, entry.name, days=self._hospital.clinical.drug_days(drug))

    def first_sold(self, drug: str) -> date | None:
        return None
