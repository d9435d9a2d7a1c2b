"""The audit of the notes, as a check of the build."""

from collections.abc import Iterator

from synthosp.notes.audit import load_audit_cues, notes_sha256
from synthosp.release.verify import audit_faults
from synthosp.schema.chart import Audit, Encounter, Patient, Section, Withheld, charts_of
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables

# One odd vignette must not stop a build, but faults in more than this share of visits are a bug.
MOST_WITHHELD = 0.05


def _not_yet_audited(tables: Tables) -> list[int]:
    """The patients whose notes, as the tables have them, are not those that passed when written."""
    passed = {each.patient_id: each.notes_sha256 for each in tables.rows(Audit)}
    patient_ids = []
    for shard in map(Tables.copy, tables.patient_shards("patients", "encounters", "sections")):
        rows = shard.rows
        charts = charts_of(
            rows(Patient), rows(Encounter), rows(Section), facts=(), state=(), orders=()
        )
        patient_ids += [
            key for key, each in charts.items() if passed.get(key) != notes_sha256(each)
        ]
    return patient_ids


def audit(settings: Settings, tables: Tables) -> Iterator[str]:
    """The finished notes, read again, have no broken constraint, future fact or exam wording."""
    if patient_ids := _not_yet_audited(tables):
        unread = Tables.merged([tables, tables.of_patients(patient_ids)])
        yield from audit_faults(unread, load_audit_cues(workspace_of(settings)), settings.pool)
    withheld = [each for each in tables.rows(Withheld) if each.status == "failed_audit"]
    charted = tables.arrow["encounters"].num_rows
    if not charted or len(withheld) > max(settings.max_visits, MOST_WITHHELD * charted):
        yield from dict.fromkeys(each.faults for each in withheld)
