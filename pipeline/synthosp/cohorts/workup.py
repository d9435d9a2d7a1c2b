"""Date the results that cannot be had on the day of a visit, as an earlier workup elsewhere."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field, PositiveInt

from synthosp.cohorts.drawing import Drawn, Sample
from synthosp.cohorts.library import Block
from synthosp.cohorts.lines import Line, Phrase, Span
from synthosp.nlp.amounts import YEAR
from synthosp.schema.packs import Procedure, Strict
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.ontology import Ontology

BOOKED_DAYS = 2
# Nobody is tested on the first day of an illness, so a workup lies within this part of it.
_SHARE_OF_ILLNESS = 0.7
# The most days from the last result to the visit, and from the first tests to a biopsy.
_STEP_DAYS = 7

_Words = Annotated[list[str], Field(min_length=1)]


class _Rules(Strict):
    slow: dict[PositiveInt, _Words]
    booked: _Words
    labs: str


def _any_of(words: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b", re.IGNORECASE)


class Workup:
    def __init__(self, workspace: Workspace, ontology: Ontology) -> None:
        self._rules = YamlFile(workspace.file("ontologies", "cohorts/workup.yaml")).parse(_Rules)
        self._slow = {days: _any_of(words) for days, words in self._rules.slow.items()}
        self._booked, self._entries = _any_of(self._rules.booked), ontology.entries
        self._waits: dict[tuple[str, str], int] = {}

    def dated(self, sample: Sample, chance: random.Random) -> Sample:
        """A result is left out if the illness is too young for it to be back."""
        lasted = sample.onset.days if sample.onset else sample.age_years * YEAR
        room = int(lasted * _SHARE_OF_ILLNESS)
        waits = [(each, self._wait(each, sample.setting)) for each in sample.findings]
        too_slow = {id(e.block) for e, wait in waits if e.is_study and wait > room}
        waits = [(e, wait) for e, wait in waits if wait <= room and id(e.block) not in too_slow]
        if not (longest := max((wait for _, wait in waits), default=0)):
            return replace(sample, findings=[each for each, _ in waits])
        # Someone who needs a hospital is sent there as soon as the result is back.
        delay = _STEP_DAYS if sample.setting == "outpatient" else 0
        last = chance.randint(longest, min(room, longest + delay))
        has_biopsy = any(wait and self._type(each) == "pathology" for each, wait in waits)
        first = min(room, last + _STEP_DAYS) if has_biopsy else last
        findings = list(self._with_dated_studies(waits, first, last))
        if labs := [each for each, wait in waits if wait and not each.is_study]:
            findings += self._under_heading(labs, first)
        return replace(sample, findings=findings)

    def _wait(self, drawn: Drawn, setting: str) -> int:
        if not (drawn.is_study or drawn.block.field == "labs"):
            return 0
        words = drawn.phrase.words
        if (words, setting) not in self._waits:
            days = [days for days, names in self._slow.items() if names.search(words)]
            is_booked = setting == "outpatient" and self._booked.search(words)
            self._waits[words, setting] = max(days, default=BOOKED_DAYS if is_booked else 0)
        return self._waits[words, setting]

    def _type(self, drawn: Drawn) -> str | None:
        entries = (self._entries[each.concept_id] for each in drawn.concepts.stated)
        return next((each.type for each in entries if isinstance(each, Procedure)), None)

    def _with_dated_studies(
        self, waits: list[tuple[Drawn, int]], first: int, last: int
    ) -> Iterator[Drawn]:
        """Without the slow labs. The studies that lead up to a slow one are dated too."""
        end = max((at for at, (e, wait) in enumerate(waits) if e.is_study and wait), default=-1)
        for at, (each, wait) in enumerate(waits):
            if each.is_study and at <= end:
                yield _done(each, first if self._type(each) == "imaging" else last)
            elif not wait:
                yield each

    def _under_heading(self, labs: list[Drawn], days: int) -> list[Drawn]:
        words = self._rules.labs
        line = Line(words, (words,), likelihood=1, condition=None, is_unless=False, otherwise=None)
        block = Block("labs", (), study=line)
        heading = Drawn(block=block, phrase=Phrase(words), is_study=True)
        return [_done(heading, days), *(replace(each, block=block) for each in labs)]


def _done(study: Drawn, days_ago: int) -> Drawn:
    """A study keeps a date that its presentation gives."""
    if study.span:
        return study
    return replace(study, span=Span.of(days_ago), phrase=replace(study.phrase, timing="ago"))
