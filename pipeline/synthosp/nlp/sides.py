"""Read which side of the body a finding is on."""

import re
from typing import NamedTuple

from synthosp.nlp.cues import Cues

_PARTING = re.compile(r"[,;:()]|\b(?:and|with|but|without)\b")
_MOST_WORDS_BETWEEN = 3


class Side(NamedTuple):
    name: str
    start: int
    end: int


def sides_in(text: str, start: int, end: int, cues: Cues) -> list[Side]:
    return [
        Side(match.lastgroup or "", *match.span())
        for match in cues.compile(
            r"(?<!\w)(?=[lrb])(?:(?P<left>@side_left)|(?P<right>@side_right)|(?P<both>@side_both))(?!\w)"
        ).finditer(text, start, end)
    ]


def side_names(text: str, cues: Cues) -> set[str]:
    return {each.name for each in sides_in(text, 0, len(text), cues)}


def side_of(text: str, start: int, end: int, sides: list[Side], cues: Cues) -> str | None:
    """The side named inside the words, else just before them, else just after."""
    for side in sides:
        if start <= side.start < end:
            return side.name
    for side in reversed([each for each in sides if each.end <= start]):
        between = text[side.end : start]
        if not _PARTING.search(between) and between.count(" ") <= _MOST_WORDS_BETWEEN + 1:
            return side.name
    leads = cues.compile(r"(?: [\w-]+){0,3}? (?:@leads_to_side )?")
    for side in (each for each in sides if each.start >= end):
        between = text[end : side.start]
        if not _PARTING.search(between) and leads.fullmatch(between):
            return side.name
    return None
