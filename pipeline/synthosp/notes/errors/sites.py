"""A place where an error could be planted, and the notes that such places are sought in."""

import random
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from synthosp.notes.wording import Pattern
from synthosp.schema.chart import Chart, Encounter, Fact, Section
from synthosp.schema.packs import Strict
from synthosp.support.grouping import grouped
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.ontology import Ontology

_DAYS = {"day": 1, "week": 7, "month": 30}
_SENTENCE = re.compile(r"[^\s-].*?(?:\.(?= [A-Z\d])|$)", re.MULTILINE)


def _with_groups(*names: str) -> AfterValidator:
    def checked(pattern: str) -> str:
        if missing := [each for each in names if each not in re.compile(pattern).groupindex]:
            raise ValueError(f"needs the group (?P<{missing[0]}>...)")
        return pattern

    return AfterValidator(checked)


class ErrorCues(Strict):
    stopped: Pattern
    continued: Pattern
    course: Annotated[Pattern, _with_groups("count", "unit")]
    interval: Annotated[Pattern, _with_groups("count", "unit")]
    age: Annotated[Pattern, _with_groups("years")]
    discharged: Pattern
    operated: Pattern


def load_error_cues(workspace: Workspace) -> dict[str, re.Pattern[str]]:
    cues = YamlFile(workspace.file("ontologies", "cues/errors.yaml")).parse(ErrorCues)
    return {name: re.compile(pattern, re.IGNORECASE) for name, pattern in cues}


def days_in(time: re.Match[str]) -> int:
    """Of a match of the cue `course` or `interval`. Any other unit is taken for a year."""
    return int(time["count"]) * _DAYS.get(time["unit"].lower(), 365)


class Span(NamedTuple):
    section: Section
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.section.text[self.start : self.end]

    def holds(self, fact: Fact) -> bool:
        return self.start < fact.end and fact.start < self.end


def whole(section: Section) -> Span:
    return Span(section, 0, len(section.text))


def sentences(section: Section) -> list[Span]:
    return [Span(section, *each.span()) for each in _SENTENCE.finditer(section.text)]


@dataclass(frozen=True, kw_only=True)
class Site:
    kind: str
    encounter_id: int
    # What it is about, such as a drug. A period gets one error about each.
    topic: str
    # The clean words, and those that take their place. A missing note has no span.
    span: Span | None = None
    text: str = ""
    true_value: str
    # The statements that show it to be wrong, the clearest first.
    evidence: list[Span]
    # The facts that go, and those that come, with their offsets in the edited section.
    dropped: list[Fact] = field(default_factory=list)
    added: list[Fact] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class OtherTasks:
    """What planting must know of the other tasks, to leave their labels and views sound."""

    # The notes and the facts that their view has.
    shown_notes: Collection[int]
    shown_facts: Collection[str]
    # The sections that a label counts as evidence.
    evidence_sections: Collection[int]


@dataclass(frozen=True, kw_only=True)
class Period:
    """The clean notes of one period, with all that the kinds of error read."""

    chart: Chart
    encounters: list[Encounter]
    tasks: OtherTasks
    ontology: Ontology
    cues: dict[str, re.Pattern[str]]
    # How a note says that there is no allergy.
    no_allergies: str
    chance: random.Random

    @cached_property
    def visits(self) -> dict[int, Encounter]:
        return {each.encounter_id: each for each in self.encounters}

    @cached_property
    def _places(self) -> dict[int, int]:
        return {key: place for place, key in enumerate(self.visits)}

    @cached_property
    def _sections(self) -> list[Section]:
        return [each for each in self.chart.sections if each.encounter_id in self.visits]

    @cached_property
    def facts(self) -> dict[int, list[Fact]]:
        """By section."""
        own = (each for each in self.chart.facts if each.encounter_id in self.visits)
        return grouped(own, lambda each: each.section_id)

    @cached_property
    def _parent_ids(self) -> set[str]:
        return {parent for each in self.chart.facts for parent in each.parent_fact_ids}

    @cached_property
    def _question_fact_ids(self) -> set[str]:
        """What a question gave, and a note's repeats of it."""
        given = {f.fact_id for f in self.chart.facts if f.origin in ("source", "derived")}
        repeats = (f for f in self.chart.facts if f.rule == "repeat")
        return given | {f.fact_id for f in repeats if not given.isdisjoint(f.parent_fact_ids)}

    def sections(self, *types: str) -> list[Section]:
        return [each for each in self._sections if not types or each.section_type in types]

    def stated(self, *types: str) -> Iterator[tuple[Section, Fact]]:
        """The affirmed facts that name a concept."""
        for section in self.sections(*types):
            for fact in self.facts[section.section_id]:
                if fact.concept_id and fact.is_affirmed:
                    yield section, fact

    def within(self, span: Span) -> list[Fact]:
        return list(filter(span.holds, self.facts[span.section.section_id]))

    def is_hidden(self, span: Span) -> bool:
        """Whether the other tasks' view hides any of its facts."""
        return any(each.fact_id not in self.tasks.shown_facts for each in self.within(span))

    def visit(self, span: Span) -> Encounter:
        return self.visits[span.section.encounter_id]

    def day(self, span: Span) -> date:
        return self.visit(span).start.date()

    def place(self, span: Span) -> int:
        """Its note's place in the period."""
        return self._places[span.section.encounter_id]

    def nearest(self, span: Span, others: Collection[Span]) -> list[Span]:
        """Those in its own note, the last before that note, and the first after it."""
        here = self.place(span)
        own = [e for e in others if self.place(e) == here and e.section != span.section]
        before = [each for each in others if self.place(each) < here]
        return own + before[-1:] + [each for each in others if self.place(each) > here][:1]

    def allows(self, site: Site) -> bool:
        """No error touches what a label rests on, or drops a fact that another comes from."""
        if not site.span:
            return bool(site.evidence)
        renewed = {each.fact_id for each in site.added}
        return (
            bool(site.evidence)
            and site.text != site.span.text
            and site.span.section.section_id not in self.tasks.evidence_sections
            and all(e.fact_id not in self._question_fact_ids for e in self.within(site.span))
            and self._parent_ids.isdisjoint({each.fact_id for each in site.dropped} - renewed)
        )
