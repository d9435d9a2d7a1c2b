"""The audit of the notes, as a check of the build."""

from collections.abc import Iterator

from synthosp.notes.audit import load_audit_cues
from synthosp.release.verify import audit_faults
from synthosp.schema.chart import Withheld
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables

# One odd vignette must not stop a build, but faults in more than this share of visits are a bug.
MOST_WITHHELD = 0.05


def audit(settings: Settings, tables: Tables) -> Iterator[str]:
    """The finished notes, read again, have no broken constraint, future fact or exam wording."""
    yield from audit_faults(tables, load_audit_cues(workspace_of(settings)), settings.pool)
    withheld = [each for each in tables.rows(Withheld) if each.status == "failed_audit"]
    charted = tables.arrow["encounters"].num_rows
    if not charted or len(withheld) > max(settings.max_visits, MOST_WITHHELD * charted):
        yield from dict.fromkeys(each.faults for each in withheld)
