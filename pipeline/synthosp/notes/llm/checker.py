"""Check a model's note against its brief."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from synthosp.llm.checked import Fault
from synthosp.nlp.cues import Cues
from synthosp.nlp.vocabulary import Vocabulary
from synthosp.notes.llm.additions import Additions
from synthosp.notes.llm.brief import PRINTED, Brief, Point
from synthosp.notes.llm.comparison import Statement, Told, have_crossing, phrases_of
from synthosp.notes.llm.draft import Draft
from synthosp.notes.llm.grounds import Grounds, is_exact, is_telling
from synthosp.notes.llm.nuances import Nuances
from synthosp.notes.llm.polarity import DENIALS, set_polarity
from synthosp.notes.llm.terms import CONNECTIVE, NUMBER, PUNCTUATION, WORD, Term, TermReader
from synthosp.notes.marks import Marked

# A note may be this many times as long as its items, and this many characters more.
LONGEST = 3, 1000
# An item may lose one word in this many, if the word names no concept and has no other in its place.
WORDS_A_LOSS = 4
# What an item may call the patient when a relative tells the history.
_PATIENT_AS = {"F": {"wife", "daughter"}, "M": {"husband", "son"}}
_OTHER_SEX = {"F": ("he", "his", "him", "man", "boy"), "M": ("she", "her", "woman", "girl")}


class NoteChecker:
    def __init__(self, reader: TermReader, cues: Cues, exam_wording: re.Pattern[str]) -> None:
        self._reader, self._cues, self._exam_wording = reader, cues, exam_wording
        self._nuances = Nuances(reader)
        # Items recur from visit to visit.
        self._terms = lru_cache(20_000)(self._read)

    def _read(self, text: str) -> list[Term]:
        terms = self._reader.read(text)
        set_polarity(terms)
        return terms

    def _grounds(self, point: Point) -> Grounds:
        implied = self._terms(f"{point.label}; {point.implies}")
        return Grounds(point, self._terms(point.says), implied, self._reader.ontology)

    def __call__(
        self, brief: Brief, written: Mapping[str, Any]
    ) -> tuple[dict[str, Marked], list[Fault]]:
        """The sections with their facts' spans, or else the faults."""
        texts = {name: written.get(name) or "" for name in brief.sections}
        if not all(isinstance(each, str) for each in texts.values()):
            return {}, [Fault("wrong_shape")]
        given = sum(len(each.says) + 8 for each in brief.points)
        if sum(map(len, texts.values())) > LONGEST[0] * given + LONGEST[1]:
            return {}, [Fault("too_long")]
        draft = Draft(brief, list(map(self._grounds, brief.points)), texts, self._reader)
        faults = [
            Fault(kind, name, words)
            for told, name in draft.section_of.items()
            for kind, words in self._of_sentence(draft, told)
        ]
        faults += [
            Fault("dropped", each.point.section, f"{each.point.number}: {each.point.says}")
            for each in draft.grounds.values()
            if each.point.section not in PRINTED
            and (
                _is_dropped(draft, each, self._reader.vocabulary, self._nuances.spare(each))
                or self._nuances.has_lost(draft.telling(each.point))
            )
        ]
        return ({} if faults else draft.marked()), list(dict.fromkeys(faults))

    def _of_sentence(self, draft: Draft, told: Told) -> Iterator[tuple[str, str]]:
        text, statements = told.sentence.text, draft.statements[told]
        if re.search(r"[\[\]|]", text) or set(told.sentence.numbers) - draft.grounds.keys():
            yield "bad_mark", text
            return
        if found := self._exam_wording.search(re.sub(r'"[^"]*"', "", text)):
            yield "exam_wording", found.group()
        yield from (("wrong_sex", each) for each in _wrong_sex(draft, told))
        for each in statements:
            words = f"{each.point.number}: {text[each.mark.start : each.mark.end]}"
            if not draft.may_use(told, each.point):
                yield "wrong_section", words
            if each.is_reversed():
                yield "polarity", words
            if _is_changed(draft, each) or self._nuances.has_swap(each):
                yield "changed", words
        if draft.is_shown(told) and draft.hides(told) and any(map(_is_needed, statements)):
            yield "not_apart", text
        yield from (("invented", each) for each in self._nuances.added(told, statements))
        header = self._terms("{} {}; {}".format(*draft.brief.age, draft.brief.department))
        yield from Additions(draft, told, self._reader, self._cues).faults(header)


def _is_needed(statement: Statement) -> bool:
    """Whether a view must show it, since a label may rest on it."""
    point = statement.point
    return point.item.origin == "source" and point.section not in PRINTED and not point.is_hidden


def _wrong_sex(draft: Draft, told: Told) -> Iterator[str]:
    """Any item about someone else makes either pronoun possible."""
    others = _OTHER_SEX[draft.brief.sex]
    for word in (each.word for each in told.terms if each.word in others):
        known = (term for each in draft.grounds.values() for term in each.said)
        if not any(each.word in others or each.role == "person" for each in known):
            yield word


def _is_changed(draft: Draft, statement: Statement) -> bool:
    telling = draft.telling(statement.point)
    return (
        statement.has_rival()
        or statement.has_exchange()
        or any(map(statement.takes_number_of, draft.statements[statement.told]))
        or statement.names_another()
        or draft.is_misfiled(statement)
        or (statement in telling and statement.is_hedged())
        or (telling[:1] == [statement] and have_crossing(telling))
        or _is_reworded(draft, statement)
    )


def _is_reworded(draft: Draft, statement: Statement) -> bool:
    """Whether a word of the point has given way to one that does not mean the same."""
    kept, telling = statement.kept(statement.near), draft.telling(statement.point)
    new = [e for e in statement.foreign if e.role != NUMBER and (e.is_site or not e.may_add)]
    if statement in telling:
        kept = kept.union(*(each.kept(each.own) for each in telling))
    else:
        # A citation may be short, but it may not name the item as something else.
        new = [each for each in new if each.concepts and not each.may_add]
    is_bold = any(not each.may_add for each in new)
    return bool(new) and any(
        (each.role == WORD or (is_bold and (each.is_framing or each.days)))
        and each not in kept
        and (each.concepts or statement in telling)
        for each in statement.grounds.said
        if not each.may_omit or each.is_site
    )


def _only_links(term: Term, said: list[Term]) -> bool:
    """Whether it is a verb that only leads to an amount or a denial, as in "runs about 130"."""
    at = said.index(term)
    led = next((each for each in said[at + 1 : at + 3] if each.role != CONNECTIVE), None)
    if not (at and led and term.role == WORD and term.is_verb) or term.concepts:
        return False
    return led.role in DENIALS or (led.role == NUMBER and not led.days)


def _whole_phrases(grounds: Grounds, lost: list[Term]) -> set[Term]:
    """The lost terms that leave nothing of their phrase: "speech" in "physical, speech and art"."""
    phrases = (set(filter(is_telling, each)) for each in phrases_of(grounds.said))
    return {each for phrase in phrases if phrase <= set(lost) for each in phrase}


def _is_dropped(draft: Draft, grounds: Grounds, vocabulary: Vocabulary, spare: set[Term]) -> bool:
    """A number or a side must be in the point's own sentences. A word may be in a heading too."""
    point, statements = grounds.point, draft.telling(grounds.point)
    if not statements:
        return True
    section = draft.section_of[statements[0].told]
    if point.item.kind == "problem":
        # The plan's heading does not make up for a hedge that the assessment lacks.
        statements = [each for each in statements if draft.section_of[each.told] == section]
    near = {own for each in statements for own in each.kept(each.told.terms)}
    needed = [each for each in grounds.said if is_telling(each) and not each.may_omit]
    if point.section != "physical_exam":
        needed += (each for each in grounds.said if each.is_site and each.concepts)
    lost = [each for each in needed if each not in near and each not in spare]
    if point.item.kind != "problem":
        named = {e for each in statements for term in each.told.terms for e in term.concepts}
        # One concept may cover a list, as it does "urgency and frequency".
        whole = _whole_phrases(grounds, lost)
        lost = [e for e in lost if is_exact(e) or e in whole or named.isdisjoint(e.concepts)]
    if point.item.kind == "reasoning":
        # The problem's own statement has its name and its hedge.
        problems = [e for e in draft.grounds.values() if e.point.item.kind == "problem"]
        lost = [each for each in lost if not any(e.behind(each) for e in problems)]
    if not any(each.foreign for each in statements):
        lost = [each for each in lost if not _only_links(each, grounds.said)]
    if not lost:
        return False
    terms = (e for told in draft.sections[section] for e in told.terms if e.role != PUNCTUATION)
    anywhere = {own for each in terms for own in grounds.behind(each)}
    has_pronoun = any(term.is_pronoun for each in statements for term in each.told.terms)
    if has_pronoun and point.item.kind != "family_history":
        known = {e.key for e in anywhere if e.role == "person"} | _PATIENT_AS[draft.brief.sex]
        lost = [each for each in lost if each.key not in known]
    if any(is_exact(each) and not (each.concepts and each in anywhere) for each in lost):
        return True
    # A thing may be named once for two items, but each keeps its own verb and its own "with ...".
    lost = [
        e
        for e in lost
        if e not in anywhere
        or e.is_framing
        or (e.is_verb and statements[0].is_reframed and not e.concepts)
    ]
    is_reframed = point.item.kind != "reasoning" and statements[0].is_reframed
    return (
        len(lost) > (0 if is_reframed else len(needed) // WORDS_A_LOSS)
        or any(each.concepts for each in lost)
        or any(vocabulary.is_clinical(each.key) for each in _whole_phrases(grounds, lost))
    )
