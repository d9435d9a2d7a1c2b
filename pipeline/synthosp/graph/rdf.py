"""The knowledge graph as RDF, with the code systems' own IRIs, SKOS and PROV-O."""

import gzip
import io
import json
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from urllib.parse import quote

from rdflib import RDF, RDFS, Literal, Namespace, URIRef
from rdflib.namespace import PROV, SKOS, DefinedNamespace

from synthosp.schema.graph import Edge, Node
from synthosp.support.shards import batched

SYN = Namespace("urn:synthosp:schema:")
_IRI_PREFIXES = {
    "icd10cm": "http://purl.bioontology.org/ontology/ICD10CM/",
    "snomed": "http://snomed.info/id/",
    "loinc": "https://loinc.org/rdf/",
    "hpo": "http://purl.obolibrary.org/obo/",
}
_STANDARD_PREDICATES = {
    "is_a": SKOS.broader.n3(),
    "broader": SKOS.broader.n3(),
    "also_coded_as": SKOS.relatedMatch.n3(),
}
_LITERALS = ("age_years", "sex", "setting", "course", "rarity", "item_kind", "assertion")
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", '"': '\\"', "\r": "\\r"})
_LINES_AT_ONCE = 10_000
# Each term as N-Triples writes it. An rdflib term for each of millions would take most of the time.
Triple = tuple[str, str, str]


def _literal(value: str | float) -> str:
    return f'"{value.translate(_ESCAPES)}"' if isinstance(value, str) else _number(value)


@lru_cache(maxsize=4096, typed=True)
def _number(value: float) -> str:
    literal = Literal(value)
    return f'"{literal}"^^<{literal.datatype}>'


def _iri(node: Node) -> str:
    kind, _, key = node.concept_id.partition(":")
    if kind in _IRI_PREFIXES and key and not key.startswith("chapter"):
        return URIRef(_IRI_PREFIXES[kind] + key.replace(":", "_")).n3()
    return _own_iri(
        node.concept_id
        if key
        else f"{node.kind if node.kind in ('case', 'item') else 'concept'}:{kind}"
    )


def _own_iri(name: str) -> str:
    return f"<urn:synthosp:{quote(name, safe=':=')}>"


@cache
def _term(name: str, namespace: Namespace | type[DefinedNamespace] = SYN) -> str:
    return namespace[name].n3()


def _node_triples(node: Node, iri: str) -> Iterator[Triple]:
    yield iri, _term("type", RDF), _term(node.kind.title())
    if node.kind == "case":
        question = _own_iri(f"question:{node.concept_id}")
        yield from (
            (iri, _term("type", RDF), _term("Entity", PROV)),
            (iri, _term("wasDerivedFrom", PROV), question),
        )
        record = _own_iri(f"record:{node.name.replace(', record ', ':')}")
        yield from (
            (question, _term("type", RDF), _term("Entity", PROV)),
            (question, _term("atLocation", PROV), record),
        )
        yield from (
            (record, _term("type", RDF), _term("Location", PROV)),
            (record, _term("label", RDFS), _literal(node.name)),
        )
    elif node.kind == "item":
        yield iri, _term("label", RDFS), _literal(node.name)
    else:
        yield from (
            (iri, _term("type", RDF), _term("Concept", SKOS)),
            (iri, _term("prefLabel", SKOS), _literal(node.name)),
        )
    if node.kind in _IRI_PREFIXES:
        yield iri, _term("notation", SKOS), _literal(node.concept_id.partition(":")[2])
    for predicate, value in _properties(node.attributes):
        yield iri, predicate, value


@lru_cache(maxsize=4096)
def _properties(written: str) -> list[tuple[str, str]]:
    """Most items have the same attributes as many others."""
    attributes = json.loads(written)
    found = [(_term(name), _literal(attributes[name])) for name in _LITERALS if name in attributes]
    if "pack" in attributes:
        found.append((_term("wasDerivedFrom", PROV), _own_iri(f"pack:{attributes['pack']}")))
    return found


def _edge_triples(edge: Edge, source: str, target: str) -> Iterator[Triple]:
    if edge.relation == "coded_as":
        # An ICD code is often wider than the disease that it is the code of.
        yield (
            source,
            _term("closeMatch", SKOS)
            if edge.target.startswith("icd10cm:")
            else _term("exactMatch", SKOS),
            target,
        )
    elif edge.relation == "measures":
        yield (
            source,
            _term(edge.target.partition(":")[2]),
            _literal(json.loads(edge.attributes)["value"]),
        )
    else:
        yield source, _STANDARD_PREDICATES.get(edge.relation, _term(edge.relation)), target
    if edge.relation == "has_diagnosis":
        attributes = json.loads(edge.attributes)
        yield source, _term("basis"), _literal(attributes["basis"])
        for mention_id in attributes["mention_ids"]:
            yield source, _term("wasInfluencedBy", PROV), _own_iri(f"mention:{mention_id}")


def gzipped_triples(nodes: Iterable[Node], edges: Iterable[Edge]) -> bytes:
    """Sorted N-Triples, gzipped with no time in the header."""
    iris, lines = {}, list[str]()
    for node in nodes:
        iri = iris[node.concept_id] = _iri(node)
        lines += [f"{s} {p} {o} .\n" for s, p, o in _node_triples(node, iri)]
    for edge in edges:
        triples = _edge_triples(edge, iris[edge.source], iris[edge.target])
        lines += [f"{s} {p} {o} .\n" for s, p, o in triples]
    # They are nearly in order, so this is quicker than a set.
    lines.sort()
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        for batch in batched([each for each, _ in groupby(lines)], _LINES_AT_ONCE):
            file.write("".join(batch).encode())
    return packed.getvalue()
