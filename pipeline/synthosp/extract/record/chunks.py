"""Cut a sentence into chunks: its phrases, their attributes, and the words that frame them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.provenance import Mention

PHRASE, RESULT = "phrase", "result"
ATTRIBUTES = tuple(
    "when when_ahead frequency radiation worse_with better_with dose route site circumstance course".split()
)
# These may lie within the words of a finding, as "in the chest" does in "pain in the chest".
_MAY_CUT_FINDINGS = (*ATTRIBUTES, "joint", "is", "that", "with", "shows", "exists", "have")
_MAY_OPEN_FINDINGS = ("person", "examination", "patient", "it", "takes", "history", "has")
# A finding of no more words than this is not cut at "with": "pain with eye movement".
_SHORT_FINDING = 5
_NAMES = ("diagnosis", "drug", "procedure")
# Stands in for a character that a chunk has taken. The cues know it as \x00.
_TAKEN = "\x00"
_BRACKETED = re.compile(r"\([^()\x00]{1,60}\)|\"[^\"\x00]{1,60}\"")
_FREE = re.compile(r"[^\x00]+")


@dataclass(frozen=True)
class Chunk:
    """Offsets count in the question's text."""

    role: str
    start: int
    end: int
    text: str


class Chunker:
    def __init__(self, cues: Cues) -> None:
        # A chunk may begin or end with punctuation, so only a cut through a word is ruled out.
        edge = r"(?:(?<![\w-])|(?![\w-]))"
        self._cues = {
            name.removeprefix("chunk_"): cues.compile(rf"{edge}@{name}{edge}")
            for name in cues.expressions
            if name.startswith("chunk_")
        }
        self._lead = cues.compile(r"(?:[\s.,:;?!'•*–)-]|(?-i:A )(?=\w)|@lead_word(?![\w'+-]))*")
        self._tail = cues.compile(r"(?:[\s.,:;?!(–-]|(?<= )(?-i:(?![A-Z]))@tail_word)+$")

    def chunks(self, segment: Segment, *, is_opening: bool) -> list[Chunk]:
        """In order. Words that add nothing to a phrase, such as "the", are in no chunk."""
        shift, left = segment.start, segment.text
        found: list[Chunk] = []

        def take(role: str, start: int, end: int) -> None:
            nonlocal left
            found.append(Chunk(role, shift + start, shift + end, segment.text[start:end]))
            left = left[:start] + _TAKEN * (end - start) + left[end:]

        for each in segment.mentions:
            start, end = each.start - shift, min(each.end, segment.end) - shift
            if each.result and _TAKEN not in left[start:end]:
                take(RESULT, start, end)
        named = [each for each in segment.mentions if not each.result]
        bracketed = [each.span() for each in _BRACKETED.finditer(left)]
        skipped = set() if is_opening else {"person"}
        if not any(each.kind == "drug" for each in named):
            skipped |= {"dose", "route", "for"}
        for role, cue in self._cues.items():
            for match in () if role in skipped else list(cue.finditer(left)):
                start, end = match.span()
                # In "comes to the clinic after fainting", what follows is the complaint.
                if role == "circumstance" and any(
                    each.role == "encounter" and each.end + 1 == shift + start for each in found
                ):
                    continue
                if (
                    _TAKEN not in match.group()
                    and not any(first < start and end < last for first, last in bracketed)
                    and not any(_cuts(role, shift + start, shift + end, each) for each in named)
                ):
                    take(role, start, end)
        found += self._phrases(left, shift, named)
        return sorted(found, key=lambda chunk: chunk.start)

    def _phrases(self, left: str, shift: int, named: list[Mention]) -> Iterator[Chunk]:
        for run in _FREE.finditer(left):
            words = run.group()
            lead, tail = self._lead.match(words), self._tail.search(words)
            start = run.start() + (lead.end() if lead else 0)
            end = run.start() + (tail.start() if tail else len(words))
            # "At rest" and "vitamin A" keep the little words that a concept needs.
            for each in named:
                if run.start() <= each.start - shift < start:
                    start = each.start - shift
                if end < each.end - shift <= run.end():
                    end = each.end - shift
            if re.search(r"\w", left[start:end]):
                yield Chunk(PHRASE, shift + start, shift + end, left[start:end])


def _cuts(role: str, start: int, end: int, mention: Mention) -> bool:
    """Whether a chunk there would take words that the mention needs."""
    if end <= mention.start or mention.end <= start:
        return False
    if start <= mention.start and mention.end <= end:
        return role not in (*ATTRIBUTES, "person", "encounter", "examination")
    if mention.kind in _NAMES:
        return role not in ("person", "examination")
    if role == "with" and mention.text.count(" ") < _SHORT_FINDING:
        return True
    return role not in (*_MAY_CUT_FINDINGS, *(_MAY_OPEN_FINDINGS if start <= mention.start else ()))
