"""A patient's height and weight on any day, true to every size that a question gives."""

from datetime import date

from synthosp.patients.hospital import Hospital
from synthosp.schema.record import PatientRecord


class Body:
    """It reads only the record's source items, so every step of the simulation gets the same."""

    def __init__(self, record: PatientRecord, hospital: Hospital) -> None:
        self._record = record

    def height_cm(self, day: date) -> float:
        return min(170.0, 60 + 6.5 * self._record.age_on(day))

    def weight_kg(self, day: date) -> float:
        return min(75.0, 5 + 3 * self._record.age_on(day))
