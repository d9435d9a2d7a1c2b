"""Claims about care that need no concept: a plain action, a drug with no name, and what has failed."""

import re
from collections.abc import Iterator

from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import STEM, Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.items import Item
from synthosp.schema.packs import Drug
from synthosp.schema.provenance import Claim
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

# A longer answer is a sentence of the source, which no chart may repeat.
MOST_WORDS = 7
_WORD = re.compile(r"[A-Z][a-z]+(?![A-Za-z\d])")


def plain_action(answer: str, cues: Cues) -> Iterator[Claim]:
    """An answer as a `test:` to order, an `action:` to take, or a `measure:` to recommend."""
    words = " ".join(answer.split()).rstrip(".")
    if not words or len(words.split()) > MOST_WORDS:
        return
    if _WORD.match(words):
        words = words[0].lower() + words[1:]
    if ordered := cues["orders_test"].match(words):
        yield Claim("", "managed_with", f"test:{words[ordered.end() :].strip() or words}")
    elif cues["plain_action"].match(words):
        yield Claim("", "managed_with", f"action:{words}")
    elif cues["plain_test"].search(words):
        yield Claim("", "managed_with", f"test:{words}")
    elif cues["plain_measure"].search(words):
        yield Claim("", "managed_with", f"measure:{words}")


def gives_unnamed_drug(segments: list[Segment], cues: Cues) -> bool:
    """Whether the stem asks about a drug that is given at this visit, and is not named."""
    stem = " ".join(each.text for each in segments if each.section == STEM)
    return bool(cues["asks_about_drug"].search(stem)) and any(
        cues["gives_some_drug"].search(each.text) for each in segments if each.section != STEM
    )


def named_by_answer(
    segments: list[Segment], evidence: Evidence, ontology: Ontology, cues: Cues
) -> list[str]:
    """The drugs of the answer, where the stem asks which drug was given."""
    stem = " ".join(each.text for each in segments if each.section == STEM)
    if not cues["asks_which_given"].search(stem) or cues["asks_antecedent"].search(stem):
        return []
    named = (each for each in evidence.in_answer if each not in evidence.hinted_in_answer)
    return [each for each in named if isinstance(ontology.entries[each], Drug)]


def failures(told: list[Segment], items: list[Item], cues: Cues) -> Iterator[Claim]:
    """The treatments of a sentence that says they did not help, or of the sentence before it."""
    before: list[Item] = []
    for segment in told:
        own = [
            each
            for each in items
            if segment.start <= each.start < segment.end
            if each.kind in ("medication", "procedure")
        ]
        if cues["did_not_help"].search(segment.text):
            named = [each for each in own if each.concept_id]
            for item in own if named else [*own, *before]:
                last_words = " ".join(word_keys(item.phrase)[-2:])
                target = item.concept_id or f"words:{last_words}"
                yield Claim("", "failed", target, item_id=item.item_id)
        before = own
