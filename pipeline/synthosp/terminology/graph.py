"""The ontology as a networkx graph, and any such graph as rows."""

import json
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx

from synthosp.schema.graph import Edge, Node
from synthosp.schema.packs import Diagnosis, Entry, Procedure
from synthosp.support.files import compact_json
from synthosp.terminology.external import Terminologies
from synthosp.terminology.icd10cm import Tabular
from synthosp.terminology.ontology import Ontology

if TYPE_CHECKING:
    Graph: TypeAlias = nx.MultiDiGraph[str]
else:
    Graph = nx.MultiDiGraph

_RELATIONS = {
    "is_a": "is_a",
    "requires": "requires",
    "risk_factors": "has_risk_factor",
    "complications": "has_complication",
    "leaves": "leaves",
    "incompatible": "incompatible_with",
    "drugs": "treated_with",
    "procedures": "treated_with",
    "contraindications": "contraindicated_in",
    "adverse_effects": "has_adverse_effect",
    "high": "high_means",
    "low": "low_means",
}
_ICD_EVIDENCE = "terminology:ICD-10-CM"
_CODE_SYSTEMS = ("icd10cm", "snomed", "loinc", "hpo")
# What is an edge, or only serves to find a concept in text, is no attribute of its node.
_NOT_ATTRIBUTES = {*_RELATIONS, *_CODE_SYSTEMS, "also", "findings", "pointers", "organ", "removes"}
_NOT_ATTRIBUTES |= {"synonyms", "abbreviations", "clues", "conversions", "ranges"}
_NOT_ATTRIBUTES |= {"critical", "possible", "molar_loinc", "mass_loinc"}


def link(graph: Graph, source: str, relation: str, target: str, **attributes: Any) -> None:
    """Add a typed edge. A target written `kind:key` is made if it is new."""
    if target not in graph:
        kind, _, name = target.partition(":")
        graph.add_node(target, kind=kind, name=name)
    graph.add_edge(source, target, key=relation, **attributes)


def related(graph: Graph, node: str, relation: str) -> dict[str, dict[str, Any]]:
    """The targets of a node's edges of one type, with each edge's attributes."""
    edges = graph.out_edges(node, keys=True, data=True)
    return {target: attributes for _, target, key, attributes in edges if key == relation}


def concept_graph(ontology: Ontology) -> Graph:
    """What the packs say, without the code systems' own structure."""
    graph = Graph()
    for concept_id, entry in ontology.entries.items():
        attributes = entry.model_dump(mode="json", exclude=_NOT_ATTRIBUTES, exclude_none=True)
        graph.add_node(concept_id, kind=entry.kind, pack=ontology.packs[concept_id], **attributes)
    for concept_id, entry in ontology.entries.items():
        for relation, target in _edges(entry):
            link(graph, concept_id, relation, target, evidence=f"pack:{ontology.packs[concept_id]}")
    return graph


def _edges(entry: Entry) -> Iterator[tuple[str, str]]:
    for field in entry.references:
        value = getattr(entry, field) or ()
        for target in (value,) if isinstance(value, str) else value:
            yield _RELATIONS[field], target
    for system in _CODE_SYSTEMS:
        if code := getattr(entry, system, None):
            yield "coded_as", f"{system}:{code}"
    for field in ("molar_loinc", "mass_loinc"):
        if code := getattr(entry, field, None):
            yield "also_coded_as", f"loinc:{code}"
    for organ in getattr(entry, "removes", ()):
        yield "removes", f"organ:{organ}"
    if isinstance(entry, Diagnosis):
        yield from (("also_coded_as", f"icd10cm:{code}") for code in entry.also)
        yield from ((strength, each) for strength, findings in entry.findings for each in findings)
        for kind, patterns in entry.pointers:
            yield from ((f"pointed_to_by_{kind}", f"pointer:{pattern}") for pattern in patterns)
        if entry.organ:
            yield "needs_organ", f"organ:{entry.organ}"


def ontology_graph(ontology: Ontology, terminologies: Terminologies) -> Graph:
    graph = concept_graph(ontology)
    removals = [each for each in ontology.of_kind(Procedure).values() if each.removes]
    for concept_id, diagnosis in ontology.diagnoses.items():
        for organ in (
            organ
            for each in removals
            if each.name in diagnosis.plan.lower()
            for organ in each.removes
        ):
            link(
                graph,
                concept_id,
                "plan_needs_organ",
                f"organ:{organ}",
                evidence=f"pack:{ontology.packs[concept_id]}",
            )
    for node in sorted(graph):
        for parent in terminologies.parents.get(node, ()):
            link(graph, node, "broader", parent, evidence="terminology:SNOMED CT")
        for code in terminologies.icd_maps.get(node, ()):
            link(graph, node, "maps_to", f"icd10cm:{code}", evidence="terminology:SNOMED CT")
    for node, attributes in graph.nodes(data=True):
        if names := terminologies.names.get(node):
            attributes["name"] = names[0]
    add_icd_structure(graph, terminologies.tabular)
    return graph


def add_icd_structure(graph: Graph, tabular: Tabular) -> None:
    """Give the graph's ICD-10-CM codes their titles, their hierarchy and their Excludes1 edges."""
    codes = sorted(node.removeprefix("icd10cm:") for node in graph if node.startswith("icd10cm:"))
    for code in (each for each in codes if "billable" not in graph.nodes[f"icd10cm:{each}"]):
        for entry in tabular.lineage(code):
            node = f"icd10cm:{entry.code}"
            graph.add_node(node, kind="icd10cm", name=entry.title, billable=entry.billable)
            if entry.parent:
                link(graph, node, "broader", f"icd10cm:{entry.parent}", evidence=_ICD_EVIDENCE)
    assigned = [
        code
        for code in codes
        if any("coded_as" in e or "has_code" in e for e in graph.pred[f"icd10cm:{code}"].values())
    ]
    for edge in excludes1_edges(tabular, assigned):
        link(graph, edge.source, edge.relation, edge.target, evidence=edge.evidence)


def excludes1_edges(tabular: Tabular, codes: Collection[str]) -> list[Edge]:
    return [
        Edge(
            source=f"icd10cm:{code}",
            relation="excludes1",
            target=f"icd10cm:{other}",
            evidence=_ICD_EVIDENCE,
            attributes="{}",
        )
        for code, other in tabular.excluded_pairs(codes)
    ]


def graph_rows(graph: Graph) -> tuple[list[Node], list[Edge]]:
    def rest(attributes: dict[str, Any], *own_columns: str) -> str:
        others = {key: value for key, value in attributes.items() if key not in own_columns}
        return compact_json(others) if others else "{}"

    nodes = [
        Node(
            concept_id=node,
            kind=data["kind"],
            name=data["name"],
            attributes=rest(data, "kind", "name"),
        )
        for node, data in sorted(dict(graph.nodes).items())
    ]
    edges = [
        Edge(
            source=source,
            relation=str(relation),
            target=target,
            evidence=data["evidence"],
            attributes=rest(data, "evidence"),
        )
        for source, target, relation, data in graph.edges(keys=True, data=True)
    ]
    return nodes, sorted(edges, key=lambda edge: (edge.source, edge.relation, edge.target))


def graph_from_rows(nodes: Iterable[Node], edges: Iterable[Edge]) -> Graph:
    graph = Graph()
    for node in nodes:
        graph.add_node(
            node.concept_id, kind=node.kind, name=node.name, **json.loads(node.attributes)
        )
    for edge in edges:
        attributes = {} if edge.attributes == "{}" else json.loads(edge.attributes)
        graph.add_edge(
            edge.source, edge.target, edge.relation, evidence=edge.evidence, **attributes
        )
    return graph
