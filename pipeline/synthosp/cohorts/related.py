"""The other visits that the graph suggests for a cohort's patient."""

from collections import defaultdict
from dataclasses import dataclass

from synthosp.cohorts.library import Library
from synthosp.schema.packs import Diagnosis, Drug
from synthosp.schema.provenance import ADVERSE_EFFECT_OF, COMPLICATION_OF, RISK_FACTOR_FOR
from synthosp.terminology.ontology import Ontology

# How many patients have such a visit where the graph offers one, and the years to it.
SHARES = {RISK_FACTOR_FOR: 0.5, COMPLICATION_OF: 0.35, ADVERSE_EFFECT_OF: 0.15}
YEARS = {RISK_FACTOR_FOR: (-9, -2), COMPLICATION_OF: (2, 9), ADVERSE_EFFECT_OF: (1, 3)}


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

    def of(self, concept_id: str, relation: str) -> list[Related]:
        entry = self._ontology.diagnoses[concept_id]
        if relation == RISK_FACTOR_FOR:
            earlier = (*entry.risk_factors, *self._causes.get(concept_id, ()))
            found = [Related(each) for each in earlier if self._lasts(each)]
        elif not self._lasts(concept_id):
            found = []
        elif relation == COMPLICATION_OF:
            found = list(map(Related, entry.complications))
        else:
            found = [Related(each, drug) for drug in entry.drugs for each in self._effects(drug)]
        return [
            each
            for each in dict.fromkeys(found)
            if each.concept_id in self._library
            and not self._ontology.are_kin(each.concept_id, concept_id)
        ]

    def _lasts(self, concept_id: str) -> bool:
        entry = self._ontology.entries[concept_id]
        if not isinstance(entry, Diagnosis) or entry.course == "acute" or entry.days:
            return False
        return not (entry.life_changing or entry.icd10cm.startswith("C"))

    def _effects(self, drug: str) -> list[str]:
        classes = (self._ontology.entries[each] for each in self._ontology.lineage(drug))
        return [e for each in classes if isinstance(each, Drug) for e in each.adverse_effects]
