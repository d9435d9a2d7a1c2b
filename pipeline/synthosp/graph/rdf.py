"""The knowledge graph as RDF, with the code systems' own IRIs, SKOS and PROV-O."""

import gzip
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any
from urllib.parse import quote

from rdflib import RDF, RDFS, Graph, Literal, Namespace, URIRef
from rdflib.namespace import PROV, SKOS
from rdflib.store import Store
from rdflib.term import Node as Term

from synthosp.schema.graph import Edge, Node

SYN = Namespace("urn:synthosp:schema:")
_IRI_PREFIXES = {
    "icd10cm": "http://purl.bioontology.org/ontology/ICD10CM/",
    "snomed": "http://snomed.info/id/",
    "loinc": "https://loinc.org/rdf/",
    "hpo": "http://purl.obolibrary.org/obo/",
}
_STANDARD_PREDICATES = {
    "is_a": SKOS.broader,
    "broader": SKOS.broader,
    "also_coded_as": SKOS.relatedMatch,
}
_LITERALS = ("age_years", "sex", "setting", "course", "rarity", "item_kind", "assertion")
Triple = tuple[Term, Term, Term]


class _WriteOnce(Store):
    """An rdflib store that hands its triples to a serializer as they are made.

    The default store indexes each triple, which takes a kilobyte of memory for each.
    """

    def __init__(self, triples: Iterable[Triple]) -> None:
        super().__init__()
        self._triples = triples

    def triples(self, triple_pattern: Any, context: Any = None) -> Iterator[Any]:
        if any(term is not None for term in triple_pattern):
            raise NotImplementedError("this store can only be read whole")
        return ((triple, ()) for triple in self._triples)


def _iri(node: Node) -> URIRef:
    kind, _, key = node.concept_id.partition(":")
    if kind in _IRI_PREFIXES and key and not key.startswith("chapter"):
        return URIRef(_IRI_PREFIXES[kind] + key.replace(":", "_"))
    return _own_iri(
        node.concept_id
        if key
        else f"{node.kind if node.kind in ('case', 'item') else 'concept'}:{kind}"
    )


def _own_iri(name: str) -> URIRef:
    return URIRef("urn:synthosp:" + quote(name, safe=":="))


@cache
def _term(name: str) -> URIRef:
    return SYN[name]


def _node_triples(node: Node, iri: URIRef) -> Iterator[Triple]:
    attributes = json.loads(node.attributes)
    yield iri, RDF.type, _term(node.kind.title())
    if node.kind == "case":
        question = _own_iri(f"question:{node.concept_id}")
        yield from ((iri, RDF.type, PROV.Entity), (iri, PROV.wasDerivedFrom, question))
        record = _own_iri(f"record:{node.name.replace(', record ', ':')}")
        yield from ((question, RDF.type, PROV.Entity), (question, PROV.atLocation, record))
        yield from ((record, RDF.type, PROV.Location), (record, RDFS.label, Literal(node.name)))
    elif node.kind == "item":
        yield iri, RDFS.label, Literal(node.name)
    else:
        yield from ((iri, RDF.type, SKOS.Concept), (iri, SKOS.prefLabel, Literal(node.name)))
    if node.kind in _IRI_PREFIXES:
        yield iri, SKOS.notation, Literal(node.concept_id.partition(":")[2])
    if "pack" in attributes:
        yield iri, PROV.wasDerivedFrom, _own_iri(f"pack:{attributes['pack']}")
    yield from (
        (iri, _term(name), Literal(attributes[name])) for name in _LITERALS if name in attributes
    )


def _edge_triples(edge: Edge, source: URIRef, target: URIRef) -> Iterator[Triple]:
    if edge.relation == "coded_as":
        # An ICD code is often wider than the disease that it is the code of.
        yield (
            source,
            SKOS.closeMatch if edge.target.startswith("icd10cm:") else SKOS.exactMatch,
            target,
        )
    elif edge.relation == "measures":
        yield (
            source,
            _term(edge.target.partition(":")[2]),
            Literal(json.loads(edge.attributes)["value"]),
        )
    else:
        yield source, _STANDARD_PREDICATES.get(edge.relation, _term(edge.relation)), target
    if edge.relation == "has_diagnosis":
        attributes = json.loads(edge.attributes)
        yield source, _term("basis"), Literal(attributes["basis"])
        for mention_id in attributes["mention_ids"]:
            yield source, PROV.wasInfluencedBy, _own_iri(f"mention:{mention_id}")


def gzipped_triples(nodes: Sequence[Node], edges: Iterable[Edge]) -> bytes:
    """Sorted N-Triples, gzipped with no time in the header."""
    iris = {node.concept_id: _iri(node) for node in nodes}
    triples = chain(
        (each for node in nodes for each in _node_triples(node, iris[node.concept_id])),
        (each for e in edges for each in _edge_triples(e, iris[e.source], iris[e.target])),
    )
    with io.BytesIO() as stream:
        Graph(store=_WriteOnce(triples)).serialize(stream, format="nt", encoding="utf-8")
        stream.seek(0)
        lines = set(stream)
    return gzip.compress(b"".join(sorted(lines)), compresslevel=6, mtime=0)
