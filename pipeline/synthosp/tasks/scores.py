"""The result of scoring one submission."""

from dataclasses import dataclass, field
from typing import Any

MODES = ("strict", "reference")


@dataclass(frozen=True)
class Score:
    reward: float
    metrics: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def refused(cls, reason: str) -> "Score":
        """A submission that cannot be read earns nothing, and never raises."""
        return cls(0.0, {"malformed": True, "reason": reason})


def harmonic_mean(first: float, second: float) -> float:
    return 2 * first * second / (first + second) if first + second else 0.0
