"""The shared tables of a hub export: nothing of a question, and no hint of a withheld label."""

import pyarrow as pa
import pyarrow.compute as pc

from synthosp.schema.graph import Definition
from synthosp.schema.tables import SHARED_FILES, Tables
from synthosp.terminology.ontology import PACKLESS


def without_sources(shared: Tables, published: Tables) -> Tables:
    """Of the graph, only the packs stay, with what the published charts use.

    A case's edges hold its diagnosis. A code or a diagnosis that is there only because some case
    has it would narrow down the held-out labels.
    """
    used = {*published.column("facts", "concept_id"), *published.column("state", "concept_id")}
    lexicon = [e for e in shared.rows(Definition) if e.pack != PACKLESS or e.concept_id in used]
    unused = set(shared.column("lexicon", "concept_id")) - {each.concept_id for each in lexicon}
    edges = shared.arrow["edges"].filter(~pc.starts_with(pc.field("evidence"), "question:"))
    edges = _without_nodes(edges, unused)
    edges = _without_nodes(edges, _unused_codes(shared, edges, published))
    needed = {*edges["source"].to_pylist(), *edges["target"].to_pylist()}
    needed |= {each.concept_id for each in lexicon}
    concepts = shared.arrow["concepts"].filter(pc.field("concept_id").isin(_strings(needed)))
    return Tables(
        shared.arrow
        | {name: shared.arrow[name].slice(0, 0) for name in SHARED_FILES["provenance"]}
        | Tables.of(lexicon=lexicon).arrow
        | {"concepts": concepts, "edges": edges}
    )


def _unused_codes(shared: Tables, edges: pa.Table, published: Tables) -> set[str]:
    """The ICD-10-CM nodes that no pack and no published chart has, nor has a code beneath."""
    ends = (edges[name].to_pylist() for name in ("source", "target", "relation"))
    links = [each for each in zip(*ends, strict=True) if _is_code(each[1])]
    parents = {source: target for source, target, relation in links if relation == "broader"}
    waiting = [target for source, target, _ in links if not _is_code(source)]
    waiting += (f"icd10cm:{each}" for each in published.column("state", "icd10cm") if each)
    kept = set[str]()
    while waiting:
        if (code := waiting.pop()) not in kept:
            kept.add(code)
            waiting.append(parents.get(code, code))
    return set(filter(_is_code, shared.column("concepts", "concept_id"))) - kept


def _is_code(node: str) -> bool:
    return node.startswith("icd10cm:")


def _strings(values: set[str]) -> pa.Array:
    return pa.array(sorted(values), pa.string())


def _without_nodes(edges: pa.Table, nodes: set[str]) -> pa.Table:
    gone = _strings(nodes)
    return edges.filter(~pc.field("source").isin(gone) & ~pc.field("target").isin(gone))
