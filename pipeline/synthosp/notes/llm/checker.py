"""Check a model's note against its brief, and turn its marks into the facts' spans."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from synthosp.llm.checked import Fault
from synthosp.notes import marks
from synthosp.notes.llm.brief import HISTORY, PRINTED, Brief, Point
from synthosp.notes.llm.comparison import Grounds, Statement, Told, is_exact, is_telling
from synthosp.notes.llm.polarity import set_polarity
from synthosp.notes.llm.reply import sentences_of
from synthosp.notes.llm.terms import AFFIRMED, DENIED, NUMBER, PUNCTUATION, WORD, Term, TermReader
from synthosp.notes.marks import Marked, Span
from synthosp.schema.chart import CONCLUSIONS, RESULTS

# A note may be this many times as long as its items, and this many characters more.
LONGEST = 3, 1000
# The share of an item's words that the note must keep.
KEPT = 0.6
_OTHER_SEX = {"F": ("he", "his", "him", "man", "boy"), "M": ("she", "her", "woman", "girl")}


class NoteChecker:
    """What all notes' checks share."""

    def __init__(self, reader: TermReader, exam_wording: re.Pattern[str]) -> None:
        self.reader, self.exam_wording = reader, exam_wording
        # Items recur from visit to visit.
        self._terms = lru_cache(20_000)(self._read)

    def _read(self, text: str) -> list[Term]:
        terms = self.reader.read(text)
        set_polarity(terms)
        return terms

    def grounds(self, point: Point) -> Grounds:
        implied = self._terms(f"{point.label}; {point.implies}")
        return Grounds(point, self._terms(point.says), implied, self.reader.ontology)

    def __call__(
        self, brief: Brief, written: Mapping[str, Any]
    ) -> tuple[dict[str, Marked], list[Fault]]:
        texts = {name: written.get(name) or "" for name in brief.sections}
        if not all(isinstance(each, str) for each in texts.values()):
            return {}, [Fault("wrong_shape")]
        given = sum(len(each.says) + 8 for each in brief.points)
        if sum(map(len, texts.values())) > LONGEST[0] * given + LONGEST[1]:
            return {}, [Fault("too_long")]
        check = _NoteCheck(self, brief, texts)
        faults = list(dict.fromkeys(check.faults()))
        return ({} if faults else check.sections()), faults


class _NoteCheck:
    def __init__(self, checker: NoteChecker, brief: Brief, texts: Mapping[str, str]) -> None:
        self._checker, self._brief, reader = checker, brief, checker.reader
        self._grounds = {each.number: checker.grounds(each) for each in brief.points}
        self._header = reader.read("{} {}; {}".format(*brief.age, brief.department))
        self._told = {
            name: [Told(each, reader) for each in sentences_of(text)]
            for name, text in texts.items()
        }
        self._statements: dict[Told, list[Statement]] = {}
        # Where each point is told: first in its own section, then wherever it is cited.
        self._places = defaultdict[int, list[tuple[str, Statement]]](list)
        for name, told in self._sentences():
            self._statements[told] = []
            for mark in told.sentence.marks:
                fellows = [self._grounds[e] for e in mark.numbers if e in self._grounds]
                for grounds in fellows:
                    self._statements[told].append(Statement(told, mark, grounds, fellows))
                    self._places[grounds.point.number].append((name, self._statements[told][-1]))
        # The hidden points whose words a sentence uses without marking them.
        self._borrowed = defaultdict[Told, list[tuple[Term, Point]]](list)

    def _sentences(self) -> Iterator[tuple[str, Told]]:
        return ((name, each) for name, own in self._told.items() for each in own)

    def faults(self) -> Iterator[Fault]:
        for name, told in self._sentences():
            yield from (Fault(kind, name, words) for kind, words in self._of_sentence(name, told))
        for grounds in self._grounds.values():
            point = grounds.point
            if point.section not in PRINTED and (lost := self._lost(grounds)):
                yield Fault("dropped", point.section, f"{point.number}: {lost}")

    def _is_shown(self, name: str) -> bool:
        """Whether it is a part of a source visit that tasks ask about."""
        return self._brief.is_source and name not in CONCLUSIONS

    def _may_use(self, point: Point, name: str) -> bool:
        """Views hide whole sections, so their items stay out of the sections that are shown."""
        is_apart = point.section in (*RESULTS, *CONCLUSIONS) and point.section != name
        return not (is_apart and self._is_shown(name))

    def _of_sentence(self, name: str, told: Told) -> Iterator[tuple[str, str]]:
        text, statements = told.sentence.text, self._statements[told]
        points = [each.grounds.point for each in statements]
        if re.search(r"[\[\]|]", text) or len(set(told.sentence.numbers) - self._grounds.keys()):
            yield "bad_mark", text
            return
        if found := self._checker.exam_wording.search(re.sub(r'"[^"]*"', "", text)):
            yield "exam_wording", found.group()
        yield from self._wrong_sex(told, points)
        for each in statements:
            words = f"{each.grounds.point.number}: {text[each.mark.start : each.mark.end]}"
            if not self._may_use(each.grounds.point, name):
                yield "wrong_section", words
            if each.is_reversed():
                yield "polarity", words
            if any(each.replaced()) or self._is_reworded(each):
                yield "changed", words
        is_needed = any(
            e.item.origin == "source" and e.section not in PRINTED and not e.is_hidden
            for e in points
        )
        if self._is_shown(name) and is_needed and any(each.is_hidden for each in points):
            yield "not_apart", text
        yield from self._additions(name, told)

    def _wrong_sex(self, told: Told, points: list[Point]) -> Iterator[tuple[str, str]]:
        """Any item about someone else makes either pronoun possible."""
        others = _OTHER_SEX[self._brief.sex]
        if found := next((each.word for each in told.terms if each.word in others), None):
            known = (term for each in self._grounds.values() for term in each.said)
            if not any(each.word in others or each.role == "person" for each in known):
                yield "wrong_sex", found

    def _is_reworded(self, statement: Statement) -> bool:
        """A word of the point has given way to one that does not mean the same."""
        kept = statement.kept(statement.told.terms)
        for _, other in self._places[statement.grounds.point.number]:
            kept |= other.kept(other.inside)
        lost = [e for e in statement.grounds.said if e.role == WORD and e not in kept]
        new = [each for each in statement.foreign if each.role == WORD]
        if not any(map(is_telling, statement.kept(statement.inside))):
            return bool(new and lost)
        if not self._is_at_home(statement):
            return False
        return bool(lost) and any(not self._is_context(each, statement.told) for each in new)

    def _is_context(self, term: Term, told: Told) -> bool:
        """As "pain" is in the next sentence, or "abdomen" under its heading."""
        section = next(own for own in self._told.values() if told in own)
        before = section[max(0, section.index(told) - 1) : section.index(told)]
        return any(e.grounds.behind(term) for t in before for e in self._statements[t])

    def _is_at_home(self, statement: Statement) -> bool:
        return statement in self._at_home(statement.grounds.point)

    def _at_home(self, point: Point) -> list[Statement]:
        """The statements that tell the point, as against those that cite it."""
        if point.section in PRINTED:
            return []
        home = next((e for e in (HISTORY, CONCLUSIONS) if point.section in e), (point.section,))
        places = self._places[point.number]
        own = [each for name, each in places if name == point.section]
        return own + [each for name, each in places if name in home and each not in own]

    def _lost(self, grounds: Grounds) -> str:
        """What the note leaves out of a point."""
        says, statements = grounds.point.says, self._at_home(grounds.point)
        if not statements:
            return says
        near = {own for each in statements for own in each.kept(each.told.terms)}
        section = next(own for own in self._told.values() if statements[0].told in own)
        terms = (each for told in section for each in told.terms if each.role != PUNCTUATION)
        wider = {own for each in terms for own in grounds.behind(each)}
        lost = [e for e in grounds.said if is_exact(e) and not e.may_omit and e not in near]
        named = {concept for each in near for concept in each.concepts}
        # A word of a name, such as "acute", is kept with the name.
        named |= {concept for each in wider for concept in each.concepts if each.role == WORD} & {
            concept for each in lost if each in wider for concept in each.concepts
        }
        lost = [each for each in lost if each.role == NUMBER or named.isdisjoint(each.concepts)]
        words = [each for each in grounds.said if each.role == WORD]
        unsaid = [e for e in words if e not in near and named.isdisjoint(e.concepts)]
        lost += [each for each in unsaid if each.concepts and each not in wider]
        if sum(each not in wider for each in unsaid) > (1 - KEPT) * len(words):
            lost += unsaid
        return says if lost else ""

    def _additions(self, name: str, told: Told) -> Iterator[tuple[str, str]]:
        """Each term that no mark accounts for needs grounds elsewhere in the note's items."""
        statements = self._statements[told]
        own = list(dict.fromkeys(each.grounds for each in statements))
        usable = [each for each in self._grounds.values() if self._may_use(each.point, name)]
        foreign = [term for each in statements for term in each.foreign]
        loose = list(dict.fromkeys((*foreign, *filter(is_telling, told.rest))))
        loose = [e for e in loose if not any(e.equals(known) for known in self._header)]
        if not own and name != "assessment" and not told.sentence.text.endswith(":"):
            headings = [each for each in usable if each.point.item.kind == "problem"]
            usable = headings if name == "plan" else []
        related, unknown = list(own), list[Term]()
        for term in (each for each in loose if each.role == WORD):
            founded = [(e, found) for e in own if (found := e.behind(term, told.terms))]
            if not founded:
                founded = [(e, found) for e in usable if (found := e.behind(term, told.terms))]
                related += [each for each, _ in founded]
                if founded and all(each.point.is_hidden for each, _ in founded):
                    if self._is_shown(name) and not any(each.point.is_hidden for each in own):
                        founded = []
                    else:
                        self._borrowed[told].append((term, founded[0][0].point))
            polarities = {each.polarity for _, found in founded for each in found}
            if not founded:
                unknown.append(term)
            elif term.concepts and {term.polarity, *polarities} == {AFFIRMED, DENIED}:
                if term.polarity not in polarities:
                    yield "polarity", told.words([term])
        for term in filter(is_exact, loose):
            # Beside a mark, a number or a side must be that point's own.
            behind = related if (term not in foreign and name in CONCLUSIONS) or not own else own
            if not term.may_add and not any(e.behind(term, told.terms) for e in behind):
                if not (term.concepts and any(e.behind(term) for e in related)):
                    yield "invented", told.words([term])
        clinical = [each for each in unknown if self._is_clinical(each, told)]
        if clinical or len(unknown) > 1:
            yield from (("invented", told.words([each])) for each in clinical or unknown)
        elif not own and name not in CONCLUSIONS and any(e.polarity == DENIED for e in told.terms):
            yield "invented", told.sentence.text

    def _is_clinical(self, term: Term, told: Told) -> bool:
        is_name = term.start > 0 and told.sentence.text[term.start].isupper()
        vocabulary = self._checker.reader.vocabulary
        return bool(
            is_name or term.concepts or term.polarity == DENIED or vocabulary.is_clinical(term.key)
        )

    def sections(self) -> dict[str, Marked]:
        """What a view hides gets a line of its own, since a view hides whole lines."""
        sections = {}
        for name, sentences in self._told.items():
            text, spans, was_hidden = "", list[Span](), False
            repeats = Counter[str]()
            for told in sentences:
                own = list(self._spans(told, repeats))
                points = [each.grounds.point for each in self._statements[told]]
                is_hidden = bool(self._borrowed[told]) or any(each.is_hidden for each in points)
                is_whole = self._brief.is_source and name in CONCLUSIONS
                gap = told.sentence.gap
                text += "\n" if gap == " " and is_hidden != was_hidden and not is_whole else gap
                text, was_hidden = text.removeprefix("\n"), is_hidden
                spans += [(len(text) + start, len(text) + end, each) for start, end, each in own]
                text += told.sentence.text
            if text:
                sections[name] = text, spans
        return sections

    def _spans(self, told: Told, repeats: Counter[str]) -> Iterator[Span]:
        def cited(point: Point) -> marks.Statement:
            repeats[point.item.item_id] += 1
            return marks.Statement(point.item, is_repeat=True, ordinal=repeats[point.item.item_id])

        for statement in self._statements[told]:
            point, mark = statement.grounds.point, statement.mark
            if [statement] != self._at_home(point)[:1]:
                yield mark.start, mark.end, cited(point)
                continue
            for start, end, each in point.spans:
                # A fact within the point goes to its own words, if they are in the mark.
                own = {e for e in statement.grounds.said if start <= e.start < end}
                is_part = each.mention or each.item.item_id != point.item.item_id
                words = [e for e in statement.inside if is_telling(e) and statement.kept([e]) & own]
                if is_part and words:
                    yield words[0].start, min(words[-1].end, mark.end), each
                else:
                    yield mark.start, mark.end, each
        for term, point in self._borrowed[told]:
            yield term.start, term.end, cited(point)
