"""Read a section as the model wrote it: plain sentences, with the marks `[7|words]` as spans."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from synthosp.ingest.cleaning import clean

_MARK = re.compile(r"\[\s*(\d{1,4}(?:\s*,\s*\d{1,4})*)\s*\|\s*([^\[\]\n]*?)\s*\]")
_LIST_MARKER = re.compile(r"\s*(?:#*\s*\d{1,2}[.)]\s+|#\d{1,2}\s+|[-*•#]+\s*)?")
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\bvs)(?<!\bDr)(?<!\be\.g)(?<!\bapprox)[.!?][\")]? +(?=[\"(]?[A-Z0-9]|p[HO])"
)


class Mark(NamedTuple):
    start: int
    end: int
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Sentence:
    # What stands before it: a space, or a new line with any bullet or number.
    gap: str
    text: str
    marks: list[Mark]

    @property
    def numbers(self) -> list[int]:
        return list(dict.fromkeys(number for each in self.marks for number in each.numbers))


def sentences_of(section: str) -> Iterator[Sentence]:
    for line in section.splitlines():
        text, marks = _unmarked(" ".join(clean(line).replace("**", "").split()))
        bullet = _LIST_MARKER.match(text)
        start = min([bullet.end() if bullet else 0, *(each.start for each in marks)])
        gap = "\n" + text[:start]
        cuts = [
            found.end()
            for found in _SENTENCE_END.finditer(text, start)
            if not any(each.start < found.end() < each.end for each in marks)
        ]
        for end in (*cuts, len(text)):
            if words := text[start:end].rstrip():
                own = (each for each in marks if start <= each.start < end)
                yield Sentence(
                    gap=gap,
                    text=words,
                    marks=[Mark(e.start - start, e.end - start, e.numbers) for e in own],
                )
            start, gap = end, " "


def _unmarked(line: str) -> tuple[str, list[Mark]]:
    text, marks, at = "", [], 0
    for found in _MARK.finditer(line):
        text += line[at : found.start()]
        if found[2]:
            numbers = tuple(map(int, found[1].split(",")))
            marks.append(Mark(len(text), len(text) + len(found[2]), numbers))
        text, at = text + found[2], found.end()
    return text + line[at:], marks
