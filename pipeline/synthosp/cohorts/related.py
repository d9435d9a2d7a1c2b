"""The other visits that a cohort's patient may have."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from synthosp.cohorts.library import Library
from synthosp.schema.packs import Diagnosis, Drug
from synthosp.schema.provenance import (
    ADVERSE_EFFECT_OF,
    COMPLICATION_OF,
    EARLIER_ILLNESS_OF,
    RISK_FACTOR_FOR,
)
from synthosp.terminology.ontology import Ontology


@dataclass(frozen=True)
class OtherVisit:
    relation: str
    # Of the patients for whom there is a fitting diagnosis.
    share: float
    # After the cohort's visit, or if negative, before its illness began.
    years: tuple[float, float]


OTHER_VISITS = (
    OtherVisit(RISK_FACTOR_FOR, share=0.6, years=(-9, -3)),
    OtherVisit(COMPLICATION_OF, share=0.4, years=(3, 8)),
    OtherVisit(ADVERSE_EFFECT_OF, share=0.2, years=(1, 2.5)),
    OtherVisit(EARLIER_ILLNESS_OF, share=0.5, years=(-3, -1)),
    OtherVisit(EARLIER_ILLNESS_OF, share=0.5, years=(-7, -4)),
)


@dataclass(frozen=True)
class Related:
    concept_id: str
    # The drug that an adverse effect is due to.
    drug: str | None = None


class Relations:
    """Only a lasting disease leads to a later visit. An acute one is complicated at once or never."""

    def __init__(self, ontology: Ontology, library: Library) -> None:
        self._ontology, self._library = ontology, library
        self._causes: dict[str, list[str]] = defaultdict(list)
        for concept_id, entry in ontology.diagnoses.items():
            for complication in entry.complications:
                self._causes[complication].append(concept_id)

    def of(self, concept_id: str, relation: str, history: Iterable[str]) -> list[Related]:
        """`history` holds the diseases that the case itself tells of. They are the likeliest cause."""
        diagnoses = self._ontology.diagnoses
        lineage = [each for each in self._ontology.lineage(concept_id) if each in diagnoses]
        if relation == EARLIER_ILLNESS_OF:
            return self._passing_illnesses
        if relation == RISK_FACTOR_FOR:
            risks = [e for k in lineage for e in (*diagnoses[k].risk_factors, *self._causes[k])]
            return self._written(filter(self._lasts, history)) or self._written(
                filter(self._lasts, risks)
            )
        if not self._lasts(concept_id):
            return []
        if relation == COMPLICATION_OF:
            return self._written(e for each in lineage for e in diagnoses[each].complications)
        drugs = diagnoses[concept_id].drugs
        return [related for drug in drugs for related in self._written(self._effects(drug), drug)]

    def _written(self, concept_ids: Iterable[str], drug: str | None = None) -> list[Related]:
        return [Related(each, drug) for each in dict.fromkeys(concept_ids) if each in self._library]

    @cached_property
    def _passing_illnesses(self) -> list[Related]:
        """Common ones that are treated at home, and leave nothing that a later case must tell."""
        return self._written(
            concept_id
            for concept_id, each in self._ontology.diagnoses.items()
            if (each.rarity, each.course, each.disposition) == ("common", "acute", "home")
            if not (each.leaves or each.pregnancy or each.life_changing or each.keeps_drugs)
        )

    def _lasts(self, concept_id: str) -> bool:
        entry = self._ontology.entries[concept_id]
        if not isinstance(entry, Diagnosis) or entry.course == "acute" or entry.days:
            return False
        return not (entry.life_changing or entry.icd10cm.startswith("C"))

    def _effects(self, drug: str) -> list[str]:
        classes = (self._ontology.entries[each] for each in self._ontology.lineage(drug))
        return [e for each in classes if isinstance(each, Drug) for e in each.adverse_effects]
