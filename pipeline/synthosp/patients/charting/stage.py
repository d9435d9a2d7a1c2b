"""This package's step of the simulation."""

from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.record import PatientRecord


def complete_notes(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    pass
