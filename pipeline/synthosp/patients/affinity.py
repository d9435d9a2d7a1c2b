"""How well two compatible cases belong together, and why."""

from synthosp.mentions.amounts import YEAR
from synthosp.patients.stories import Story

_DROPPED_DENIAL = 0.6
_UNMENTIONED_DISEASE = 0.25
_A_YEAR_APART = 0.12


def affinity(first: Story, second: Story) -> tuple[float, str | None]:
    """A score, and the strongest clinical link if there is one."""
    earlier, later = sorted((first, second), key=lambda story: story.day)
    medicine = earlier.medicine
    own = medicine.lineage(earlier.diagnosis)
    known, coming = medicine.closure(earlier.diseases), medicine.lineage(later.diagnosis)
    told = medicine.closure(later.history)
    effects = [
        drug
        for drug in (*earlier.drugs, *earlier.planned)
        if not medicine.lineage(drug).isdisjoint(later.takes)
        and not coming.isdisjoint(medicine.inherited(drug, "has_adverse_effect"))
    ]
    links = [
        (5.0, "a later history lists", own.intersection(later.history)),
        (4.0, "complication", coming & medicine.inherited(earlier.diagnosis, "has_complication")),
        (4.0, "adverse effect of", frozenset(effects)),
        (3.0, "risk factor", known & medicine.inherited(later.diagnosis, "has_risk_factor")),
        (1.5, "shared comorbidity", told.intersection(earlier.history)),
    ]
    score = sum(weight for weight, _, concepts in links if concepts)
    score -= _A_YEAR_APART * (later.day - earlier.day) / YEAR
    score -= _UNMENTIONED_DISEASE * sum(each not in told for each in earlier.lasting)
    score -= _DROPPED_DENIAL * len(later.says) * bool(earlier.lasting)
    reasons = (
        f"{kind}: {medicine.about(min(concepts))['name']}"
        for _, kind, concepts in links
        if concepts
    )
    return score, next(reasons, None)
