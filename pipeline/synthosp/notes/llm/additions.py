"""Find what a sentence says beyond its marked items."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from synthosp.nlp.cues import Cues
from synthosp.nlp.word_classes import ADVERB
from synthosp.notes.llm.comparison import Told
from synthosp.notes.llm.draft import Draft
from synthosp.notes.llm.grounds import Grounds, is_exact, is_telling
from synthosp.notes.llm.terms import (
    AFFIRMED,
    CONNECTIVE,
    COPULAS,
    DENIED,
    NUMBER,
    PUNCTUATION,
    WORD,
    Term,
    TermReader,
)
from synthosp.schema.chart import CONCLUSIONS

# A mark may take these from another item of its sentence: "3 days of cough and [2|3 days of fever]".
_SHARED = (NUMBER, "side", "person", "height", "certainty")
_DEFINITE = ("the", "these", "those")
_LONGEST_HEADING = 20


def _is_aside(terms: Sequence[Term], at: int) -> bool:
    """Whether grammar shows it to be about the telling: "Developmentally, ...", "I warned her that"."""
    before, after = ([e.word for e in own] for own in (terms[:at], terms[at + 1 : at + 3]))
    if terms[at].word_class == ADVERB:
        return not before and after[:1] == [","]
    return not {"i", "we"}.isdisjoint(before[-2:]) and "that" in after


class Additions:
    def __init__(self, draft: Draft, told: Told, reader: TermReader, cues: Cues) -> None:
        self._draft, self._told, self._reader, self._cues = draft, told, reader, cues
        self._section, statements = draft.section_of[told], draft.statements[told]
        self._own = list(dict.fromkeys(each.grounds for each in statements))
        self._foreign = [term for each in statements for term in each.foreign]

    def faults(self, header: Sequence[Term]) -> Iterator[tuple[str, str]]:
        """`header` has the terms of the patient's age and of the department."""
        told = self._told
        loose = [
            term
            for term in dict.fromkeys((*self._foreign, *filter(is_telling, told.rest)))
            if not self._is_free(term) and not any(map(term.equals, header))
        ]
        related, unknown = list(self._own), list[Term]()
        for term in (each for each in loose if each.role == WORD):
            owners = self._owners(term, self._own) or self._owners(term, self._usable(term))
            related += owners
            polarities = {e.polarity for owner in owners for e in owner.behind(term, told.terms)}
            if not owners:
                unknown.append(term)
            elif polarities == {AFFIRMED, DENIED} - {term.polarity} and self._can_turn(
                term, owners
            ):
                yield "polarity", told.words(term)
        for term in filter(is_exact, loose):
            if not self._owners(term, self._may_lend(term, related)):
                yield "invented", told.words(term)
        if len(unknown) > 1 or not all(map(self._is_style, unknown)):
            yield from (("invented", told.words(each)) for each in unknown)
        elif self._has_bare_denial() or self._stands_alone(is_grounded=bool(related)):
            yield "invented", told.sentence.text

    def _is_style(self, term: Term) -> bool:
        """Whether it is a plain word that leads to a mark, as in "which lies in [4|the tube]"."""
        terms = self._told.terms
        at = terms.index(term)
        if self._own and term not in self._foreign and not term.concepts and _is_aside(terms, at):
            return True
        leads = any(each.role == CONNECTIVE for each in terms[at + 1 : at + 2])
        is_predicate = at > 0 and terms[at - 1].word in COPULAS
        is_plain = not (term in self._foreign or self._is_clinical(term))
        return bool(self._own) and is_plain and leads and not is_predicate

    def _can_turn(self, term: Term, owners: list[Grounds]) -> bool:
        """Whether its polarity claims something. "No asthma symptoms" does not deny the asthma."""
        if term in self._foreign and not self._is_joined(term):
            return term.polarity == AFFIRMED and self._is_clinical(term)
        return self._is_clinical(term) or owners[0] in self._own

    def _is_joined(self, term: Term) -> bool:
        return any(a.word in ("and", "or") and b is term for a, b in pairwise(self._told.terms))

    def _is_free(self, term: Term) -> bool:
        told, is_by_system = self._told, self._section in ("physical_exam", "ros")
        if is_by_system and self._is_heading(term) and term.role == WORD and term in told.rest:
            return term.is_site or not term.concepts
        if term.is_site:
            # A site may head a finding, but "pain" is not "chest pain", nor "chest" "chest and back".
            return not self._is_joined(term) and (is_by_system or not term.concepts)
        return term.may_add or (term.is_framing and term in told.rest)

    def _is_heading(self, term: Term) -> bool:
        return term.start < self._told.sentence.text.find(":", 0, _LONGEST_HEADING)

    def _complaints(self) -> list[Grounds]:
        """The whole note is about these, so it may repeat their side."""
        return [e for e in self._draft.grounds.values() if e.point.section == "chief_complaint"]

    def _stands_alone(self, is_grounded: bool) -> bool:
        """Whether a sentence without a mark claims something. It may head or lead in."""
        terms = self._told.terms
        if self._own or all(each.role == PUNCTUATION for each in terms):
            return False
        if self._section not in CONCLUSIONS and any(each.polarity == DENIED for each in terms):
            return True
        is_heading = terms[-1].word == ":" or all(each.is_site for each in terms)
        leads_in = is_heading or any(each.is_pointer for each in terms)
        return not (leads_in or is_grounded or self._section == "assessment")

    def _has_bare_denial(self) -> bool:
        """Whether it denies framing words alone, as "no imaging is needed" does."""
        told = self._told
        bare = {
            each.denial
            for each in told.rest
            if each.is_framing and each.polarity == DENIED and not self._owners(each, self._own)
        }
        return bool(bare - {e.denial for e in told.terms if is_telling(e) or e not in told.rest})

    def _owners(self, term: Term, among: Sequence[Grounds]) -> list[Grounds]:
        return [each for each in among if each.behind(term, self._told.terms)]

    def _usable(self, term: Term) -> list[Grounds]:
        """The other points that a word may come from."""
        draft, told = self._draft, self._told
        usable = [each for each in draft.grounds.values() if draft.may_use(told, each.point)]
        if draft.is_shown(told) and not draft.hides(told):
            usable = [each for each in usable if not each.point.is_hidden]
        problems = [each for each in usable if each.point.item.kind == "problem"]
        if term in self._foreign and self._is_joined(term):
            return []
        if self._section == "assessment" or told.sentence.text.endswith(":"):
            return usable
        if not self._own:
            return problems if self._section == "plan" else []
        # A site may be recalled beside a mark: "[4|a cut] on the thumb".
        is_beside = term in self._foreign or any(term in told.beside(e) for e in told.inside)
        if term.concepts or (self._is_clinical(term) and not is_beside):
            return [each for each in usable if each in problems or each in self._nearby()]
        return usable

    def _nearby(self) -> list[Grounds]:
        section = self._draft.sections[self._section]
        at = section.index(self._told)
        nearby = section[max(0, at - 3) : at + 2]
        return [each.grounds for told in nearby for each in self._draft.statements[told]]

    def _may_lend(self, term: Term, related: list[Grounds]) -> list[Grounds]:
        """The points that a number, a side or the like may come from."""
        if term.concepts:
            return related
        if term.role == "person" and self._is_informant(term):
            return list(self._draft.grounds.values())
        # "During those 4 days" refers back.
        refers_back = any(a.word in _DEFINITE and b is term for a, b in pairwise(self._told.terms))
        if term.role == "certainty" or (term.days and refers_back):
            return [*related, *self._nearby()]
        if term in self._foreign:
            return self._own if term.role in _SHARED else []
        if term.role == "side" and (self._is_heading(term) or self._section in CONCLUSIONS):
            return [*related, *self._complaints()]
        return related if self._section in CONCLUSIONS or not self._own else self._own

    def _is_informant(self, term: Term) -> bool:
        at = self._told.terms.index(term)
        return any(each.is_reporting for each in self._told.terms[max(0, at - 3) : at + 3])

    def _is_clinical(self, term: Term) -> bool:
        is_name = term.start > 0 and self._told.sentence.text[term.start].isupper()
        return bool(
            is_name
            or term.concepts
            or term.polarity == DENIED
            or self._reader.vocabulary.is_clinical(term.key)
            or self._cues["clinical_word"].fullmatch(term.word)
        )
