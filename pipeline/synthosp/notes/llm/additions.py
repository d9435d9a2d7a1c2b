"""Find what a sentence says beyond its marked items."""

from collections.abc import Iterator, Sequence

from synthosp.nlp.cues import Cues
from synthosp.notes.llm.comparison import Grounds, Told, is_exact, is_telling
from synthosp.notes.llm.draft import Draft
from synthosp.notes.llm.terms import AFFIRMED, DENIED, NUMBER, WORD, Term, TermReader
from synthosp.schema.chart import CONCLUSIONS

# A mark may take these from another item of its sentence: "3 days of cough and [2|3 days of fever]".
_SHARED = (NUMBER, "side", "person", "height", "certainty")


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
            elif term.concepts and polarities == {AFFIRMED, DENIED} - {term.polarity}:
                yield "polarity", told.words(term)
        for term in filter(is_exact, loose):
            if not self._owners(term, self._may_lend(term, related)):
                yield "invented", told.words(term)
        # One plain word is a matter of style.
        if len(unknown) > 1 or any(map(self._is_clinical, unknown)):
            yield from (("invented", told.words(each)) for each in unknown)
        elif not self._own and self._section not in CONCLUSIONS and self._says_something():
            yield "invented", told.sentence.text

    def _is_free(self, term: Term) -> bool:
        if self._section not in ("physical_exam", "ros"):
            # Elsewhere a site is no heading: "pain" is not "chest pain".
            return term.may_add and not (term.is_site and term.concepts and term in self._foreign)
        is_heading = term.role == WORD and term.start < self._told.sentence.text.find(":", 0, 20)
        return term.may_add or (is_heading and not term.concepts and term in self._told.rest)

    def _says_something(self) -> bool:
        return any(each.polarity == DENIED for each in self._told.terms)

    def _owners(self, term: Term, among: Sequence[Grounds]) -> list[Grounds]:
        return [each for each in among if each.behind(term, self._told.terms)]

    def _usable(self, term: Term) -> list[Grounds]:
        """The other points that a word may come from."""
        draft, told = self._draft, self._told
        usable = [each for each in draft.grounds.values() if draft.may_use(told, each.point)]
        if draft.is_shown(told) and not draft.hides(told):
            usable = [each for each in usable if not each.point.is_hidden]
        if self._section == "assessment" or told.sentence.text.endswith(":"):
            return usable
        problems = [each for each in usable if each.point.item.kind == "problem"]
        if not self._own:
            return problems if self._section == "plan" else []
        if term.concepts and term in self._foreign:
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
        if term.role == "certainty":
            return [*related, *self._nearby()]
        if term in self._foreign:
            return self._own if term.role in _SHARED else []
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
