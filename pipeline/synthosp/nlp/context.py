"""Read assertion, subject and time from the words around a concept, in the manner of ConText."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from synthosp.nlp.cues import Cues
from synthosp.nlp.sides import Side, side_of, sides_in

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Span

# "Not" denies a verb and its object; only the nouns' cues run on through a long list.
_DENIAL = re.compile(r"(?:no|not|without) (?!only|long|well|feeling|been|able|stop)")
_SHORT_REACH = {"not": 9, "n't": 9, "never": 9, "if": 12}


class Cue(NamedTuple):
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
        spans = self._longest(self._matcher(sentence, as_spans=True))
        return [Cue(s.label_, s.start_char, s.end_char, s.text.lower()) for s in spans]


class SentenceContext:
    """Offsets count in the whole text."""

    def __init__(self, text: str, start: int, end: int, found: list[Cue], cues: Cues) -> None:
        self._text, self._start, self._end = text, start, end
        self._found, self._cues = found, cues
        self._matches: dict[str, list[re.Match[str]]] = {}

    def _all(self, name: str) -> list[re.Match[str]]:
        if name not in self._matches:
            self._matches[name] = list(
                self._cues[name].finditer(self._text, self._start, self._end)
            )
        return self._matches[name]

    def assertion(self, start: int, end: int, own: Collection[int] = ()) -> str:
        """`own` holds the offsets inside concepts' own words, where a cue denies nothing."""
        # "No change" denies nothing, unless the change is itself the concept.
        if any(
            c.role == "pseudo" and c.start < start < c.end and _DENIAL.match(c.text)
            for c in self._found
        ):
            return "absent"
        found = [cue for cue in self._found if cue.end - 1 not in own and cue.role != "pseudo"]
        if any(c.role.startswith("absent") and start < c.start and c.end < end for c in found):
            return "absent"
        governing = None
        for cue in reversed([cue for cue in found if cue.end <= start]):
            between = self._text[cue.end : start]
            if cue.role == "terminators":
                break
            if cue.role.endswith("before") and between.count(" ") <= _SHORT_REACH.get(cue.text, 60):
                governing = cue.role.removesuffix("_before")
                if governing == "absent":
                    break
        if governing == "possible" and any(m.start() >= end for m in self._all("came_positive")):
            return "present"
        if not governing and any(m.start() == end + 1 for m in self._all("only_a_topic")):
            return "possible"
        return governing or ("absent" if self._denied_after(end, found) else "present")

    def _denied_after(self, end: int, found: list[Cue]) -> bool:
        for cue in (cue for cue in found if cue.start >= end):
            between = re.sub(r"\([^)]*\)", "", self._text[end : cue.start])
            if cue.role == "absent_after_list":
                return not re.search(r"\b(?:is|was|shows?|reveals?)\b", between)
            if cue.role == "absent_after":
                # "Pain and a negative test" denies the test, which follows the cue.
                has_noun = re.match(
                    r" (?!(?:on|in|at|and|but|by|with|for)\b)\w", self._text[cue.end :]
                )
                is_modifier = has_noun and " " not in cue.text
                is_near = between.count(" ") <= (1 if cue.text == "free" else 8)
                return (
                    is_near
                    and not is_modifier
                    and not re.search(r",|\b(?:and|with|that)\b", between)
                )
            return False
        return False

    def subject(self, start: int, end: int, *, is_infant: bool = False) -> str:
        names = ["family_subject", "other_subject", "back_to_patient"] + ["maternal"] * is_infant
        before = [
            (m.start(), name) for name in names for m in self._all(name) if m.start() <= start
        ]
        latest = max(before, default=(0, "back_to_patient"))[1]
        if latest != "back_to_patient":
            return "other" if latest == "other_subject" else "family"
        if any(0 <= m.start() - end < 25 for m in self._all("family_after")):
            return "family"
        is_fetal = any(start - 30 < m.start() < start for m in self._all("fetal"))
        return "fetus" if is_fetal else "patient"

    @cached_property
    def _sides(self) -> list[Side]:
        return sides_in(self._text, self._start, self._end, self._cues)

    def side(self, start: int, end: int) -> str | None:
        return side_of(self._text, start, end, self._sides, self._cues) if self._sides else None

    @cached_property
    def _clause_starts(self) -> list[int]:
        return [self._start, *(match.start() for match in self._all("present_again")), self._end]

    def time(self, start: int, kind: str) -> str:
        first = max(edge for edge in self._clause_starts if edge <= start)
        last = min((edge for edge in self._clause_starts if edge > start), default=self._end)

        def has(name: str, until: int = last) -> bool:
            return any(first <= match.start() < until for match in self._all(name))

        if has("past_before", start):
            return "past"
        if kind in ("vital", "lab", "diagnosis", "procedure") and has("recent_past"):
            return "past"
        is_ongoing = kind in ("symptom", "sign", "drug") and has("onset")
        return "past" if has("past_anywhere") and not is_ongoing else "current"
