"""Walk the ontology graph from a question's evidence to the diagnoses that could explain it."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from synthosp.cases.evidence import Evidence
from synthosp.schema.packs import Diagnosis
from synthosp.terminology.graph import concept_graph
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.patterns import PatternIndex

# How much a clue of each kind explains, when one finding fits several.
STRENGTHS = {
    "pathognomonic": 3.0,
    "highly_suggestive": 2.0,
    "commonly_seen": 1.0,
    "has_complication": 0.7,
    "has_risk_factor": 0.6,
    "requires": 0.5,
    "treated_with": 0.2,
}
STRONG = ("pathognomonic", "highly_suggestive")
# A pointer of these kinds says what the disease is, not what to do about it.
NATURE_POINTERS = ("pathogen", "gene", "enzyme", "antibody", "lesion", "mechanism")
MOST_CANDIDATES = 40
_POINTER = "pointed_to_by_"


@dataclass(frozen=True)
class Clue:
    concept_id: str
    relation: str
    rarity: float

    @property
    def weight(self) -> float:
        return STRENGTHS[self.relation] * self.rarity


@dataclass(frozen=True)
class Pointer:
    kind: str
    pattern: str
    words: int
    # One over the number of unrelated diagnoses that the same words point to.
    exclusiveness: float


@dataclass
class Candidate:
    concept_id: str
    # By the concept of the finding that gave the clue.
    clues: dict[str, Clue] = field(default_factory=dict)
    answer_clues: dict[str, Clue] = field(default_factory=dict)
    answer_pointers: list[Pointer] = field(default_factory=list)
    text_pointers: list[Pointer] = field(default_factory=list)
    wrong_pointers: list[Pointer] = field(default_factory=list)
    is_parent_pointed: bool = False

    @property
    def support(self) -> float:
        clues = [*self.clues.values(), *self.answer_clues.values()]
        pointers = self.answer_pointers + self.text_pointers
        return sum(c.weight for c in clues) + 3 * max((p.exclusiveness for p in pointers), default=0)


class ClueIndex:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.clues_of: dict[str, dict[str, str]] = {each: {} for each in ontology.diagnoses}
        self._pointers: PatternIndex[tuple[str, str, str]] = PatternIndex()
        graph = concept_graph(ontology)
        for diagnosis, clues in self.clues_of.items():
            for source in reversed(ontology.lineage(diagnosis)):
                if source not in ontology.diagnoses:
                    continue
                edges = [(str(key), end) for _, end, key in graph.out_edges(source, keys=True)]
                for relation, target in sorted(edges, key=lambda edge: STRENGTHS.get(edge[0], 0)):
                    if relation in STRENGTHS:
                        # What singles out the broader disease is only usual in each of its kinds.
                        is_inherited = source != diagnosis and relation in STRONG
                        clues[target] = "commonly_seen" if is_inherited else relation
                    elif relation.startswith(_POINTER) and source == diagnosis:
                        pattern, kind = graph.nodes[target]["name"], relation.removeprefix(_POINTER)
                        self._pointers.add(pattern, (diagnosis, kind, pattern))
        self._diagnoses_with: dict[str, list[str]] = defaultdict(list)
        self._kinds_of: dict[str, list[str]] = defaultdict(list)
        sharing: dict[str, set[str]] = defaultdict(set)
        for diagnosis, clues in self.clues_of.items():
            for clue in clues:
                self._diagnoses_with[clue].append(diagnosis)
                for broader in ontology.lineage(clue):
                    sharing[broader].add(diagnosis)
            for broader in ontology.lineage(diagnosis)[1:]:
                self._kinds_of[broader].append(diagnosis)
        total = len(self.clues_of) + 1
        self.rarity = {each: math.log(total / len(by), total) for each, by in sharing.items()}

    def candidates(self, evidence: Evidence) -> list[Candidate]:
        found: dict[str, Candidate] = {}

        def candidate(diagnosis: str) -> Candidate:
            return found.get(diagnosis) or found.setdefault(diagnosis, Candidate(diagnosis))

        for concept_id in evidence.present:
            for diagnosis, clue in self._clues(concept_id).items():
                candidate(diagnosis).clues[concept_id] = clue
        for concept_id in evidence.in_answer:
            for diagnosis, clue in self._clues(concept_id).items():
                candidate(diagnosis).answer_clues[concept_id] = clue
        for diagnosis, pointer in self._pointed(evidence.answer_words):
            candidate(diagnosis).answer_pointers.append(pointer)
        for words in evidence.sentence_words:
            for diagnosis, pointer in self._pointed(words):
                if pointer.kind in NATURE_POINTERS:
                    candidate(diagnosis).text_pointers.append(pointer)
        for words in evidence.wrong_option_words:
            for diagnosis, pointer in self._pointed(words):
                if diagnosis in found:
                    found[diagnosis].wrong_pointers.append(pointer)
        for diagnosis in [name for name, each in found.items() if each.answer_pointers]:
            for kind in (each for each in self._kinds_of.get(diagnosis, ()) if each in found):
                found[kind].is_parent_pointed = True
        named = {each for each in (*evidence.roles, *evidence.in_answer) if each in self.clues_of}
        for diagnosis in sorted(named):
            candidate(diagnosis)
        named |= {kind for each in named for kind in self._kinds_of.get(each, ()) if kind in found}
        possible = [
            each
            for name, each in found.items()
            if self._is_possible(name, evidence)
            if name in evidence.roles or name in evidence.in_answer or not self._refines(name)
        ]
        possible.sort(key=lambda each: (each.concept_id not in named, -each.support, each.concept_id))
        return possible[: MOST_CANDIDATES + len(named)]

    def _refines(self, concept_id: str) -> bool:
        return self.ontology.diagnoses[concept_id].refines

    def refined(self, concept_id: str, evidence: Evidence) -> str:
        """The diagnosis by its site, cause or time of life, where the evidence gives just one."""
        present = {each for name in evidence.present for each in self.ontology.lineage(name)}
        fitting = [
            kind
            for kind in self._kinds_of.get(concept_id, ())
            if (entry := self.ontology.diagnoses[kind]).refines and concept_id in entry.is_a
            if not entry.requires or not present.isdisjoint(entry.requires)
            if entry.needed_state in (None, *present) and present.isdisjoint(entry.findings.rules_out)
            if evidence.patient.age_years is not None or not entry.age
            if self._is_possible(kind, evidence)
        ]
        return fitting[0] if len(fitting) == 1 else concept_id

    def _clues(self, concept_id: str) -> dict[str, Clue]:
        """The best clue that the finding is to each diagnosis."""
        best: dict[str, Clue] = {}
        for broader in self.ontology.lineage(concept_id):
            for diagnosis in self._diagnoses_with.get(broader, ()):
                clue = Clue(broader, self.clues_of[diagnosis][broader], self.rarity[broader])
                if diagnosis not in best or clue.weight > best[diagnosis].weight:
                    best[diagnosis] = clue
        return best

    def _pointed(self, words: tuple[str, ...]) -> list[tuple[str, Pointer]]:
        matches = self._pointers.find(words)
        pointed = []
        for positions, (diagnosis, kind, pattern) in matches:
            rivals = {
                other
                for covered, (other, _, _) in matches
                if set(covered) >= set(positions) and not self.ontology.are_kin(diagnosis, other)
            }
            pointed.append((diagnosis, Pointer(kind, pattern, len(positions), 1 / (1 + len(rivals)))))
        return pointed

    def _is_possible(self, concept_id: str, evidence: Evidence) -> bool:
        """What no weight of evidence may override."""
        if not fits_patient(self.ontology.diagnoses[concept_id], evidence.patient.age_years, evidence.patient.sex):
            return False
        is_answer = any(
            concept_id in self.ontology.lineage(each) for each in evidence.in_answer
        )
        roles = evidence.roles.get(concept_id, set())
        if evidence.asks == "future" and concept_id in evidence.in_answer and not roles:
            return False
        if is_answer:
            return True
        is_wrong_option = evidence.in_wrong_options.get(concept_id, 0) > 0.6
        return roles != {"denied"} and not (is_wrong_option and evidence.asks == "diagnosis")


def fits_patient(diagnosis: Diagnosis, age: float | None, sex: str | None) -> bool:
    fits_age = age is None or not diagnosis.age or diagnosis.age[0] <= age <= diagnosis.age[1]
    return fits_age and (sex is None or diagnosis.sex in (None, sex))
