"""Choose the principal diagnosis among the candidates, or abstain."""

import math
from dataclasses import dataclass, replace

from synthosp.diagnose.candidates import NATURE_POINTERS, STRONG, Candidate, Clue, clue_index
from synthosp.diagnose.features import WHOLE_ANSWER, Describer, Features
from synthosp.extract.evidence import STATING_ROLES, Evidence
from synthosp.schema.packs import Diagnosis
from synthosp.terminology.ontology import Ontology

FEWEST_CLUES = 2
MOST_CLUES_TOLD = 5
# A treatment that at most two diseases share, such as an antidote, helps to single one out.
NARROW = 0.5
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
        self.index = clue_index(ontology)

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

        def category(concept_id: str) -> str:
            return self._ontology.diagnoses[self.index.refined(concept_id, evidence)].icd10cm[:3]

        def probability(concept_id: str) -> float:
            """A broader or narrower name for the disease is no rival, unless it is coded apart."""
            same = (
                own
                for each, own in zip(candidates, odds, strict=True)
                if self._ontology.are_kin(concept_id, each.concept_id)
                and category(concept_id) == category(each.concept_id)
            )
            return math.fsum(same) / total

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
        return Candidate(concept_id, self.index.clues_in(evidence, concept_id))

    def support(self, candidate: Candidate, evidence: Evidence) -> list[str]:
        """Its best clues. One that the vignette does not state is given by the vignette's words."""
        ontology, told = self._ontology, dict[Clue, str]()
        for concept_id, clue in candidate.clues.items():
            if concept_id in evidence.hinted:
                told.setdefault(clue, f'the words "{evidence.present[concept_id][0].text}"')
            elif clue.concept_id in ontology.lineage(concept_id):
                told[clue] = ontology.entries[clue.concept_id].name
        ranked = sorted(told, key=lambda clue: (-clue.weight, clue.concept_id))
        return list(dict.fromkeys(told[clue] for clue in ranked))[:MOST_CLUES_TOLD]

    def _answer_gives_another(self, best: Candidate, evidence: Evidence) -> bool:
        """A risk factor is no rival: hypertension may be the cause of a brain hemorrhage."""
        return evidence.asks == "cause" and any(
            share >= WHOLE_ANSWER
            and each in self._ontology.diagnoses
            and each not in best.answer_clues
            and not self._ontology.diagnoses[each].nonspecific
            and not self._ontology.are_kin(each, best.concept_id)
            for each, share in evidence.in_answer.items()
        )

    def _lacks_its_drug(self, entry: Diagnosis, evidence: Evidence) -> bool:
        """Whether it requires one of some drugs, and neither the vignette nor the answer has one."""
        entries, lineage = self._ontology.entries, self._ontology.lineage
        if not entry.requires or any(entries[each].kind != "drug" for each in entry.requires):
            return False
        told = (*evidence.present, *evidence.in_answer, *evidence.in_others)
        return all(set(entry.requires).isdisjoint(lineage(each)) for each in told)

    def _stands_out(self, best: Candidate, strong: set[Clue]) -> bool:
        """Whether the findings or the answer set it apart from the common diseases."""
        return (
            len(strong) >= FEWEST_CLUES
            or any(self.index.is_distinctive(clue, best.concept_id) for clue in strong)
            or any(p.kind != "treatment" or p.exclusiveness >= NARROW for p in best.answer_pointers)
            or any(clue.relation in STRONG for clue in best.answer_clues.values())
        )

    def _basis(self, best: Candidate, evidence: Evidence) -> tuple[str | None, str]:
        roles = evidence.roles.get(best.concept_id, set())
        names = self.support(best, evidence)
        support = f"; supported by {', '.join(names)}" if names else ""
        entry = self._ontology.diagnoses[best.concept_id]
        is_named = best.concept_id in evidence.in_answer.keys() - evidence.hinted_in_answer
        strong = {clue for clue in best.clues.values() if clue.relation in STRONG}
        if is_named and evidence.asks == "future" and not (strong or roles):
            return None, "the answer names what may come, and nothing shows that it has"
        if is_named and evidence.asks != "antecedent":
            return "answer", f"the answer names it{support}"
        # A Z code is the reason for a visit, such as a check-up, and has no cause to look for.
        is_state = entry.nonspecific and not entry.icd10cm.startswith("Z")
        if is_state and not strong and "concluded" not in roles:
            return None, f"{entry.name} usually has a cause, and the question does not give it"
        if not roles.isdisjoint(STATING_ROLES):
            return "stated", f"the vignette states it{support}"
        pointers = sorted(best.answer_pointers, key=lambda each: -each.exclusiveness)
        if self._answer_gives_another(best, evidence):
            return None, "the answer gives another disease as the cause"
        if best.has_other_organism:
            return None, "a test or the answer gives another organism"
        # A pointer is exclusive only among the packs' diseases, so a strong clue must bear it out.
        for pointer in pointers if strong else ():
            if pointer.kind in NATURE_POINTERS and pointer.exclusiveness == 1:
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
        if not is_known and self._lacks_its_drug(entry, evidence):
            return None, "a drug causes the disease, and the question names no such drug"
        is_proved = any(clue.relation == STRONG[0] for clue in strong)
        if len(names) + is_pointed + is_known + is_proved < FEWEST_CLUES:
            return None, "too few clues"
        if entry.rarity == "rare" and not (is_known or is_proved or self._stands_out(best, strong)):
            return None, "the disease is rare, and common diseases have the same findings"
        agreed = "the findings and the answer" if is_pointed else "the findings"
        return "inferred", f"{agreed} single it out{support}"
