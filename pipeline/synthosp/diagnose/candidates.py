"""Walk the ontology graph from a question's evidence to the diagnoses that could explain it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, islice
from typing import NamedTuple

from synthosp.extract.evidence import Evidence
from synthosp.schema.packs import Diagnosis
from synthosp.support.precompiled import precompiled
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
MOST_CANDIDATES = 25
# The ICD-10-CM chapter whose diseases are defined by their organism.
_INFECTIONS = ("A", "B")
_POINTER = "pointed_to_by_"


class Clue(NamedTuple):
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
    # It is an infection, and a test or the answer gives an organism that is not its own.
    has_other_organism: bool = False


def _clues_and_pointers(ontology: Ontology) -> tuple[dict[str, dict[str, str]], dict[str, bytes]]:
    """Each diagnosis's clues with their relations, and the packed index of all pointers."""
    clues_of: dict[str, dict[str, str]] = {each: {} for each in ontology.diagnoses}
    pointers: PatternIndex[tuple[str, str, str]] = PatternIndex()
    graph = concept_graph(ontology)
    for diagnosis, clues in clues_of.items():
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
                    pointers.add(pattern, (diagnosis, kind, pattern))
    return clues_of, pointers.packed()


class ClueIndex:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.clues_of, pointers = precompiled(
            "clues", ontology.fingerprint, lambda: _clues_and_pointers(ontology)
        )
        self._pointers: PatternIndex[tuple[str, str, str]] = PatternIndex(pointers)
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
        self.strong_clues = {
            diagnosis: sum(relation in STRONG for relation in clues.values())
            for diagnosis, clues in self.clues_of.items()
        }
        self._clues = cache(self._best_clues)
        self._weights = cache(
            lambda each: [(d, clue.weight) for d, clue in self._clues(each).items()]
        )
        self._refining = {key for key, entry in ontology.diagnoses.items() if entry.refines}
        total = len(self.clues_of) + 1
        self.rarity = {each: math.log(total / len(by), total) for each, by in sharing.items()}

    def candidates(self, evidence: Evidence) -> list[Candidate]:
        """The diagnoses that the question names, and those with the most support."""
        in_answer = self._pointed([evidence.answer_words])
        in_text = self._pointed(evidence.sentence_words, NATURE_POINTERS)
        in_wrong = self._pointed(evidence.wrong_option_words)
        identified = self._identified(evidence)
        support: dict[str, float] = defaultdict(float)
        for concept_id in (*evidence.present, *evidence.in_answer):
            for diagnosis, weight in self._weights(concept_id):
                support[diagnosis] += weight
        for diagnosis in (*in_answer, *(each for each in in_text if each not in in_answer)):
            support[diagnosis] += 3 * max(
                p.exclusiveness for p in in_answer[diagnosis] + in_text[diagnosis]
            )
        named = sorted(
            {each for each in (*evidence.roles, *evidence.in_answer) if each in self.clues_of}
        )
        kinds = sorted(
            {kind for each in named for kind in self._kinds_of.get(each, ()) if kind in support}
        )
        first = dict.fromkeys([*named, *kinds])
        possible = (
            each
            for each in chain(first, (each for each in _ranked(support) if each not in first))
            if (each in named or each not in self._refining) and self.is_possible(each, evidence)
        )
        return [
            Candidate(
                each,
                clues=self.clues_in(evidence, each),
                answer_clues=self.clues_to(each, evidence.in_answer),
                answer_pointers=in_answer[each],
                text_pointers=in_text[each],
                wrong_pointers=in_wrong[each],
                has_other_organism=self._has_other_organism(each, identified),
                is_parent_pointed=any(
                    in_answer[parent] for parent in self.ontology.lineage(each)[1:]
                ),
            )
            for each in islice(possible, MOST_CANDIDATES + len(named) + len(kinds))
        ]

    def clues_to(self, diagnosis: str, concept_ids: Iterable[str]) -> dict[str, Clue]:
        return {each: clue for each in concept_ids if (clue := self._clues(each).get(diagnosis))}

    def clues_in(self, evidence: Evidence, diagnosis: str) -> dict[str, Clue]:
        """The patient's clues to it. Findings read from the same words share their best clue."""
        clues = self.clues_to(diagnosis, evidence.present)
        for hint, stated in evidence.hinted.items():
            if hint in clues:
                same_words = (hint, *stated)
                best = max((clues[c] for c in same_words if c in clues), key=lambda c: c.weight)
                clues |= dict.fromkeys(same_words, best)
        return clues

    def is_distinctive(self, clue: Clue, diagnosis: str) -> bool:
        """Whether the clue is a strong one that no common disease of another kind shows too."""
        return clue.relation in STRONG and not any(
            self.ontology.diagnoses[other].rarity == "common"
            and self.clues_of[other][clue.concept_id] in (*STRONG, "commonly_seen")
            and other not in self._kinds_of.get(diagnosis, ())
            and other != diagnosis
            for other in self._diagnoses_with[clue.concept_id]
        )

    def _identified(self, evidence: Evidence) -> dict[str, bool]:
        """The diseases whose organism a test or the answer fits, and whether it fits no other."""
        texts = [*evidence.result_words, *([evidence.answer_words] * evidence.asks_organism)]
        return {
            diagnosis: any(each.exclusiveness == 1 for each in pointers)
            for diagnosis, pointers in self._pointed(texts, ("pathogen",)).items()
        }

    def _has_other_organism(self, concept_id: str, identified: dict[str, bool]) -> bool:
        diagnoses = self.ontology.diagnoses
        return (
            diagnoses[concept_id].icd10cm.startswith(_INFECTIONS)
            and bool(diagnoses[concept_id].pointers.pathogen)
            and not any(self.ontology.are_kin(concept_id, each) for each in identified)
            and any(
                is_sole and diagnoses[each].icd10cm.startswith(_INFECTIONS)
                for each, is_sole in identified.items()
            )
        )

    def refined(self, concept_id: str, evidence: Evidence) -> str:
        """The diagnosis by its site, cause or time of life, where the evidence gives just one."""
        present = {each for name in evidence.present for each in self.ontology.lineage(name)}
        fitting = [
            kind
            for kind in self._kinds_of.get(concept_id, ())
            if (entry := self.ontology.diagnoses[kind]).refines and concept_id in entry.is_a
            if not entry.requires or not present.isdisjoint(entry.requires)
            if entry.needed_state in (None, *present)
            and present.isdisjoint(entry.findings.rules_out)
            if evidence.patient.age_years is not None or not entry.age
            if self.is_possible(kind, evidence)
        ]
        return fitting[0] if len(fitting) == 1 else concept_id

    def _best_clues(self, concept_id: str) -> dict[str, Clue]:
        """The best clue that the finding is to each diagnosis."""
        best: dict[str, Clue] = {}
        for broader in self.ontology.lineage(concept_id):
            for diagnosis in self._diagnoses_with.get(broader, ()):
                clue = Clue(broader, self.clues_of[diagnosis][broader], self.rarity[broader])
                if diagnosis not in best or clue.weight > best[diagnosis].weight:
                    best[diagnosis] = clue
        return best

    def _pointed(
        self, texts: Iterable[tuple[str, ...]], kinds: tuple[str, ...] = ()
    ) -> dict[str, list[Pointer]]:
        """By diagnosis; of the given kinds, or of all."""
        pointed, are_kin = defaultdict(list), self.ontology.are_kin
        for words in texts:
            matches = self._pointers.find(words)
            covers = [(set(positions), other) for positions, (other, _, _) in matches]
            for positions, (diagnosis, kind, pattern) in matches:
                if not kinds or kind in kinds:
                    sharing = {other for cover, other in covers if cover.issuperset(positions)}
                    rivals = sum(not are_kin(diagnosis, other) for other in sharing)
                    pointed[diagnosis].append(
                        Pointer(kind, pattern, len(positions), 1 / (1 + rivals))
                    )
        return pointed

    def is_possible(self, concept_id: str, evidence: Evidence) -> bool:
        """What no weight of evidence may override."""
        if not fits_patient(
            self.ontology.diagnoses[concept_id], evidence.patient.age_years, evidence.patient.sex
        ):
            return False
        is_answer = any(concept_id in self.ontology.lineage(each) for each in evidence.in_answer)
        roles = evidence.roles.get(concept_id, set())
        if evidence.asks == "future" and concept_id in evidence.in_answer and not roles:
            return False
        if is_answer:
            return True
        is_wrong_option = evidence.in_wrong_options.get(concept_id, 0) > 0.6
        return roles != {"denied"} and not (is_wrong_option and evidence.asks == "diagnosis")


def _ranked(support: dict[str, float]) -> Iterator[str]:
    """Most support first, then by id. Of some hundreds, only the first few are asked for."""
    heap = [(-weight, each) for each, weight in support.items()]
    heapq.heapify(heap)
    while heap:
        yield heapq.heappop(heap)[1]


def fits_patient(diagnosis: Diagnosis, age: float | None, sex: str | None) -> bool:
    fits_age = age is None or not diagnosis.age or diagnosis.age[0] <= age <= diagnosis.age[1]
    return fits_age and (sex is None or diagnosis.sex in (None, sex))


@lru_cache(maxsize=1)
def clue_index(ontology: Ontology) -> ClueIndex:
    """All resolvers of one ontology share the index."""
    return ClueIndex(ontology)
