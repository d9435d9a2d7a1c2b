"""Items in the making: a later sentence may still add to their columns."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from synthosp.extract.record.chunks import Chunk
from synthosp.schema.items import Item
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id


class Span(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


def overlap(one: Span, other: Span) -> int:
    """The number of characters that they share."""
    return max(0, min(one.end, other.end) - max(one.start, other.start))


@dataclass(eq=False)
class Draft:
    chunk: Chunk
    # Empty for words that only frame others, such as "the results", which become no item.
    columns: dict[str, Any]
    parent: "Draft | None" = None
    # The first is the one that gives it its concept.
    mentions: list[Mention] = field(default_factory=list)
    # The patient came because of it, or complains of it.
    is_complaint: bool = False

    def add(self, columns: dict[str, Any]) -> None:
        for name, words in columns.items():
            known = self.columns.get(name)
            if known == words or words is None:
                continue
            self.columns[name] = f"{known}; {words}" if isinstance(known, str) else known or words


def as_items(question_id: str, drafts: list[Draft]) -> list[Item]:
    """In the order of the text."""
    ids = {each: _item_id(question_id, each) for each in drafts}
    items = (
        Item(
            item_id=ids[each],
            question_id=question_id,
            start=each.chunk.start,
            end=each.chunk.end,
            phrase=each.chunk.text,
            parent_id=ids[each.parent] if each.parent else None,
            mention_ids=tuple(m.mention_id for m in each.mentions),
            **each.columns,
        )
        for each in sorted(drafts, key=lambda each: (each.chunk.start, -each.chunk.end))
    )
    return list({each.item_id: each for each in items}.values())


def _item_id(question_id: str, draft: Draft) -> str:
    identity: list[Any] = [draft.columns.get(name) for name in ("kind", "concept_id", "event")]
    return text_id("i", question_id, draft.chunk.start, draft.chunk.end, *identity)
