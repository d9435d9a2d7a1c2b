"""The part of a section that a model may reword, and the section with its wording put in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from synthosp.notes.clauses import Ties
from synthosp.notes.marks import Span
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology


@dataclass(frozen=True)
class Prose:
    """A run of sentences. Its mentions have their spans and words in it, not in their question.

    A mention's id is the identity of the statement that it stands for.
    """

    text: str
    mentions: tuple[Mention, ...]


# A note's prose, by section type.
Narrative = Mapping[str, Prose]
Marked = tuple[str, list[Span]]


def _parted(text: str, spans: list[Span], ties: Mapping[str, Ties]) -> tuple[Marked, Marked]:
    """The lines that every view shows, and the lines that descend from an assessment or a plan."""
    texts, found = ["", ""], (list[Span](), list[Span]())
    for line in re.finditer(r".+\n*", text):
        own = [each for each in spans if line.start() <= each[0] < line.end()]
        part = any(ties[statement.item.item_id] for _, _, statement in own)
        shift = len(texts[part]) - line.start()
        found[part].extend((start + shift, end + shift, each) for start, end, each in own)
        texts[part] += line.group().rstrip() + "\n"
    return (texts[0].rstrip(), found[0]), (texts[1].rstrip(), found[1])


def prose_of(
    section: Marked, ties: Mapping[str, Ties], mentions: Mapping[str, Mention], ontology: Ontology
) -> Prose:
    """The lines that every view shows, with a mention for each fact that names a concept."""
    (text, spans), _ = _parted(*section, ties)
    found = []
    for start, end, statement in spans:
        item, stated = statement.item, statement.mention or statement.item
        entry = ontology.entries.get(stated.concept_id or "")
        if not stated.concept_id or not entry:
            continue
        own = (mentions[each] for each in item.mention_ids if each in mentions)
        read = statement.mention or next((m for m in own if m.concept_id == item.concept_id), None)
        kind = "vital" if getattr(entry, "vital", False) else entry.kind
        mention = read or Mention(
            mention_id="",
            question_id=item.question_id,
            start=start,
            end=end,
            text="",
            concept_id=stated.concept_id,
            kind=getattr(entry, "type", kind) if kind == "finding" else kind,
            assertion=item.assertion,
            subject=item.subject,
            time=item.time,
            value=item.value,
            unit=item.unit,
            result=item.result,
            flag=item.flag,
            meaning_id=item.meaning_id,
            side=item.side,
        )
        found.append(
            replace(
                mention, mention_id=statement.identity, start=start, end=end, text=text[start:end]
            )
        )
    return Prose(text, tuple(found))


def reworded(section: Marked, prose: Prose, ties: Mapping[str, Ties]) -> Marked:
    """The model's prose, then the lines that it was not given. A fact that it lost is dropped."""
    (_, free), (tied_text, tied) = _parted(*section, ties)
    statements = {statement.identity: statement for _, _, statement in free}
    spans = [
        (each.start, each.end, statements[each.mention_id])
        for each in prose.mentions
        if each.mention_id in statements
    ]
    shift = len(prose.text) + 1
    spans += [(start + shift, end + shift, statement) for start, end, statement in tied]
    return f"{prose.text}\n{tied_text}".rstrip(), spans
