"""What a sentence says of any words in it: their assertion, subject, side and time."""

from collections.abc import Collection
from functools import cached_property

from synthosp.nlp.assertion import assertion_of
from synthosp.nlp.cues import Cues
from synthosp.nlp.sentence import Cue, Sentence
from synthosp.nlp.sides import Side, side_of, sides_in
from synthosp.nlp.subject import subject_of
from synthosp.nlp.timing import Timing

_PARENTS_SPEAK_UNTIL = 18


class SentenceContext:
    """Offsets count in the whole text."""

    def __init__(
        self,
        text: str,
        start: int,
        end: int,
        found: list[Cue],
        cues: Cues,
        *,
        before: "SentenceContext | None" = None,
        age: float | None = None,
    ) -> None:
        """`before` is the context of the sentence before, and `age` is the patient's."""
        self._is_child = age is not None and age < _PARENTS_SPEAK_UNTIL
        self.sentence, self.found = Sentence(text, start, end, cues), found
        self._timing: Timing = Timing(self.sentence, before._timing if before else None)

    def assertion(self, start: int, end: int, own: Collection[int] = ()) -> str:
        """`own` holds the offsets inside concepts' own words, where a cue denies nothing."""
        return assertion_of(self.sentence, self.found, start, end, own)

    def is_known_finding(self, start: int, end: int) -> bool:
        """Whether the words only name what is spoken of: the rash in "no itch from the rash"."""
        is_name = self.sentence.text.count(" ", start, end) < 2
        return is_name and self.sentence.is_just_before("known_finding", start)

    def subject(self, start: int, end: int, *, is_infant: bool = False) -> str:
        return subject_of(self.sentence, start, end, is_infant=is_infant, is_child=self._is_child)

    @cached_property
    def _sides(self) -> list[Side]:
        sentence = self.sentence
        return sides_in(sentence.text, sentence.start, sentence.end, sentence.cues)

    def side(self, start: int, end: int) -> str | None:
        sentence, sides = self.sentence, self._sides
        return side_of(sentence.text, start, end, sides, sentence.cues) if sides else None

    def time(
        self, start: int, kind: str, end: int | None = None, *, is_lasting: bool = False
    ) -> str:
        """`kind` is a mention's. `is_lasting` marks a drug that is usually taken for good."""
        is_past = self._timing.is_past(start, end or start, kind, is_lasting=is_lasting)
        return "past" if is_past else "current"
