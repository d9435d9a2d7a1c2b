"""Compare a marked statement of a model's note with its item."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations, groupby, pairwise

from synthosp.notes.clauses import SENTENCES
from synthosp.notes.llm.brief import Point
from synthosp.notes.llm.grounds import Grounds, is_exact, is_telling
from synthosp.notes.llm.polarity import DENIALS, set_polarity
from synthosp.notes.llm.reply import Mark, Sentence
from synthosp.notes.llm.terms import (
    AFFIRMED,
    DENIED,
    NUMBER,
    PUNCTUATION,
    WORD,
    Term,
    TermReader,
)

_BOUNDARIES = frozenset((".", ",", ";", "and", "but", "or", "with", "while", "then", "whereas"))
_OPINIONS = (*SENTENCES, "problem", "differential")


def phrases_of(terms: Iterable[Term]) -> list[list[Term]]:
    """The telling and framing terms between one comma, "and" or "but" and the next."""
    runs = groupby(terms, lambda each: each.word in _BOUNDARIES)
    return [[e for e in run if is_telling(e) or e.is_framing] for is_end, run in runs if not is_end]


class Told:
    """A sentence's terms, and which mark each belongs to."""

    def __init__(self, sentence: Sentence, reader: TermReader) -> None:
        self.sentence = sentence
        self.terms = reader.read(sentence.text)
        set_polarity(self.terms, [(each.start, each.end) for each in sentence.marks])
        self.inside = {
            mark: [each for each in self.terms if mark.start <= each.start < mark.end]
            for mark in sentence.marks
        }
        marked = {each for own in self.inside.values() for each in own}
        self.rest = [each for each in self.terms if each not in marked]

    def words(self, term: Term) -> str:
        return self.sentence.text[term.start : term.end]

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
        self.told, self.mark, self.grounds, self.fellows = told, mark, grounds, fellows
        self.inside = told.inside[mark]
        self.near = [*self.inside, *told.beside(mark)]
        self._behind = {
            each: grounds.behind(each, told.terms)
            for each in told.terms
            if each.role != PUNCTUATION
        }

    @property
    def point(self) -> Point:
        return self.grounds.point

    def kept(self, terms: Iterable[Term]) -> set[Term]:
        """The point's terms that these terms of the sentence stand for."""
        return {own for each in terms for own in self._behind.get(each, ())}

    @cached_property
    def own(self) -> list[Term]:
        """The terms of its sentence, less those that only other marks have."""
        return [*self.inside, *self.told.rest]

    @cached_property
    def foreign(self) -> list[Term]:
        """The mark's terms that none of its points has."""
        return list(filter(self._is_foreign, self.inside))

    @property
    def is_reframed(self) -> bool:
        """Whether the mark has a new word of those that a statement may add."""
        new = (each for each in self.inside if not self._behind.get(each))
        return any(each.is_framing or each.may_add for each in new)

    def is_hedged(self) -> bool:
        """Whether it only considers what its point states or orders."""
        hedges = (each for each in self.near if each.is_hedge and not self._behind[each])
        return self.point.item.kind not in _OPINIONS and any(hedges)

    def _is_foreign(self, term: Term) -> bool:
        return is_telling(term) and not any(e.behind(term, self.told.terms) for e in self.fellows)

    def has_rival(self) -> bool:
        """Whether a term such as "left" stands where the point has another of its kind."""
        kept = self.kept(self.near)
        lost = [each for each in self.grounds.said if is_exact(each) and each not in kept]
        return any(
            own.role == term.role and bool(own.days) == bool(term.days)
            for term in self.near
            if is_exact(term) and self._is_foreign(term)
            for own in lost
        )

    def names_another(self) -> bool:
        """Whether a problem has lost a word, and what is left is the name of something else."""
        said = [each for each in self.grounds.said if each.role == WORD and each.concepts]
        if self.point.item.kind != "problem" or self.kept(self.told.terms).issuperset(said):
            return False
        ontology = self.grounds.ontology
        own = {e for each in self.fellows for term in each.terms for e in term.concepts}
        own = {each for concept in own for each in ontology.lineage(concept)}
        named = {concept for each in self.inside for concept in each.concepts}
        return bool(named) and named.isdisjoint(own)

    def has_exchange(self) -> bool:
        """Whether two terms of a kind have changed places, as in G2P3 for G3P2."""
        said = list(filter(is_telling, self.grounds.said))
        neighbours = set(pairwise(said))
        told = [each for each in self.inside if is_telling(each) and self._behind[each]]

        def fit(terms: list[Term]) -> int:
            return sum(
                any((a, b) in neighbours for a in self._behind[first] for b in self._behind[second])
                for first, second in pairwise(terms)
            )

        for first, second in combinations(filter(is_exact, told), 2):
            if first.role == second.role and not first.equals(second):
                exchanged = [{first: second, second: first}.get(each, each) for each in told]
                if fit(exchanged) >= fit(told) + 2:
                    return True
        return False

    def takes_number_of(self, other: "Statement") -> bool:
        """Whether it has a number of a neighbour's point, and the neighbour only other numbers."""
        if not any(each.role == NUMBER for each in other.inside):
            return False
        taken = other.kept(each for each in self.foreign if each.role == NUMBER)
        return bool(taken.intersection(other.grounds.said) - other.kept(other.near))

    def is_reversed(self) -> bool:
        """Whether it denies what the point affirms, or the other way round."""
        pairs = [
            (told, own)
            for told in self.near
            if told.role not in (NUMBER, PUNCTUATION, *DENIALS)
            for own in self._behind[told]
            if is_telling(own) or own.is_framing
        ]
        return (
            self._adds_denial(pairs)
            or self._loses_denial(pairs)
            or self._moves_denial()
            or self._takes_back_denial()
            or self._leans_on_another_denial()
        )

    def _moves_denial(self) -> bool:
        """Whether a denied word and an affirmed one have changed places."""
        turns = {
            (each.polarity, *{own.polarity for own in self._behind[each]})
            for each in filter(is_telling, self.inside)
        }
        return {(AFFIRMED, DENIED), (DENIED, AFFIRMED)} <= turns

    def _takes_back_denial(self) -> bool:
        """Whether a denied word comes again affirmed: "no rise with A, but a rise with B"."""
        denied = [each for each in self.inside if is_telling(each) and each.polarity == DENIED]
        return any(
            each.polarity == AFFIRMED
            and any(each.root == other.root for other in denied)
            and {e.polarity for own in self.fellows for e in own.behind(each)} == {DENIED}
            for each in self.inside
        )

    def _leans_on_another_denial(self) -> bool:
        """Whether a word has lost its own denial, and an earlier one only seems to reach it."""
        said, inside = (
            [e for e in own if e.role in DENIALS or is_telling(e)]
            for own in (self.grounds.said, self.inside)
        )
        if sum(e.role in DENIALS for e in inside) >= sum(e.role in DENIALS for e in said):
            return False
        heads = {b for a, b in pairwise(said) if a.role in ("before", "before_list")}
        return any(
            term.polarity != AFFIRMED
            and heads.intersection(self._behind[term])
            and self._behind[last]
            and all(each.polarity != DENIED for each in self._behind[last])
            for last, term in pairwise(inside)
            if is_telling(last) and is_telling(term)
        )

    def _adds_denial(self, pairs: list[tuple[Term, Term]]) -> bool:
        denied = {
            told.denial for told, _ in pairs if told.polarity == DENIED and told in self.inside
        }
        others = [each for each in self.fellows if each is not self.grounds]
        for phrase in denied:
            reached = [each for each in self.inside if each.denial == phrase and is_telling(each)]
            owns = [own for told, own in pairs if told.denial == phrase]
            owns += (own for each in others for told in reached for own in each.behind(told))
            if all(each.polarity == AFFIRMED for each in owns):
                return True
        is_denied = any(each.role in DENIALS for each in self.inside)
        return is_denied and not any(e.role in DENIALS for g in self.fellows for e in g.terms)

    def _loses_denial(self, pairs: list[tuple[Term, Term]]) -> bool:
        for phrase in {each.denial for each in self.grounds.said if each.polarity == DENIED}:
            reached = [each for each in self.grounds.said if each.denial == phrase]
            own = [each for each in reached if each.polarity == DENIED]
            told = [
                term
                for term in self.inside
                for each in self._behind.get(term, ())
                if each in own and (is_telling(each) or not any(map(is_telling, own)))
            ]
            is_kept = any(t.polarity != AFFIRMED for t, e in pairs if e in reached)
            # As in "pain, not radiating" for "no spread of the pain".
            is_kept |= any(each.polarity != AFFIRMED for each in (*self.foreign, *told))
            # A word that the point also affirms proves nothing.
            is_affirmed = all(
                any(e.polarity == AFFIRMED for e in self._nearest(each)) for each in told
            )
            if (
                not is_kept
                and not is_affirmed
                and (any(map(is_telling, own)) or not self._denies())
            ):
                return True
        return False

    def _nearest(self, told: Term) -> list[Term]:
        """The point's words that it stands for: the same word, or else those of its concept."""
        own = [each for each in self._behind[told] if each in self.grounds.said]
        return [each for each in own if each.root == told.root] or own

    def _denies(self) -> bool:
        return any(each.role in DENIALS or each.polarity != AFFIRMED for each in self.near)


def have_crossing(statements: Sequence[Statement]) -> bool:
    """Whether two phrases of a point have traded a word, as "hot hands, cold feet" may."""
    own = [set(each) for each in phrases_of(statements[0].grounds.said)]
    said = set().union(*own)
    # A word that the point has twice could be from either phrase.
    told = [
        each.kept(term for term in phrase if len(each.kept([term]) & said) == 1)
        for each in statements
        for phrase in phrases_of(each.inside)
    ]
    return any(
        all(one & a and one & b for one in (first - second, second - first))
        for a, b in combinations(own, 2)
        for first, second in combinations(told, 2)
    )
