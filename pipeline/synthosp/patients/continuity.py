"""What clustering must keep of an earlier release."""

from dataclasses import dataclass, field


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
