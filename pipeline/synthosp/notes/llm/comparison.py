"""Compare one sentence of a model's note with the items that it marks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from synthosp.notes.llm.brief import Point
from synthosp.notes.llm.polarity import DENIALS, set_polarity
from synthosp.notes.llm.reply import Mark, Sentence
from synthosp.notes.llm.terms import (
    AFFIRMED,
    CONNECTIVE,
    DENIED,
    NUMBER,
    PUNCTUATION,
    WORD,
    Term,
    TermReader,
)
from synthosp.terminology.ontology import Ontology

_BOUNDARIES = frozenset((",", ";", "and", "but", "or", "with", "while", "then", "whereas"))
_SHORTEST_CLIPPING = 3


def is_telling(term: Term) -> bool:
    return term.role not in (CONNECTIVE, PUNCTUATION, *DENIALS)


def is_exact(term: Term) -> bool:
    """A number, a side or another member of a contrast: no other word can stand for it."""
    return is_telling(term) and term.role != WORD


def _spells(acronym: Term, terms: Sequence[Term]) -> list[Term]:
    """The run of terms whose initials it is."""
    letters = acronym.word.removesuffix("s") if len(acronym.word) > 3 else acronym.word
    for skips in (False, True):
        words = [e for e in terms if is_telling(e) or (not skips and e.role != PUNCTUATION)]
        at = "".join(each.word[0] for each in words).find(letters)
        if at >= 0:
            return words[at : at + len(letters)]
    return []


def _is_clipped(short: Term, long: Term) -> bool:
    is_word = short.role == long.role == WORD and not short.concepts
    return (
        is_word and _SHORTEST_CLIPPING <= len(short.word) <= 5 and long.word.startswith(short.word)
    )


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

    def behind(self, told: Term, around: Sequence[Term] = ()) -> list[Term]:
        """Its terms that the told one stands for. `around` are the told one's neighbours."""
        found = [each for each in self.terms if told.equals(each) or _is_clipped(told, each)]
        if found or told.role == NUMBER:
            return found
        if told.concepts:
            lineage = self.ontology.lineage
            found = [
                each
                for each in self.terms
                if any(
                    not told.concepts.isdisjoint(lineage(concept))
                    and (concept in told.concepts or each.polarity == AFFIRMED)
                    for concept in each.concepts
                )
            ]
        if told.is_acronym:
            found += _spells(told, self.said)
        return found + [e for e in self.said if e.is_acronym and told in _spells(e, around)]


class Told:
    """A sentence's terms, and which mark each belongs to."""

    def __init__(self, sentence: Sentence, reader: TermReader) -> None:
        self.sentence = sentence
        self.terms = reader.read(sentence.text)
        set_polarity(self.terms, [(each.start, each.end) for each in sentence.marks])
        self._inside = {
            mark: [each for each in self.terms if mark.start <= each.start < mark.end]
            for mark in sentence.marks
        }
        marked = {each for own in self._inside.values() for each in own}
        self.rest = [each for each in self.terms if each not in marked]

    def words(self, terms: Sequence[Term]) -> str:
        return self.sentence.text[min(e.start for e in terms) : max(e.end for e in terms)]

    def marks_of(self, number: int) -> list[Mark]:
        return [each for each in self.sentence.marks if number in each.numbers]

    def inside(self, mark: Mark) -> list[Term]:
        return self._inside[mark]

    def beside(self, mark: Mark) -> list[Term]:
        """The unmarked terms of the mark's own phrase, up to a comma, an "and" or another mark."""
        before = [each for each in reversed(self.terms) if each.start < mark.start]
        after = [each for each in self.terms if each.start >= mark.end]
        found = []
        for side in (before, after):
            for term in side:
                if term.word in _BOUNDARIES or term not in self.rest:
                    break
                found.append(term)
        return found


class Statement:
    """A mark and one of its points."""

    def __init__(self, told: Told, mark: Mark, grounds: Grounds, fellows: list[Grounds]) -> None:
        """`fellows` are all the points of the mark."""
        self.told, self.mark, self.grounds, self._fellows = told, mark, grounds, fellows
        self.inside = told.inside(mark)
        self._near = [*self.inside, *told.beside(mark)]
        self._behind = {
            each: grounds.behind(each, told.terms)
            for each in told.terms
            if each.role != PUNCTUATION
        }

    def kept(self, terms: Iterable[Term]) -> set[Term]:
        """The point's terms that these terms of the sentence stand for."""
        return {own for each in terms for own in self._behind.get(each, ())}

    @cached_property
    def foreign(self) -> list[Term]:
        """The mark's terms that none of its points has."""
        return list(filter(self._is_foreign, self.inside))

    def _is_foreign(self, term: Term) -> bool:
        return is_telling(term) and not any(e.behind(term, self.told.terms) for e in self._fellows)

    def replaced(self) -> Iterator[Term]:
        """Terms such as "left" that stand where the point has another of their kind."""
        kept = self.kept(self._near)
        lost = [each for each in self.grounds.said if is_exact(each) and each not in kept]
        for term in filter(is_exact, self._near):
            rivals = (e for e in lost if e.role == term.role and bool(e.days) == bool(term.days))
            if self._is_foreign(term) and any(rivals):
                yield term

    def is_reversed(self) -> bool:
        """Whether it denies what the point affirms, or the other way round."""
        pairs = [
            (told, own)
            for told in self._near
            if is_telling(told) and told.role != NUMBER
            for own in self._behind[told]
        ]
        inside = [(told, own) for told, own in pairs if told in self.inside]
        for cue in {told.denial for told, _ in inside if told.polarity == DENIED}:
            reached = [own for told, own in pairs if told.denial == cue]
            if all(each.polarity == AFFIRMED for each in reached) and not self._is_shared(cue):
                return True
        for cue in {each.denial for each in self.grounds.said if each.polarity == DENIED}:
            words = [(told, own) for told, own in pairs if own.denial == cue]
            words = [(told, own) for told, own in words if own in self.grounds.said]
            is_affirmed = all(told.polarity == AFFIRMED for told, _ in words)
            if any(told in self.inside and own.polarity == DENIED for told, own in words):
                if is_affirmed and not self._has_own_denial():
                    return True
        return False

    def _is_shared(self, cue: int | None) -> bool:
        """The denial is another point's of the same mark, or words one of this point's anew."""
        others = (each for each in self._fellows if each is not self.grounds)
        reached = [each for each in self.inside if each.denial == cue and is_telling(each)]
        return any(
            own.polarity != AFFIRMED for e in others for told in reached for own in e.behind(told)
        )

    def _has_own_denial(self) -> bool:
        """As in "pain, not radiating" for "no spread of the pain"."""
        return any(each.polarity == DENIED for each in self.foreign)
