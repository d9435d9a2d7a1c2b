"""The part of a section that a model may reword, and the section with its wording put in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from synthosp.notes.clauses import Ties
from synthosp.notes.marks import Span
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology


@dataclass(frozen=True)
class Phrase:
    """The words of a fact that names no concept."""

    identity: str
    start: int
    end: int
    is_key: bool = False


@dataclass(frozen=True)
class Prose:
    """A run of sentences. Its mentions have their spans and words in it, not in their question.

    A mention's id is the identity of the statement that it stands for.
    """

    text: str
    mentions: tuple[Mention, ...]
    phrases: tuple[Phrase, ...] = ()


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
    """The lines that every view shows, with each of their facts as the record has it."""
    (text, spans), _ = _parted(*section, ties)
    found, phrases = [], []
    for start, end, statement in spans:
        item, stated = statement.item, statement.mention or statement.item
        is_key = item.is_key and stated.is_key and not statement.is_repeat
        entry = ontology.entries.get(stated.concept_id or "")
        if not stated.concept_id or not entry:
            phrases.append(Phrase(identity=statement.identity, start=start, end=end, is_key=is_key))
            continue
        own = (mentions[each] for each in item.mention_ids if each in mentions)
        read = statement.mention or next((m for m in own if m.concept_id == item.concept_id), None)
        kind = "vital" if getattr(entry, "vital", False) else entry.kind
        kind = getattr(entry, "type", kind) if kind == "finding" else kind
        found.append(
            Mention(
                mention_id=statement.identity,
                question_id=item.question_id,
                start=start,
                end=end,
                text=text[start:end],
                concept_id=stated.concept_id,
                kind=read.kind if read else kind,
                assertion=stated.assertion,
                subject=stated.subject,
                time=stated.time,
                value=stated.value,
                unit=stated.unit,
                result=stated.result,
                flag=stated.flag,
                meaning_id=stated.meaning_id,
                is_key=is_key,
                side=stated.side,
            )
        )
    return Prose(text, tuple(found), tuple(phrases))


def reworded(section: Marked, prose: Prose, ties: Mapping[str, Ties]) -> Marked:
    """The model's prose, then the lines that it was not given. A fact that it lost is dropped."""
    (_, free), (tied_text, tied) = _parted(*section, ties)
    statements = {statement.identity: statement for _, _, statement in free}
    places = {each.mention_id: (each.start, each.end) for each in prose.mentions}
    places |= {each.identity: (each.start, each.end) for each in prose.phrases}
    spans = [(*places[key], each) for key, each in statements.items() if key in places]
    shift = len(prose.text) + 1
    spans += [(start + shift, end + shift, statement) for start, end, statement in tied]
    return f"{prose.text}\n{tied_text}".rstrip(), spans
