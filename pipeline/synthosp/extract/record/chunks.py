"""Cut a sentence into chunks: its phrases, their attributes, and the words that frame them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from synthosp.extract.record.searching import Search, WordSearch, lowered
from synthosp.extract.sections import OBJECTIVE, Segment
from synthosp.schema.provenance import Mention

PHRASE, RESULT = "phrase", "result"
ATTRIBUTES = tuple(
    "when when_ahead frequency radiation worse_with better_with dose route site circumstance course severity".split()
)
# These may lie within the words of a finding, as "in the chest" does in "pain in the chest".
_MAY_CUT_FINDINGS = (
    *ATTRIBUTES,
    *"joint is that with shows exists have complaint idle".split(),
)
_MAY_OPEN_FINDINGS = ("person", "examination", "patient", "it", "takes", "history", "has")
# A finding of no more words than this is not cut at "with": "pain with eye movement".
_SHORT_FINDING = 5
# The kinds of mention that name a thing, as against describing one.
NAMES = ("diagnosis", "drug", "procedure")
# More words than this are a sentence's worth, which a note must not copy.
LONGEST_PHRASE = 10
# Stands in for a character that a chunk has taken. The cues know it as \x00.
_TAKEN = "\x00"
# These may follow a word with no gap.
_AT_PUNCTUATION = ("chunk_joint", "chunk_break")
_BRACKETED = re.compile(r"\([^()\x00]{1,60}\)|\"[^\"\x00]{1,60}\"")
_FREE = re.compile(r"[^\x00\w]*\w[^\x00]*")


@dataclass(frozen=True)
class Chunk:
    """Offsets count in the question's text."""

    role: str
    start: int
    end: int
    text: str


def span_of(segment: Segment, first: Chunk, last: Chunk) -> Chunk:
    text = segment.text[first.start - segment.start : last.end - segment.start]
    return Chunk(PHRASE, first.start, last.end, text)


def has_article(segment: Segment, chunk: Chunk) -> bool:
    before = " " + segment.text[: chunk.start - segment.start].lower()
    return before.endswith((" a ", " an ", " the ", " his ", " her "))


def is_long(chunk: Chunk) -> bool:
    if chunk.text.count(" ") < LONGEST_PHRASE:
        return False
    return len(re.sub(r"\(.*?\)", "", chunk.text).split()) > LONGEST_PHRASE


class Chunker:
    def __init__(self, search: Search) -> None:
        self._search, cues = search, search.cues
        # A chunk may begin or end with punctuation, so only a cut through a word is ruled out.
        edge = r"(?:(?<![\w-])|(?![\w-]))"
        self._cues = {
            name.removeprefix("chunk_"): WordSearch(
                cues.expand(rf"@{name}{edge}"),
                gap=rf"(?s:.){edge}" if name in _AT_PUNCTUATION else r"[^\w-]",
            )
            for name in cues.expressions
            if name.startswith("chunk_")
        }
        self._place = cues.compile(
            r" (?=(?P<place>in|on|over|within|along|around|at) |for |from |as )"
        )
        self._lead = cues.compile(r"(?:[\s.,:;?!'•*–)-]|(?-i:A )(?=\w)|@lead_word(?![\w'+-]))*")
        self._tail = cues.compile(r"(?:[\s.,:;?!(–-]|(?<= )(?-i:(?![A-Z]))@tail_word)+$")

    def chunks(self, segment: Segment, *, is_opening: bool) -> list[Chunk]:
        """In order. Words that add nothing to a phrase, such as "the", are in no chunk."""
        shift, left = segment.start, lowered(segment.text)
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
        whole = self._search.spans("whole_phrase", left)
        skipped = set() if is_opening else {"person"}
        if segment.is_row and left.count(":") == 1 and "," not in left:
            # "Nitrites: positive" is one statement.
            whole += [each.span() for each in re.finditer(r"(?<=\w):(?= \w)", left)]
        if not any(each.kind == "drug" for each in named):
            skipped |= {"dose", "route"}
        treatments = {each.end - shift + 1 for each in named if each.kind in ("drug", "procedure")}
        for role, cue in self._cues.items():
            for start, end in () if role in skipped else cue.spans(left):
                if role == "for" and "dose" in skipped and start not in treatments:
                    continue
                # In "comes to the clinic after fainting", what follows is the complaint.
                if role == "circumstance" and any(
                    each.role == "encounter" and each.end + 1 == shift + start for each in found
                ):
                    continue
                if (
                    _TAKEN not in left[start:end]
                    and not any(first < start and end < last for first, last in bracketed)
                    and not any(first < end and start < last for first, last in whole)
                    and not any(_cuts(role, shift + start, shift + end, each) for each in named)
                ):
                    take(role, start, end)
        for phrase in self._phrases(segment, left, named):
            found += self._split(segment, phrase) if is_long(phrase) else [phrase]
        return sorted((each for each in found if each.role != "idle"), key=lambda each: each.start)

    def _split(self, segment: Segment, phrase: Chunk) -> list[Chunk]:
        """Cut a long phrase before a preposition. The rest is a finding's site, or is unread."""
        for gap in reversed(list(self._place.finditer(phrase.text))):
            at = phrase.start + gap.start()
            head = Chunk(PHRASE, phrase.start, at, phrase.text[: gap.start()])
            rest = Chunk("site", at + 1, phrase.end, phrase.text[gap.end() :])
            is_site = gap["place"] and segment.section in OBJECTIVE and not is_long(rest)
            if head.text.count(" ") > 1 and not is_long(head):
                return [head, rest if is_site else replace(rest, role="aside")]
        return [phrase]

    def _phrases(self, segment: Segment, left: str, named: list[Mention]) -> Iterator[Chunk]:
        shift = segment.start
        for run in _FREE.finditer(left):
            words = segment.text[run.start() : run.end()]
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
                yield Chunk(PHRASE, shift + start, shift + end, segment.text[start:end])


def _cuts(role: str, start: int, end: int, mention: Mention) -> bool:
    """Whether a chunk there would take words that the mention needs."""
    if end <= mention.start or mention.end <= start:
        return False
    if start <= mention.start and mention.end <= end:
        return role not in (*ATTRIBUTES, "person", "encounter", "examination")
    if mention.kind in NAMES:
        return role not in ("person", "examination")
    if role == "with" and mention.text.count(" ") < _SHORT_FINDING:
        return True
    return role not in (*_MAY_CUT_FINDINGS, *(_MAY_OPEN_FINDINGS if start <= mention.start else ()))
