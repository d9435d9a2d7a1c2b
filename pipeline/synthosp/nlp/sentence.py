"""One sentence with the cues that are found in it."""

import re
from typing import TYPE_CHECKING, NamedTuple

from synthosp.nlp.cues import Cues

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Span

_LONGEST_CUE = 80


class Cue(NamedTuple):
    """A phrase of negation.yaml, with the name of its list as its role."""

    role: str
    start: int
    end: int
    text: str


class CueFinder:
    def __init__(self, nlp: "Language", cues: Cues) -> None:
        from spacy.matcher import PhraseMatcher
        from spacy.util import filter_spans

        self._longest = filter_spans
        self._matcher = PhraseMatcher(nlp.vocab, attr="LOWER")
        for role, phrases in cues.negation:
            self._matcher.add(role, [nlp.make_doc(phrase) for phrase in phrases])

    def find(self, sentence: "Span") -> list[Cue]:
        return [
            Cue(role=each.label_, start=each.start_char, end=each.end_char, text=each.text.lower())
            for each in self._longest(self._matcher(sentence, as_spans=True))
        ]


class Sentence:
    """Offsets count in the whole text."""

    def __init__(self, text: str, start: int, end: int, cues: Cues) -> None:
        self.text, self.start, self.end, self.cues = text, start, end, cues
        self._matches: dict[str, list[re.Match[str]]] = {}

    def all(self, name: str) -> list[re.Match[str]]:
        """Each match of a cue of context.yaml."""
        if name not in self._matches:
            found = self.cues.sought(name).finditer(self.text, self.start, self.end)
            self._matches[name] = list(found)
        return self._matches[name]

    def within(self, name: str, start: int, end: int) -> list[re.Match[str]]:
        """The matches that begin in the stretch."""
        if start >= end or not (matches := self.all(name)):
            return []
        return [each for each in matches if start <= each.start() < end]

    def is_just_before(self, name: str, position: int) -> bool:
        return any(each.end() + 1 == position for each in self.all(name))

    def follows(self, name: str, position: int) -> bool:
        """Like `is_just_before`, for a cue whose longest match may run on past the position."""
        ending = self.cues.compile(rf"\b@{name} $")
        return bool(ending.search(self.text, max(self.start, position - _LONGEST_CUE), position))

    def at(self, expression: str, position: int) -> re.Match[str] | None:
        """The expression's match from exactly there."""
        return self.cues.compile(expression).match(self.text, position, self.end)
