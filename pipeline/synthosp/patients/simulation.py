"""Simulate one whole patient around the cases that were joined."""

from synthosp.patients.care.stage import add_care
from synthosp.patients.charting.stage import complete_notes
from synthosp.patients.hospital import Hospital
from synthosp.patients.immunizations import record_immunizations
from synthosp.patients.routine.stage import add_routine_care
from synthosp.patients.timeline import Moment
from synthosp.schema.record import PatientRecord


def simulate(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    """Each step sees all that the steps before it added, at every date, and contradicts none of it."""
    for step in (add_care, add_routine_care, complete_notes, record_immunizations):
        step(record, moments, hospital)
        record.sort()
