"""Find which words of an item a word of the note stands for, in full or shortened."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from synthosp.notes.llm.brief import Point
from synthosp.notes.llm.polarity import DENIALS
from synthosp.notes.llm.terms import (
    AFFIRMED,
    CONNECTIVE,
    NUMBER,
    PUNCTUATION,
    WORD,
    Term,
)
from synthosp.terminology.ontology import Ontology

_CLIPPED_LETTERS, _CONTRACTED_LETTERS = range(3, 8), range(2, 9)
_NO_VOWEL = re.compile(r".[^aeiouy]+")


def is_telling(term: Term) -> bool:
    return term.role not in (CONNECTIVE, PUNCTUATION, *DENIALS)


def is_exact(term: Term) -> bool:
    """A number, a side or another member of a contrast: no other word can stand for it."""
    return is_telling(term) and term.role != WORD


def _spells(acronym: Term, terms: Sequence[Term]) -> list[Term]:
    """The run of terms whose initials it is."""
    written = acronym.capitals or acronym.word
    for letters in (written, acronym.word.removesuffix("s") if acronym.is_acronym else written):
        for is_kept in (is_telling, lambda each: each.role != PUNCTUATION):
            words = list(filter(is_kept, terms))
            at = "".join(each.word[0] for each in words).find(letters)
            if at >= 0 and len(letters) > 1:
                return words[at : at + len(letters)]
    return []


def _contracts(short: Term, terms: Sequence[Term]) -> list[Term]:
    """The run of terms that it shortens by their initials and some later letters, as IUP does."""
    if len(short.word) not in _CONTRACTED_LETTERS or not short.word.isalpha():
        return []
    # Two letters fit too many words to be read against a listed abbreviation.
    if len(short.word) == 2 and short.senses:
        return []
    words = [
        each for each in terms if (is_telling(each) or each.is_framing) and each.word.isalpha()
    ]
    text = "".join(f" {each.word}" for each in words)
    found = re.search(" " + r"(?:\w* |\w*?)".join(short.word), text)
    if not found:
        return []
    return words[text.count(" ", 0, found.start()) : text.count(" ", 0, found.end())]


def _is_clipped(short: Term, long: Term) -> bool:
    is_word = short.role == WORD and (long.role == WORD or long.is_framing) and not short.concepts
    letters = short.word.removesuffix("s") if len(short.word) > 4 else short.word
    return is_word and len(letters) in _CLIPPED_LETTERS and long.word.startswith(letters)


def _compounds(whole: Term, terms: Sequence[Term]) -> list[Term]:
    """The two terms that it writes as one word, as "kneecap" does."""
    return [e for a, b in pairwise(terms) if a.word + b.word == whole.word for e in (a, b)]


@dataclass(eq=False)
class Grounds:
    """The terms of one point."""

    point: Point
    said: list[Term]
    implied: list[Term]
    ontology: Ontology

    @cached_property
    def terms(self) -> list[Term]:
        return [each for each in (*self.said, *self.implied) if each.role != PUNCTUATION]

    @cached_property
    def _parts(self) -> set[str]:
        return {part for each in self.terms for part in (each.root, *each.parts)}

    def behind(self, told: Term, around: Sequence[Term] = ()) -> list[Term]:
        """Its terms that the told one stands for. `around` are the told one's neighbours."""
        found = [each for each in self.terms if told.equals(each) or _is_clipped(told, each)]
        if told.role == NUMBER:
            return found
        if told.role == WORD and told.parts <= self._parts:
            found += (e for e in self.terms if e.role == WORD and e.parts & told.parts)
        if told.concepts and not any(each in self.said for each in found):
            named = [each for each in self.terms if self._is_named_by(each, told)]
            # One concept may have the names "inner quadrant" and "outer quadrant".
            if not (is_exact(told) and any(each.role == told.role for each in named)):
                found += named
        if not found:
            found += _compounds(told, self.said)
            found += (e for e in self.said if told.word in e.word and told in _compounds(e, around))
        if (told.is_acronym or told.capitals) and not found:
            spelt = _spells(told, self.said)
            # "IM" may be Internal Medicine, but not intravenous morphine.
            if not (is_exact(told) and any(each.role == told.role for each in spelt)):
                found += spelt
        is_short = told.is_acronym or _NO_VOWEL.fullmatch(told.word)
        if is_short and not (found or told.concepts) and told.role == WORD:
            found += _contracts(told, self.said)
        return found + [e for e in self.said if e.is_acronym and told in _spells(e, around)]

    def _is_named_by(self, own: Term, told: Term) -> bool:
        """What is present may go by a broader name, but "no headache" is not "no pain"."""
        if own.polarity != AFFIRMED:
            return not own.concepts.isdisjoint(told.concepts)
        return any(not told.concepts.isdisjoint(self.ontology.lineage(e)) for e in own.concepts)
