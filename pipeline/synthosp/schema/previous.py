"""What a build is given of the release that it continues."""

from dataclasses import dataclass, replace
from typing import Any

from synthosp.schema.provenance import USED, Case, LedgerEntry, SourceRecord
from synthosp.schema.tables import Tables


@dataclass(frozen=True)
class PreviousRelease:
    manifest: dict[str, Any]
    manifest_sha256: str
    # Its questions, cases, ledger and patients.
    tables: Tables

    @property
    def used(self) -> set[str]:
        """The questions that became visits."""
        cases = self.tables.rows(Case)
        return {each.question_id for each in cases if each.status == USED and each.question_id}

    def with_splits(self, tables: Tables) -> Tables:
        """The same tables, where each source record that the ledger knows names its split."""
        splits = {each.question_id: each.split for each in self.tables.rows(LedgerEntry)}
        records = (
            replace(each, split=each.split or splits.get(each.question_id or ""))
            for each in tables.rows(SourceRecord)
        )
        return Tables.merged([tables, Tables.of(records=records)])
