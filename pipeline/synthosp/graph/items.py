"""The cases' items as rows of the graph.

They are most of its rows, and no step walks them, so they are never put into networkx.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from synthosp.schema.graph import Edge, Node
from synthosp.schema.items import Item
from synthosp.support.files import compact_json

# The rest of an item's columns are in provenance/items.
_ATTRIBUTES = ("assertion", "subject", "time", "site", "side", "days_ago", "value", "unit", "event")
_attributes_of = attrgetter(*_ATTRIBUTES)


@lru_cache(maxsize=4096, typed=True)
def _as_json(kind: str, *values: Any) -> str:
    told = {name: each for name, each in zip(_ATTRIBUTES, values, strict=True) if each is not None}
    return compact_json({"item_kind": kind, **told})


def item_nodes(items: Sequence[Item]) -> Iterator[Node]:
    for item in items:
        attributes = _as_json(item.kind, *_attributes_of(item))
        yield Node(concept_id=item.item_id, kind="item", name=item.phrase, attributes=attributes)


def item_edges(items: Sequence[Item]) -> Iterator[Edge]:
    """They lead from the item, so that a case's own edges stay few."""
    known = {each.item_id for each in items}
    for item in items:
        whole = item.parent_id if item.parent_id in known else None
        ends = {"item_of": item.question_id, "names": item.concept_id, "part_of": whole}
        evidence = f"question:{item.question_id}"
        for relation, target in ends.items():
            if target:
                yield Edge(
                    source=item.item_id,
                    relation=relation,
                    target=target,
                    evidence=evidence,
                    attributes="{}",
                )
