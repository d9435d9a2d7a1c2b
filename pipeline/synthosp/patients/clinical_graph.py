"""The questions that clustering asks of the knowledge graph about concepts."""

from collections.abc import Iterable, Set
from functools import cache, partial
from typing import Any

import networkx as nx

from synthosp.terminology.graph import Graph, related

DEFAULT_COURSE_DAYS = 14
ACUTE_DAYS = 30
# A state such as anemia is not carried for ever when its cause is unknown.
NONSPECIFIC_DAYS = 120


class ClinicalGraph:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._hierarchy: nx.DiGraph[str] = nx.DiGraph(
            [
                (child, target)
                for child, targets in graph.adjacency()
                for target, relations in targets.items()
                if "is_a" in relations
            ]
        )
        self.related = cache(partial(related, graph))
        self.lineage = cache(self._lineage)
        self.inherited = cache(self._inherited)
        self.classes = cache(self._classes)
        self.code = cache(self._code)
        for name in (
            "about",
            "are_kin",
            "codes_exclude",
            "is_lasting",
            "is_notable",
            "is_cancer",
            "problem_days",
            "drug_days",
            "treats",
            "needs_drugs",
            "supersedes",
            "duplicates",
        ):
            setattr(self, name, cache(getattr(self, name)))

    def __reduce__(self) -> tuple[Any, ...]:
        return ClinicalGraph, (self.graph,)

    def about(self, node: str) -> dict[str, Any]:
        return self.graph.nodes[node]

    def edges_of(self, node: str) -> dict[str, dict[str, dict[str, Any]]]:
        """By relation, the targets of a node's edges in order, each with the edge's attributes."""
        edges: dict[str, dict[str, dict[str, Any]]] = {}
        for target, relations in sorted(self.graph.succ[node].items()):
            for relation, attributes in relations.items():
                edges.setdefault(str(relation), {})[target] = attributes
        return edges

    def _nearest_first(self, concept_id: str) -> list[str]:
        """The concept, then everything that it is a kind of."""
        edges = nx.bfs_edges(self._hierarchy, concept_id) if concept_id in self._hierarchy else ()
        return [concept_id, *(parent for _, parent in edges)]

    def _lineage(self, concept_id: str) -> frozenset[str]:
        return frozenset(self._nearest_first(concept_id))

    def closure(self, concept_ids: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self.lineage, concept_ids))

    def are_kin(self, first: str, second: str) -> bool:
        return first in self.lineage(second) or second in self.lineage(first)

    def supersedes(self, diagnosis: str, known: str) -> bool:
        """Whether it shows an earlier diagnosis to be over or mistaken, as mania does depression."""
        return self.is_lasting(diagnosis) and any(
            not self.inherited(one, "incompatible_with").isdisjoint(self.lineage(other))
            for one, other in ((diagnosis, known), (known, diagnosis))
        )

    def _inherited(self, concept_id: str, relation: str) -> frozenset[str]:
        """The targets of the relation, from the concept or anything that it is a kind of."""
        return frozenset(
            t for each in self.lineage(concept_id) for t in self.related(each, relation)
        )

    def _code(self, concept_id: str, system: str = "icd10cm") -> str | None:
        codes = (each.partition(":") for each in self.related(concept_id, "coded_as"))
        return next((code for own, _, code in codes if own == system), None)

    def codes_exclude(self, first: str | None, second: str | None) -> bool:
        """Whether an Excludes1 note forbids the two ICD-10-CM codes together."""
        one, other = f"icd10cm:{first}", f"icd10cm:{second}"
        has_edge = self.graph.has_edge
        return has_edge(one, other, "excludes1") or has_edge(other, one, "excludes1")

    def is_lasting(self, diagnosis: str) -> bool:
        return self.problem_days(diagnosis) is None

    def problem_days(self, diagnosis: str) -> int | None:
        """How long it stays active; None if for good."""
        about = self.about(diagnosis)
        usual = (
            ACUTE_DAYS
            if about["course"] == "acute"
            else NONSPECIFIC_DAYS
            if about["nonspecific"] and not about["permanent"]
            else None
        )
        return about.get("days") or usual

    def is_notable(self, diagnosis: str) -> bool:
        """Worth a line in the history for good."""
        about = self.about(diagnosis)
        return not about["nonspecific"] and (
            self.is_lasting(diagnosis) or about["disposition"] != "home"
        )

    def is_rare(self, diagnosis: str) -> bool:
        """An uncommon inborn disease counts, since two such in one life are rare indeed."""
        about = self.about(diagnosis)
        is_inborn = about["course"] == "congenital" and self.is_lasting(diagnosis)
        return about["rarity"] in (("rare", "uncommon") if is_inborn else ("rare",))

    def is_cancer(self, diagnosis: str) -> bool:
        return (self.code(diagnosis) or "").startswith("C")

    def is_minor_cancer(self, diagnosis: str) -> bool:
        """ICD's category for the skin cancers other than melanoma."""
        return (self.code(diagnosis) or "").startswith("C44")

    def is_surgery(self, concept_id: str) -> bool:
        return self.about(concept_id).get("type") == "surgery"

    def drug_days(self, drug: str) -> int | None:
        """How long a course runs; None for a drug that is taken for good."""
        for each in self._nearest_first(drug):
            if (duration := self.about(each).get("duration")) is not None:
                return {"once": 0, "chronic": None}.get(duration, duration)
        return DEFAULT_COURSE_DAYS

    def maintains(self, drug: str, diagnosis: str) -> bool:
        """Whether a lasting disease needs the drug beyond its usual course."""
        return (
            self.about(diagnosis)["keeps_drugs"]
            and self.is_lasting(diagnosis)
            and self.drug_days(drug) != 0
            and self.treats(drug, diagnosis)
        )

    def treats(self, treatment: str, diagnosis: str) -> bool:
        usual = self.related(diagnosis, "treated_with")
        return any(self.duplicates(treatment, each) for each in usual)

    def needs_drugs(self, diagnosis: str) -> bool:
        """Whether it is usually treated for good, though the chart may name no drug."""
        return any(
            self.about(each)["kind"] == "drug"
            and (self.drug_days(each) is None or self.maintains(each, diagnosis))
            for each in self.related(diagnosis, "treated_with")
        )

    def _classes(self, drug: str) -> frozenset[str]:
        """The drug and its nearest classes, of which one member is enough."""
        parents = {} if self.about(drug).get("is_class") else self.related(drug, "is_a")
        return frozenset([drug, *parents])

    def duplicates(self, first: str, second: str) -> bool:
        return self.are_kin(first, second) or not self.classes(first).isdisjoint(
            self.classes(second)
        )

    def provokes_allergy(self, drug: str, allergen: str) -> bool:
        shared = self.lineage(drug) & self.lineage(allergen)
        return self.are_kin(drug, allergen) or any(
            self.about(each).get("cross_reacts") for each in shared
        )

    def is_contraindicated(self, drug: str, conditions: Set[str]) -> bool:
        return not conditions.isdisjoint(self.inherited(drug, "contraindicated_in"))
