"""Means with intervals from a bootstrap over patients, whose instances are not independent."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from synthosp.support.grouping import grouped

DRAWS, SEED = 10_000, 0
_DRAWS_AT_ONCE = 500


@dataclass(frozen=True)
class Estimate:
    mean: float
    # The 95% interval. One patient gives none.
    low: float | None
    high: float | None
    instances: int
    patients: int


def estimate(scores: Iterable[tuple[Hashable, float]], *, is_clipped: bool = True) -> Estimate:
    """`scores` pairs each score with its patient. A rubric's mean is clipped, not its scores."""
    by_patient = grouped(scores, lambda each: str(each[0]))
    sums = np.array([sum(score for _, score in by_patient[key]) for key in sorted(by_patient)])
    counts = np.array([len(by_patient[key]) for key in sorted(by_patient)])
    figures: list[float] = [sums.sum() / counts.sum()]
    if len(sums) > 1:
        # The legacy generator's stream is frozen, so the intervals are the same under any NumPy.
        chance, means = np.random.RandomState(SEED), []
        for _ in range(DRAWS // _DRAWS_AT_ONCE):
            drawn = chance.randint(len(sums), size=(_DRAWS_AT_ONCE, len(sums)))
            means.append(sums[drawn].sum(axis=1) / counts[drawn].sum(axis=1))
        figures += list(np.percentile(np.concatenate(means), (2.5, 97.5)))
    mean, *ends = (round(float(np.clip(each, 0, 1) if is_clipped else each), 4) for each in figures)
    low, high = ends or (None, None)
    return Estimate(mean=mean, low=low, high=high, instances=int(counts.sum()), patients=len(sums))
