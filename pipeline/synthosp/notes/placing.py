"""Find which words of a retelling stand for some words of its source."""

import math
import re
from collections.abc import Sequence

from synthosp.nlp.parsed_text import ParsedText
from synthosp.nlp.reader import MentionReader

Span = tuple[int, int]
# "52-year-old man", "52 y/o M" or "52M".
_PERSON = re.compile(
    r"\b(\d+)(?:(?:[ -]\w+[ -]old| ?y/?o| m/o)(?: (?:man|woman|boy|girl|male|female|M|F))?| ?[MF])\b"
)


def _overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def _sentence(parsed: ParsedText, span: Span) -> Span:
    """The sentences that the span touches."""
    touched = [each for each in parsed.sentences if _overlap(each, span)] or [span]
    return min(touched[0][0], span[0]), max(touched[-1][1], span[1])


class Placer:
    """In each method, `own` is a span of the source, and the result is a span of the retelling."""

    def __init__(self, source: ParsedText, told: ParsedText, reader: MentionReader) -> None:
        self._source, self._told, self._reader = source, told, reader
        self._vocabulary = reader.vocabulary

    def copied(self, own: Span) -> Span | None:
        """Its place in a sentence that the retelling has word for word."""
        start, end = _sentence(self._source, own)
        sentence = self._source.text[start:end]
        starts = (at for at, _ in self._told.sentences if self._told.text.startswith(sentence, at))
        return next(((at + own[0] - start, at + own[1] - start) for at in starts), None)

    def best(self, own: Span, spans: Sequence[Span], taken: Sequence[Span] = ()) -> Span | None:
        """Of several that state the fact, the most like it. "Pain" may be there three times."""
        words = self._source.text[slice(*own)]
        context = self._source.text[slice(*_sentence(self._source, own))]
        pattern = rf"(?<!\w){re.escape(words)}(?!\w)"
        exact = [each.span() for each in re.finditer(pattern, self._told.text, re.IGNORECASE)]

        def likeness(span: Span) -> tuple[float, bool, float]:
            return (
                self._share(words, self._told.text[slice(*span)]),
                not any(_overlap(span, each) for each in taken),
                self._share(context, self._told.sentence_at(span[0])),
            )

        widened = [next((e for e in exact if _overlap(e, span)), span) for span in spans]
        return max(widened, key=likeness, default=None)

    def by_words(self, own: Span, least: float) -> Span | None:
        """Where one sentence has the share `least` of its wording, and denies it only if it was denied."""
        if span := self.copied(own):
            return span
        words, spans = self._source.text[slice(*own)], []
        if person := _PERSON.fullmatch(words):
            told = _PERSON.finditer(self._told.text)
            return next((each.span() for each in told if each[1] == person[1]), None)
        keys = set(self._vocabulary.keys(words))
        for start, end in self._told.sentences:
            sentence = self._told.text[start:end]
            terms = self._vocabulary.terms(sentence, start)
            first = {each.key: each for each in reversed(terms) if each.key in keys}.values()
            if first and self._share(words, sentence) >= least:
                span = min(each.start for each in first), max(each.end for each in first)
                if self._is_denied(self._told, span) == self._is_denied(self._source, own):
                    spans.append(span)
        return self.best(own, spans)

    def _share(self, words: str, text: str) -> float:
        """How much of the weight of the words the text has."""
        weight, there = self._vocabulary.weight, set(self._vocabulary.keys(text))
        keys = set(self._vocabulary.keys(words))
        return math.fsum(map(weight, keys & there)) / (math.fsum(map(weight, keys)) or 1)

    def _is_denied(self, parsed: ParsedText, span: Span) -> bool:
        start, end = _sentence(parsed, span)
        if self._reader.cues["plain_denial"].search(parsed.text, *span):
            return True
        sentence = parsed.text[start:end]
        return self._reader.assertion(sentence, span[0] - start, span[1] - start) == "absent"
