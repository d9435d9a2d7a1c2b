"""What clustering must keep of an earlier release."""

from dataclasses import dataclass, field

from synthosp.schema.chart import Patient
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import USED, Case, SourceRecord
from synthosp.schema.settings import Settings

# If one of these settings changes, a case that fitted nobody gets another chance.
_JOINING = ("max_", "keep_single_visits", "specialty", "inferred_in_train_only")


@dataclass(frozen=True)
class Founded:
    patient_id: int
    # Each begins with a question's id, in the order in which they joined.
    join_reasons: tuple[str, ...]


@dataclass(frozen=True)
class Continuity:
    patients: list[Founded] = field(default_factory=list)
    # The diagnosis that each of their questions had.
    diagnoses: dict[str, str | None] = field(default_factory=dict)
    # The questions that fitted nobody, with their diagnoses.
    unplaced: set[tuple[str | None, str | None]] = field(default_factory=set)
    # The split that the ledger binds a question to.
    splits: dict[str, str] = field(default_factory=dict)


def continuity_with(
    previous: PreviousRelease, settings: Settings, records: list[SourceRecord]
) -> Continuity:
    before, cases = previous.manifest["settings"], previous.tables.rows(Case)
    joining = {
        name: value for name, value in settings.content().items() if name.startswith(_JOINING)
    }
    is_same = joining.items() <= before.items()
    released = {each.patient_id: each.join_reasons for each in previous.tables.rows(Patient)}
    return Continuity(
        patients=[
            Founded(patient_id=key, join_reasons=reasons)
            for key, reasons in (released | previous.unreleased).items()
        ],
        diagnoses={
            c.question_id: c.concept_id for c in cases if c.status == USED and c.question_id
        },
        unplaced={
            (each.question_id, each.concept_id)
            for each in cases
            if is_same and each.status in ("unplaced", "other_specialty")
        },
        splits={
            each.question_id: each.split for each in records if each.question_id and each.split
        },
    )
