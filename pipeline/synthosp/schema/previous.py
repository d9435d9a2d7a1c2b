"""What a build is given of the release that it continues."""

from dataclasses import dataclass, replace
from typing import Any

from synthosp.schema.provenance import USED, Case, LedgerEntry, SourceRecord
from synthosp.schema.tables import Tables

# A release has this file only if it formed patients that are in none of its splits.
UNRELEASED_PATIENTS = "provenance/unreleased_patients.json"


@dataclass(frozen=True)
class PreviousRelease:
    manifest: dict[str, Any]
    manifest_sha256: str
    # Its questions, cases, ledger and patients.
    tables: Tables
    # The join reasons of each patient who is in no split. With them, a rebuild forms the same ones.
    unreleased: dict[int, tuple[str, ...]]

    @property
    def used(self) -> set[str]:
        """The questions that became visits."""
        cases = self.tables.rows(Case)
        return {each.question_id for each in cases if each.status == USED and each.question_id}

    def marked(self, tables: Tables) -> Tables:
        """The same tables, with each source record's split and use in this release filled in.

        Records that the cache has kept from the build of this release do not have them yet.
        """
        splits = {each.question_id: each.split for each in self.tables.rows(LedgerEntry)}
        used = self.used
        records = (
            replace(
                each,
                split=each.split or splits.get(each.question_id or ""),
                was_used=each.question_id in used,
            )
            for each in tables.rows(SourceRecord)
        )
        return Tables.merged([tables, Tables.of(records=records)])
