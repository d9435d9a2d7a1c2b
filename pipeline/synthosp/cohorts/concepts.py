"""Resolve a presentation's phrases to concepts, as a pack's references are resolved."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from synthosp.cohorts.lines import Phrase
from synthosp.schema.packs import Diagnosis, Drug, Entry, Finding, Procedure
from synthosp.terminology.lexicon import longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words

_KINDS: dict[str, tuple[type[Entry], ...]] = {
    "history": (Diagnosis, Procedure, Finding),
    "medications": (Drug,),
    "family": (Diagnosis, Finding),
    "study": (Procedure,),
    "story": (Finding, Diagnosis, Drug, Procedure),
    "social": (Finding, Diagnosis, Drug),
}
_DENIES_WHAT_FOLLOWS = re.compile(r"\b(?:no|not|non|never|without|denies|spar\w+|despite)\b")
_DENIES_ALL = re.compile(r"\b(?:negative|normal|intact|absent|unremarkable|preserved)\b")


class Stated(NamedTuple):
    concept_id: str
    # Its place in the phrase.
    start: int
    end: int


@dataclass(frozen=True)
class Concepts:
    # The main one comes first.
    stated: tuple[Stated, ...]
    # What the words only point to.
    clues: tuple[str, ...]


class ConceptFinder:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self._found: dict[tuple[str, str | None, str], Concepts] = {}

    def find(self, phrase: Phrase, field: str) -> Concepts:
        key = phrase.words, phrase.concept_id, field
        if key not in self._found:
            self._found[key] = self._concepts(*key)
        return self._found[key]

    def _concepts(self, text: str, given: str | None, field: str) -> Concepts:
        words, kinds = split_words(text), _KINDS.get(field, (Finding, Diagnosis))
        matches = [
            each
            for each in self.ontology.lexicon.find(text, words, with_clues=True)
            if isinstance(self.ontology.entries[each.concept_id], kinds)
        ]
        stated, clues = list[Stated](), list[str]()
        outermost = longest([each for each in matches if not each.is_clue])
        for match in sorted(
            outermost, key=lambda e: (-len(e.positions), e.positions, e.concept_id)
        ):
            start, end = words[min(match.positions)].start, words[max(match.positions)].end
            is_new = all(match.concept_id != each.concept_id for each in stated)
            if is_new and _is_affirmed(text, start, end):
                stated.append(Stated(match.concept_id, start, end))
        for match in (each for each in matches if each.is_clue):
            start, end = words[min(match.positions)].start, words[max(match.positions)].end
            clues += [match.concept_id] * _is_affirmed(text, start, end)
        broader = {e for each in stated for e in self.ontology.lineage(each.concept_id)[1:]}
        stated = [
            each for each in stated if each.concept_id not in broader or each.concept_id == given
        ]
        if given:
            own = [each for each in stated if each.concept_id == given]
            stated = own or [Stated(given, 0, len(text))]
        return Concepts(stated=tuple(stated), clues=tuple(dict.fromkeys(clues)))


def _is_affirmed(text: str, start: int, end: int) -> bool:
    around = f"{text[:start]} {text[end:]}"
    return not (_DENIES_WHAT_FOLLOWS.search(text, 0, start) or _DENIES_ALL.search(around))
