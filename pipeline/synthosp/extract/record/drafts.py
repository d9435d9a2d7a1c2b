"""Items in the making: a later sentence may still add to their columns."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from synthosp.extract.record.chunks import Chunk
from synthosp.extract.record.words import Run
from synthosp.schema.items import Item
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id
from synthosp.terminology.words import word_keys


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
    columns: dict[str, Any]
    parent: "Draft | None" = None
    # The first is the one that gives it its concept.
    mentions: list[Mention] = field(default_factory=list)
    # The patient came because of it, or complains of it.
    is_complaint: bool = False
    # Its phrase with the words that trail it, if it was made from a whole statement.
    extent: Chunk | None = None
    listed_in: Run | None = None


def antecedent(subject: Run, drafts: list[Draft]) -> Draft | None:
    """The earlier finding that "the pain" or "it" stands for, if only one can be meant."""
    findings = [
        each
        for each in drafts
        if each.columns["kind"] in ("symptom", "exam_finding") and not each.columns.get("is_repeat")
        if (each.columns["assertion"], each.columns["subject"]) == ("present", "patient")
    ]
    if subject.is_all("it|they|this|these"):
        told = [each for each in drafts if each.extent]
        last = told[-1] if told and told[-1] in findings else None
        is_alone = len(told) < 2 or told[-2] not in findings or told[-2] is told[-1].parent
        return (last.parent or last) if last and is_alone else None
    name = subject.after("the|his|her|this|these")
    words = set(word_keys(name.text)) if name else set()
    named = [
        e for e in findings if words and words <= set(word_keys(e.chunk.text)) and not e.parent
    ]
    return named[0] if len(named) == 1 else None


def as_items(question_id: str, drafts: list[Draft]) -> list[Item]:
    """In the order of the text."""
    ids = {each: _item_id(question_id, each) for each in drafts}
    firsts = {each.listed_in: ids[each] for each in reversed(drafts) if each.listed_in}
    items = (
        Item(
            item_id=ids[each],
            question_id=question_id,
            start=each.chunk.start,
            end=each.chunk.end,
            phrase=each.chunk.text,
            parent_id=ids[each.parent] if each.parent else None,
            list_id=firsts.get(each.listed_in) if each.listed_in else None,
            mention_ids=tuple(m.mention_id for m in each.mentions),
            **each.columns,
        )
        for each in sorted(drafts, key=lambda each: (each.chunk.start, -each.chunk.end))
    )
    return list({each.item_id: each for each in items}.values())


def _item_id(question_id: str, draft: Draft) -> str:
    identity: list[Any] = [draft.columns.get(name) for name in ("kind", "concept_id", "event")]
    return text_id("i", question_id, draft.chunk.start, draft.chunk.end, *identity)
