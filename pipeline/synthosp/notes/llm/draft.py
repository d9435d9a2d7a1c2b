"""A model's note, read: its sentences, and where each point of the brief is told."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from synthosp.notes import marks
from synthosp.notes.llm.brief import HISTORY, PRINTED, Brief, Point
from synthosp.notes.llm.comparison import Statement, Told
from synthosp.notes.llm.grounds import Grounds, is_telling
from synthosp.notes.llm.reply import sentences_of
from synthosp.notes.llm.terms import WORD, Term, TermReader
from synthosp.notes.marks import Marked, Span
from synthosp.schema.chart import CONCLUSIONS, RESULTS


class Draft:
    def __init__(
        self, brief: Brief, grounds: list[Grounds], texts: Mapping[str, str], reader: TermReader
    ) -> None:
        self.brief, self.grounds = brief, {each.point.number: each for each in grounds}
        self.sections = {
            name: [Told(each, reader) for each in sentences_of(text)]
            for name, text in texts.items()
        }
        self.section_of = {told: name for name, own in self.sections.items() for told in own}
        self.statements: dict[Told, list[Statement]] = {told: [] for told in self.section_of}
        self._places = defaultdict[int, list[Statement]](list)
        for told in self.section_of:
            for mark in told.sentence.marks:
                fellows = [self.grounds[e] for e in mark.numbers if e in self.grounds]
                for each in fellows:
                    self.statements[told].append(Statement(told, mark, each, fellows))
                    self._places[each.point.number].append(self.statements[told][-1])

    def is_shown(self, told: Told) -> bool:
        """Whether it is in a part of a source visit that tasks ask about."""
        return self.brief.is_source and self.section_of[told] not in CONCLUSIONS

    def may_use(self, told: Told, point: Point) -> bool:
        """Views hide whole sections, so their items stay out of the sections that are shown."""
        is_apart = point.section in (*RESULTS, *CONCLUSIONS)
        return not (is_apart and point.section != self.section_of[told] and self.is_shown(told))

    def telling(self, point: Point) -> list[Statement]:
        """The statements that tell the point, as against those that cite it."""
        if point.section in PRINTED:
            return []
        home = next((e for e in (HISTORY, CONCLUSIONS) if point.section in e), (point.section,))
        own = [each for each in self._places[point.number] if self.section_of[each.told] in home]
        return sorted(own, key=lambda each: self.section_of[each.told] != point.section)

    def is_misfiled(self, statement: Statement) -> bool:
        """Whether a drug of one problem stands in the plan under the name of another."""
        told, item = statement.told, statement.point.item
        if self.section_of[told] != "plan" or item.kind != "medication":
            return False
        known = {each.item.item_id for each in self.brief.points if each.item.kind == "problem"}
        plan = self.sections["plan"]
        for earlier in reversed(plan[: plan.index(told) + 1]):
            if named := known & {each.point.item.item_id for each in self.statements[earlier]}:
                return item.problem_id in known - named
        return False

    def hides(self, told: Told) -> bool:
        return any(each.point.is_hidden for each in self.statements[told])

    def borrowed(self, told: Told) -> Iterator[tuple[Term, Point]]:
        """Words that only hidden points have, where the sentence does not mark such a point."""
        marked = [each.grounds for each in self.statements[told]]
        for term in (each for each in told.terms if each.role == WORD and not each.may_add):
            owners = [each for each in self.grounds.values() if each.behind(term, told.terms)]
            if owners and all(each.point.is_hidden and each not in marked for each in owners):
                yield term, owners[0].point

    def marked(self) -> dict[str, Marked]:
        """What a view hides gets a line of its own, since a view hides whole lines."""
        sections = {}
        for name, sentences in self.sections.items():
            text, spans, was_hidden = "", list[Span](), False
            repeats = Counter[str]()
            is_whole = self.brief.is_hidden or (self.brief.is_source and name in CONCLUSIONS)
            for told in sentences:
                borrowed = [] if is_whole or self.hides(told) else list(self.borrowed(told))
                is_hidden, gap = is_whole or self.hides(told) or bool(borrowed), told.sentence.gap
                text += "\n" if gap == " " and is_hidden != was_hidden else gap
                text, was_hidden = text.removeprefix("\n"), is_hidden
                own = list(self._spans(told, repeats))
                own += [(e.start, e.end, _cited(point, repeats)) for e, point in borrowed]
                spans += [(len(text) + start, len(text) + end, each) for start, end, each in own]
                text += told.sentence.text
            if text:
                sections[name] = text, spans
        return sections

    def _spans(self, told: Told, repeats: Counter[str]) -> Iterator[Span]:
        for statement in self.statements[told]:
            point, mark = statement.point, statement.mark
            if [statement] != self.telling(point)[:1]:
                yield mark.start, mark.end, _cited(point, repeats)
                continue
            for start, end, each in point.spans:
                # A fact within the point goes to its own words, if they are in the mark.
                own = {e for e in statement.grounds.said if start <= e.start < end}
                words = [e for e in statement.inside if is_telling(e) and statement.kept([e]) & own]
                if words and (each.mention or each.item.item_id != point.item.item_id):
                    yield words[0].start, min(words[-1].end, mark.end), each
                else:
                    yield mark.start, mark.end, each


def _cited(point: Point, repeats: Counter[str]) -> marks.Statement:
    repeats[point.item.item_id] += 1
    return marks.Statement(point.item, is_repeat=True, ordinal=repeats[point.item.item_id])
