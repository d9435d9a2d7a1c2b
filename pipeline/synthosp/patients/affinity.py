"""How well two compatible cases belong together, and why."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from synthosp.nlp.amounts import YEAR
from synthosp.patients.dated_case import DatedCase

_DROPPED_DENIAL = 0.6
_UNMENTIONED_DISEASE = 0.25
_A_YEAR_APART = 0.12


Concepts = frozenset[str]


class _Sets(NamedTuple):
    diagnosis: Concepts
    diseases: Concepts
    history: Concepts
    # The history, and all that it is a kind of.
    told: Concepts
    complications: Concepts
    risk_factors: Concepts
    effects: Concepts


def _sets_of(story: DatedCase) -> _Sets:
    clinical, drugs = story.clinical, (*story.drugs, *story.planned)
    return _Sets(
        clinical.lineage(story.diagnosis),
        clinical.closure(story.diseases),
        frozenset(story.history),
        clinical.closure(story.history),
        clinical.inherited(story.diagnosis, "has_complication"),
        clinical.inherited(story.diagnosis, "has_risk_factor"),
        frozenset().union(*(clinical.inherited(each, "has_adverse_effect") for each in drugs)),
    )


def _in_order(first: DatedCase, second: DatedCase) -> tuple[DatedCase, DatedCase]:
    return (first, second) if first.day <= second.day else (second, first)


class Affinities:
    """Each case meets hundreds of others, so what depends on it alone is worked out once."""

    def __init__(self) -> None:
        self._sets = cache(_sets_of)

    def _links(self, earlier: DatedCase, later: DatedCase) -> Iterator[tuple[float, str, Concepts]]:
        past, coming = self._sets(earlier), self._sets(later)
        if found := past.diagnosis & coming.history:
            yield 5.0, "a later history lists", found
        if found := coming.diagnosis & past.complications:
            yield 4.0, "complication", found
        if not coming.diagnosis.isdisjoint(past.effects):
            clinical = earlier.clinical
            if found := frozenset(
                drug
                for drug in (*earlier.drugs, *earlier.planned)
                if not clinical.lineage(drug).isdisjoint(later.takes)
                and not coming.diagnosis.isdisjoint(clinical.inherited(drug, "has_adverse_effect"))
            ):
                yield 4.0, "adverse effect of", found
        if found := past.diseases & coming.risk_factors:
            yield 3.0, "risk factor", found
        if found := coming.told & past.history:
            yield 1.5, "shared comorbidity", found

    def score(self, first: DatedCase, second: DatedCase) -> float:
        earlier, later = _in_order(first, second)
        score = sum([weight for weight, _, _ in self._links(earlier, later)])
        score -= _A_YEAR_APART * (later.day - earlier.day) / YEAR
        if earlier.lasting:
            told = self._sets(later).told
            score -= _UNMENTIONED_DISEASE * sum([each not in told for each in earlier.lasting])
            score -= _DROPPED_DENIAL * len(later.says)
        return score

    def reason(self, first: DatedCase, second: DatedCase) -> str | None:
        """The strongest clinical link, if there is one."""
        for _, kind, concepts in self._links(*_in_order(first, second)):
            return f"{kind}: {first.clinical.about(min(concepts))['name']}"
        return None
