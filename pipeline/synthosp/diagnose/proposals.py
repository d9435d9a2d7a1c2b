"""What a model may propose about a question: names and quotations, never codes."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from synthosp.diagnose.candidates import ClueIndex
from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import STEM, Segment
from synthosp.ingest.cleaning import clean
from synthosp.llm.checked import Fault, Job
from synthosp.llm.requests import object_schema
from synthosp.nlp.reader import MentionReader, Reading
from synthosp.schema.packs import Diagnosis, Finding
from synthosp.schema.provenance import Question
from synthosp.support.ids import text_id
from synthosp.terminology.ontology import Ontology

MOST_FINDINGS = 12
LONGEST_QUOTE = 160  # characters
_TEXT = {"type": "string"}
_SCHEMA = object_schema(
    findings={"type": "array", "items": object_schema(quote=_TEXT, name=_TEXT)},
    diagnosis={"type": ["string", "null"]},
)
_CODE = re.compile(r"[(\[]?\b(?:ICD[\w-]*:? ?)?[A-Z]\d\d\.[\dA-Z]{1,4}\b[)\]]?|\([A-Z]\d\d\)")


@dataclass(frozen=True)
class Quote:
    start: int
    end: int
    # Null if no pack knows the name that the model gave it.
    concept_id: str | None


@dataclass(frozen=True)
class Proposal:
    """`name` is the model's, and `concept_id` what the look-up made of it."""

    name: str | None
    concept_id: str | None
    quotes: tuple[Quote, ...]


def extraction_job(question: Question, ontology: Ontology) -> Job[Proposal]:
    shown = {"question": question.text, "right_answer": question.answer}
    return Job(
        question.question_id,
        {"case": shown},
        _SCHEMA,
        200,
        partial(read_proposal, question, ontology),
    )


def read_proposal(
    question: Question, ontology: Ontology, written: dict[str, Any]
) -> tuple[Proposal, list[Fault]]:
    name, findings = written.get("diagnosis", 0), written.get("findings") or []
    if not isinstance(name, str | None) or not isinstance(findings, list):
        return Proposal(None, None, ()), [Fault("wrong_shape")]
    quotes, faults = [], []
    for each in findings[:MOST_FINDINGS]:
        if not isinstance(each, dict) or not isinstance(each.get("quote"), str):
            faults.append(Fault("wrong_shape"))
        elif span := _place_of(clean(each["quote"]), question.text):
            called = each.get("name")
            known = _look_up(called, Finding, ontology) if isinstance(called, str) else None
            quotes.append(Quote(*span, known))
        else:
            faults.append(Fault("misquoted", words=clean(each["quote"])[:LONGEST_QUOTE]))
    name = " ".join(clean(name or "").split())[:LONGEST_QUOTE] or None
    if name and not quotes and not faults:
        faults.append(Fault("no_evidence"))
    concept_id = _look_up(name, Diagnosis, ontology) if name else None
    return Proposal(name, concept_id, tuple(quotes)), list(dict.fromkeys(faults))


def _place_of(quote: str, text: str) -> tuple[int, int] | None:
    words = quote.strip(' .,;"').split()
    if not words or len(quote) > LONGEST_QUOTE:
        return None
    found = re.search(
        r"(?<!\w)" + r"\s+".join(map(re.escape, words)) + r"(?!\w)", text, re.IGNORECASE
    )
    return found.span() if found else None


def _look_up(name: str, kind: type, ontology: Ontology) -> str | None:
    """By the packs' names alone. A code beside the name, right or wrong, is ignored."""
    name = _CODE.sub("", clean(name)).strip(" ,:-")
    # "Name (ABBREVIATION)" is looked up by the name.
    for words in (name, re.sub(r" ?\([A-Z\d-]+\)$", "", name)):
        for concept_id in ontology.lexicon.named(words):
            if isinstance(ontology.entries[concept_id], kind):
                return concept_id
    return None


def with_quotes(
    reading: Reading, question: Question, proposal: Proposal, reader: MentionReader
) -> Reading:
    """Add the findings that the rules missed. Their context decides their polarity, not the model."""
    mentions, text = list(reading.mentions), question.text
    for quote in proposal.quotes:
        span, concept_id = (quote.start, quote.end), quote.concept_id
        sentence = next((s for s in reading.sentences if s[0] <= span[0] and span[1] <= s[1]), None)
        if (
            not concept_id
            or not sentence
            or any(m.start < span[1] and span[0] < m.end for m in mentions)
        ):
            continue
        mention = reader.mention_at(text, sentence, span, concept_id)
        # "No warmth" may be quoted for warmth, and "cannot walk" for a limp: neither is safe to read.
        if not reader.cues["denial_word"].search(mention.text):
            mention_id = text_id("m", question.question_id, *span, concept_id)
            mentions.append(
                replace(
                    mention, mention_id=mention_id, question_id=question.question_id, found_by="llm"
                )
            )
    return replace(reading, mentions=sorted(mentions, key=lambda m: (m.start, m.end, m.concept_id)))


def why_refused(
    proposal: Proposal, segments: list[Segment], evidence: Evidence, index: ClueIndex
) -> str | None:
    if not proposal.name:
        return "the model names none"
    said = f"the model names '{proposal.name}'"
    if not proposal.concept_id:
        return f"{said}, which no pack has"
    if not index.is_possible(proposal.concept_id, evidence):
        return f"{said}, which the question rules out"
    is_quoted = any(
        m.start < quote.end and quote.start < m.end and m.assertion == "present"
        for segment in segments
        if segment.section != STEM
        for m in segment.mentions
        for quote in proposal.quotes
    )
    return None if is_quoted else f"{said}, but quotes no finding that the patient has"
