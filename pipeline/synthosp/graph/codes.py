"""Add each case's own ICD-10-CM code to the knowledge graph, and the diagnoses that no pack has."""

from collections.abc import Iterable

from synthosp.schema.graph import Definition
from synthosp.schema.packs import Diagnosis
from synthosp.schema.provenance import READY, Case
from synthosp.terminology.graph import Graph, add_icd_structure, concept_graph, link
from synthosp.terminology.icd10cm import Tabular
from synthosp.terminology.ontology import PACKLESS, Ontology


def add_codes(
    graph: Graph, *, cases: Iterable[Case], definitions: Iterable[Definition], tabular: Tabular
) -> None:
    packless = [each for each in definitions if each.pack == PACKLESS]
    ontology = Ontology(
        {each.concept_id: Diagnosis.model_validate_json(each.entry) for each in packless},
        {each.concept_id: each.pack for each in packless},
    )
    own = concept_graph(ontology)
    graph.add_nodes_from((node, own.nodes[node]) for node in ontology.entries)
    for source, target, relation, attributes in own.edges(keys=True, data=True):
        link(graph, source, str(relation), target, **attributes)
    for case in cases:
        code = f"icd10cm:{case.icd10cm}"
        if case.status == READY and case.question_id:
            name = _name_of(case, graph, tabular)
            attributes = {"diagnosis": name, "also": list(case.also_icd10cm)}
            evidence = f"question:{case.question_id}"
            link(graph, case.question_id, "has_code", code, evidence=evidence, **attributes)
        elif case.icd10cm and code not in graph:
            # A case that is set aside has no node, but its code is still checked against the graph.
            graph.add_node(code, kind="icd10cm", name=case.icd10cm)
    add_icd_structure(graph, tabular)


def _name_of(case: Case, graph: Graph, tabular: Tabular) -> str:
    """The case's diagnosis as it would stand within a sentence."""
    name, usual = case.diagnosis or "", graph.nodes[case.concept_id or ""]["name"]
    if name.lower().startswith(usual.lower()):
        return f"{usual}{name[len(usual) :]}"
    return tabular.as_in_sentence(name)
