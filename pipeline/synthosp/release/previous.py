"""What a build takes over from the release before it."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from synthosp.ingest.duplicates import word_runs
from synthosp.patients.continuity import Continuity, Founded
from synthosp.release.reading import ReleaseFiles
from synthosp.release.verify import file_faults
from synthosp.schema.arrow import from_table
from synthosp.schema.chart import Patient
from synthosp.schema.provenance import USED, Case, LedgerEntry, SourceRecord
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError

# If one of these changes, a case that fitted nobody gets another chance.
_JOINING = ("max_", "keep_single_visits", "specialty", "inferred_in_train_only")


class Previous:
    def __init__(self, settings: Settings) -> None:
        self.files, self._settings = ReleaseFiles(Path(settings.previous or "")), settings

    @classmethod
    def of(cls, settings: Settings) -> "Previous | None":
        return cls(settings) if settings.previous else None

    def check(self) -> None:
        folder, seed = self.files.folder, self.files.manifest["settings"]["seed"]
        if self.files.is_hub:
            raise SynthospError(
                f"{folder} is a hub export, which has no ledger; give its full release"
            )
        if fault := next(file_faults(self.files), None):
            raise SynthospError(f"{folder} cannot be built upon: {fault}")
        if seed != self._settings.seed:
            raise SynthospError(
                f"{folder} was built with seed {seed}; its patients need the same --seed"
            )

    @cached_property
    def _cases(self) -> list[Case]:
        return from_table(Case, self.files.table("provenance", "cases"))

    @property
    def used(self) -> set[str]:
        return {
            each.question_id for each in self._cases if each.status == USED and each.question_id
        }

    def ledger(self, current: set[str]) -> dict[str, LedgerEntry]:
        """A question that is not among the `current` ones has its runs of words in its entry."""
        entries = from_table(LedgerEntry, self.files.table("provenance", "ledger"))
        ledger = {each.question_id: each for each in entries}
        questions = self.files.table("provenance", "questions").select(["question_id", "text"])
        for key, text in zip(*questions.to_pydict().values(), strict=True):
            if key in ledger and key not in current:
                ledger[key] = replace(ledger[key], word_runs=word_runs(text))
        return ledger

    def continuity(self, records: list[SourceRecord]) -> Continuity:
        before = self.files.manifest["settings"]
        now = self._settings.content()
        is_same = all(
            before.get(name) == value for name, value in now.items() if name.startswith(_JOINING)
        )
        unplaced = (
            c for c in self._cases if c.status in ("unplaced", "other_specialty") and is_same
        )
        return Continuity(
            [
                Founded(each.patient_id, each.join_reasons)
                for each in self.files.hospital.rows(Patient)
            ],
            {
                c.question_id: c.concept_id
                for c in self._cases
                if c.status == USED and c.question_id
            },
            {(each.question_id, each.concept_id) for each in unplaced},
            {each.question_id: each.split for each in records if each.question_id and each.split},
        )

    @property
    def tuning(self) -> set[int]:
        return {each.patient_id for each in self.files.hospital.rows(Patient) if each.tuning}
