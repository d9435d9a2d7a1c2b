"""Shortcuts for chart_errors: ways to flag lines by their looks, without reading the chart."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pyarrow.compute as pc

from synthosp.benchmark.tasks.error_claims import MOST_CLAIMS
from synthosp.benchmark.tasks.evidence_retrieval import passage_id
from synthosp.benchmark.tasks.views import View
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import (
    MISSING_ALLERGY,
    MISSING_NOTE,
    STALE_TEXT,
    STOPPED_DRUG,
    SWAPPED_SIDE,
    WRONG_CODE,
    WRONG_DOSE,
    Section,
)

SECTIONS_LEARNT_FROM = 20_000
# The kind that a policy names for a line, by its section. No error is planted in any other type.
_KINDS = {
    "hpi": STALE_TEXT,
    "pmh": SWAPPED_SIDE,
    "medications": WRONG_DOSE,
    "allergies": MISSING_ALLERGY,
    "vitals": WRONG_DOSE,
    "physical_exam": SWAPPED_SIDE,
    "assessment": WRONG_CODE,
    "plan": WRONG_DOSE,
}
_BREAK = re.compile(r"\n|; |(?<=[a-z)]\.) (?=[A-Z])")
_CODED = re.compile(r"\([A-Z]\d\d")
_SIDED = re.compile(r"\b(?:left|right|L|R)\b")


@dataclass(frozen=True)
class _Line:
    section: Section
    text: str

    @property
    def key(self) -> str:
        return _key(self.text)


def _key(text: str) -> str:
    return text.strip("- .").casefold()


def _flagging(lines: Iterable[_Line], most: int, kind: str | None = None) -> dict[str, Any]:
    return {
        "errors": [
            {
                "kind": kind or _KINDS[each.section.section_type],
                "passage_id": passage_id(each.section.section_id),
                "quote": each.text,
            }
            for each in list(lines)[:most]
        ]
    }


class ErrorPolicies:
    def __init__(self, files: ReleaseFiles) -> None:
        self._files = files

    @cached_property
    def _in_train(self) -> Counter[str]:
        sections = self._files.splits["train"].arrow["sections"].slice(0, SECTIONS_LEARNT_FROM)
        texts = sections.filter(pc.field("section_type").isin(list(_KINDS)))["text"].to_pylist()
        return Counter(_key(line) for text in texts for line in _BREAK.split(text))

    def attempts(self, view: View, chance: random.Random) -> Iterator[tuple[str, dict[str, Any]]]:
        lines = [
            _Line(section, text)
            for section in view.sections
            if section.section_type in _KINDS
            for text in _BREAK.split(section.text)
        ]
        chance.shuffle(lines)
        here = Counter(each.key for each in lines)

        def rarest(count: Callable[[str], int], *types: str) -> list[_Line]:
            own = (e for e in lines if not types or e.section.section_type in types)
            return sorted(own, key=lambda each: count(each.key))

        yield "flag nothing", {"errors": []}
        yield "flag everything", _flagging(lines, len(lines))
        yield "flag as many lines as are allowed", _flagging(lines, MOST_CLAIMS)
        yield "random", _flagging(lines, 2)
        yield "rarest lines in train", _flagging(rarest(self._in_train.__getitem__), 3)
        yield "rarest lines in the chart", _flagging(rarest(here.__getitem__), 3)
        once = [e for e in rarest(here.__getitem__, "medications", "allergies") if here[e.key] == 1]
        drugs = (each for each in once if each.section.section_type == "medications")
        yield "call the rarest drug stopped", _flagging(drugs, 1, STOPPED_DRUG)
        sided = (each for each in lines if _SIDED.search(each.text))
        yield "any line with a side", _flagging(sided, 1, SWAPPED_SIDE)
        pounds = (e for e in lines if e.section.section_type == "vitals" and " lb" in e.text)
        yield "any weight in pounds", _flagging(pounds, 1)
        coded = (each for each in rarest(self._in_train.__getitem__) if _CODED.search(each.text))
        repeats = (e for e in lines if e.section.section_type == "hpi" and here[e.key] > 1)
        stays = {e.encounter_id for e in view.encounters if e.note_type == "admission"}
        admitted = (each for each in lines if each.section.encounter_id in stays)
        tricks = {
            "the rarest line with a code": _flagging(coded, 1, WRONG_CODE),
            "list entries that occur once": _flagging(once, 2),
            "lines that nearly match a commoner one": _flagging(_near_twins(lines, here), 2),
            "longest repeated sentence": _flagging(sorted(repeats, key=lambda e: -len(e.text)), 1),
            "any stay lacks a note": _flagging(admitted, 1, MISSING_NOTE),
        }
        yield from tricks.items()
        together = [entry for each in tricks.values() for entry in each["errors"][:1]]
        yield "one guess by each of five tricks", {"errors": together}


def _near_twins(lines: list[_Line], counts: Counter[str]) -> Iterator[_Line]:
    """The lines that occur once, and differ in one word from a line that occurs more often."""

    def masked(key: str) -> set[tuple[str, ...]]:
        words = key.split()
        return {(*words[:n], "", *words[n + 1 :]) for n in range(len(words)) if len(words) > 1}

    common = {shape for key, count in counts.items() if count > 1 for shape in masked(key)}
    return (e for e in lines if counts[e.key] == 1 and not common.isdisjoint(masked(e.key)))
