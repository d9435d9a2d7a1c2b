"""Choose the principal diagnosis among the candidates, or abstain."""

import math
from dataclasses import dataclass, replace

from synthosp.diagnose.candidates import NATURE_POINTERS, STRONG, Candidate, ClueIndex
from synthosp.diagnose.features import Describer, Features
from synthosp.extract.evidence import STATING_ROLES, Evidence
from synthosp.terminology.ontology import Ontology

FEWEST_CLUES = 2
# Where two kinds of one disease are both this likely, the label is the disease itself.
BACK_OFF_GAIN = 0.2


@dataclass(frozen=True)
class Resolution:
    """The first choice. `basis` is None where the evidence is of no kind that can carry a label."""

    candidate: Candidate
    confidence: float
    basis: str | None
    reason: str


class Resolver:
    def __init__(self, ontology: Ontology, weights: dict[str, float]) -> None:
        self._ontology, self._weights = ontology, weights
        self.index = ClueIndex(ontology)

    def _score(self, features: Features) -> float:
        return math.fsum(self._weights.get(name, 0.0) * value for name, value in features.items())

    def resolve(self, evidence: Evidence) -> Resolution | None:
        candidates = self.index.candidates(evidence)
        if not candidates:
            return None
        describer = Describer(self.index, evidence)
        scores = [self._score(describer.describe(each)) for each in candidates]
        abstention = self._score(describer.abstention())
        top = max(abstention, *scores)
        odds = [math.exp(score - top) for score in scores]
        best = candidates[scores.index(max(scores))]
        total = math.fsum([*odds, math.exp(abstention - top)])

        def probability(concept_id: str) -> float:
            """A broader or narrower name for the same disease is no rival."""
            pairs = zip(candidates, odds, strict=True)
            return (
                math.fsum(
                    o for each, o in pairs if self._ontology.are_kin(concept_id, each.concept_id)
                )
                / total
            )

        chosen = best.concept_id
        for broader in self._same_category_parents(chosen):
            if probability(broader) - probability(chosen) > BACK_OFF_GAIN:
                chosen = broader
        label = replace(best, concept_id=self.index.refined(chosen, evidence))
        return Resolution(label, round(probability(chosen), 3), *self._basis(best, evidence))

    def _same_category_parents(self, concept_id: str) -> list[str]:
        diagnoses = self._ontology.diagnoses
        parents = (each for each in self._ontology.lineage(concept_id)[1:] if each in diagnoses)
        return [
            each
            for each in parents
            if diagnoses[each].icd10cm[:3] == diagnoses[concept_id].icd10cm[:3]
        ]

    def candidate(self, concept_id: str, evidence: Evidence) -> Candidate:
        """The evidence for a diagnosis that was given, not chosen."""
        return Candidate(concept_id, self.index.clues_to(concept_id, evidence.present))

    def _basis(self, best: Candidate, evidence: Evidence) -> tuple[str | None, str]:
        entries, roles = self._ontology.entries, evidence.roles.get(best.concept_id, set())
        ranked = sorted(best.clues.values(), key=lambda clue: (-clue.weight, clue.concept_id))
        names = list(dict.fromkeys(entries[clue.concept_id].name for clue in ranked))
        support = f"; supported by {', '.join(names[:5])}" if names else ""
        if best.concept_id in evidence.in_answer and evidence.asks != "antecedent":
            return "answer", f"the answer names it{support}"
        if not roles.isdisjoint(STATING_ROLES):
            return "stated", f"the vignette states it{support}"
        pointers = sorted(best.answer_pointers, key=lambda each: -each.exclusiveness)
        for pointer in pointers:
            if pointer.kind in NATURE_POINTERS and pointer.exclusiveness == 1 and names:
                return (
                    "implied",
                    f"the answer gives its {pointer.kind} ({pointer.pattern}){support}",
                )
        is_kind_of_answer = not evidence.in_answer.keys().isdisjoint(
            self._ontology.lineage(best.concept_id)
        )
        is_pointed = bool(pointers or best.answer_clues or is_kind_of_answer)
        if evidence.asks == "diagnosis" and not is_pointed:
            return None, "the answer gives a diagnosis that the packs lack"
        is_known = bool(roles - {"others", "denied", "possible"})
        is_proved = any(clue.relation == STRONG[0] for clue in ranked)
        if len(names) + is_pointed + is_known + is_proved < FEWEST_CLUES:
            return None, "too few clues"
        agreed = "the findings and the answer" if is_pointed else "the findings"
        return "inferred", f"{agreed} single it out{support}"
