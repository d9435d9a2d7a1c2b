"""The audit of the notes, as a check of the build."""

from collections.abc import Iterator
from itertools import chain

from synthosp.notes.audit import load_audit_cues, notes_sha256
from synthosp.release.verify import audit_faults
from synthosp.schema.chart import Audit, Encounter, Patient, Section, Withheld, charts_of
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.shards import Pool, on_own_cores

# One odd vignette must not stop a build, but faults in more than this share of visits are a bug.
MOST_WITHHELD = 0.05


def _hashed(patient: Tables) -> list[Audit]:
    rows = patient.copy().rows
    charts = charts_of(rows(Patient), rows(Encounter), rows(Section), facts=(), state=(), orders=())
    return [Audit(patient_id=key, notes_sha256=notes_sha256(each)) for key, each in charts.items()]


def _not_yet_audited(tables: Tables, pool: Pool) -> list[int]:
    """The patients whose notes, as the tables have them, are not those that passed when written."""
    passed = set(tables.rows(Audit))
    patients = tables.patient_shards("patients", "encounters", "sections", size=1)
    hashed = chain.from_iterable(on_own_cores(_hashed, patients, pool))
    return [each.patient_id for each in hashed if each not in passed]


def audit(settings: Settings, tables: Tables) -> Iterator[str]:
    """The finished notes, read again, have no broken constraint, future fact or exam wording."""
    if patient_ids := _not_yet_audited(tables, settings.pool):
        unread = Tables.merged([tables, tables.of_patients(patient_ids)])
        yield from audit_faults(unread, load_audit_cues(workspace_of(settings)), settings.pool)
    withheld = [each for each in tables.rows(Withheld) if each.status == "failed_audit"]
    charted = tables.arrow["encounters"].num_rows
    if not charted or len(withheld) > max(settings.max_visits, MOST_WITHHELD * charted):
        yield from dict.fromkeys(each.faults for each in withheld)
