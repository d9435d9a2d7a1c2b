"""What every reader gives: a record's parts as the source has them, or why there are none."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Draft:
    text: str
    # By letter, or by the source's own key.
    options: dict[str, str] = field(default_factory=dict)
    answer: str = ""
    explanation: str = ""
    diagnosis: str = ""


@dataclass(frozen=True)
class Broken:
    cause: str


Record = Draft | Broken
