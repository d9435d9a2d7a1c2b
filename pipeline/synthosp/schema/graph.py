"""Records of the ontology and the knowledge graph."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True, slots=True)
class Definition:
    """One pack entry, with its references resolved to concept ids."""

    concept_id: str
    kind: str
    pack: str
    entry: Annotated[str, "JSON, in the pack format"]


@dataclass(frozen=True, slots=True)
class Node:
    """One row a node: a concept, a code, a case, an organ, a trait or a pointer."""

    concept_id: Annotated[str, "A concept id, a question id, or `kind:key` as in `icd10cm:I10`"]
    kind: str
    name: str
    attributes: Annotated[str, "JSON"]


@dataclass(frozen=True, slots=True)
class Edge:
    """One row a typed edge."""

    source: str
    relation: str
    target: str
    evidence: Annotated[str, "`pack:NAME`, `question:ID` or `terminology:NAME`"]
    attributes: Annotated[str, "JSON"]
