"""Add the cases to the ontology graph. Clustering and labels read this graph and nothing else."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from synthosp.extract.traits import Trait, trait_node
from synthosp.schema.items import UNREAD, Item
from synthosp.schema.provenance import READY, Case, Claim
from synthosp.terminology.graph import Graph, link

_FINDING_RELATIONS = {"present": "has_finding", "absent": "lacks_finding"}


def add_cases(
    graph: Graph,
    cases: Iterable[Case],
    items: Iterable[Item],
    claims: Iterable[Claim],
    traits: Mapping[str, Trait],
) -> Graph:
    _add_traits(graph, traits)
    ready = [case for case in cases if case.status == READY]
    group_sizes = Counter(case.vignette_group for case in ready)
    for case in ready:
        _add_case(graph, case)
        if case.question_id and case.vignette_group and group_sizes[case.vignette_group] > 1:
            graph.nodes[case.question_id]["vignette_group"] = case.vignette_group
    _add_findings(graph, items_in(graph, items))
    for claim in claims:
        details = {
            "item_id": claim.item_id,
            "mention_id": claim.mention_id,
            "days_ago": claim.days_ago,
            "value": claim.value,
        }
        link(
            graph,
            claim.question_id,
            claim.relation,
            claim.target,
            evidence=f"question:{claim.question_id}",
            **{name: value for name, value in details.items() if value is not None},
        )
    return graph


def _add_traits(graph: Graph, traits: Mapping[str, Trait]) -> None:
    for name, trait in traits.items():
        for value in trait.values:
            node = trait_node(name, value)
            graph.add_node(node, kind="trait", name=value, trait=name, rule=trait.rule)
        for value in trait.values:
            for later in trait.then.get(value, ()):
                link(
                    graph,
                    trait_node(name, value),
                    "may_become",
                    trait_node(name, later),
                    evidence="pack:traits",
                )
            # A value that is listed under `then` with nothing after it may not even be repeated.
            if trait.then.get(value) != ():
                link(
                    graph,
                    trait_node(name, value),
                    "may_become",
                    trait_node(name, value),
                    evidence="pack:traits",
                )


def _add_case(graph: Graph, case: Case) -> None:
    assert case.question_id
    assert case.concept_id
    graph.add_node(
        case.question_id,
        kind="case",
        name=f"{case.source_file}, record {case.source_row}",
        age_years=case.age_years,
        age_span_years=case.age_span_years,
        sex=case.sex,
        setting=case.setting,
    )
    evidence = f"question:{case.question_id}"
    link(
        graph,
        case.question_id,
        "has_diagnosis",
        case.concept_id,
        evidence=evidence,
        basis=case.basis,
        mention_ids=list(case.evidence_ids),
    )
    for rival in case.differential:
        link(graph, case.question_id, "has_differential", rival, evidence=evidence)


def items_in(graph: Graph, items: Iterable[Item]) -> list[Item]:
    """Those that were read, of the cases that the graph has."""
    return [each for each in items if each.kind != UNREAD and each.question_id in graph]


def _add_findings(graph: Graph, items: list[Item]) -> None:
    grouped = defaultdict(list)
    for item in items:
        relation = _FINDING_RELATIONS.get(item.assertion)
        if relation and item.concept_id and item.subject == "patient":
            grouped[item.question_id, relation, item.meaning_id or item.concept_id].append(item)
    for (question_id, relation, concept_id), same in grouped.items():
        link(
            graph,
            question_id,
            relation,
            concept_id,
            evidence=f"question:{question_id}",
            mention_ids=[each.mention_ids[0] for each in same],
            is_key=any(each.is_key for each in same),
        )
