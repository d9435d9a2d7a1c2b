"""Read a view as a shortcut does: by its layout and its words, with no clinical knowledge."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from synthosp.benchmark.tasks.scores import is_over
from synthosp.benchmark.tasks.views import View, concluded_visits
from synthosp.schema.chart import Section
from synthosp.support.grouping import grouped

Visit = tuple[Section, ...]
# The sections that tell of the illness at hand, those likeliest to have its evidence first.
TELLING = (
    "pathology",
    "imaging",
    "other_studies",
    "chief_complaint",
    "hpi",
    "labs",
    "physical_exam",
    "vitals",
    "social_history",
    "medications",
)
STEM = 6  # letters
_SMALL = re.compile(
    r"\b(?:\d+ (?:y/o|\w+ old) \w+|\d+-\w+-old \w+|x\d+ \w+|w/|h/o|an?|the|of|and|or|with|in|on|at|to|for"
    r"|from|by|is|are|was|were|has|have|had|he|she|his|her|pt|patient|present\w+|here|brought|also"
    r"|notes|reports|endorses|known|who|comes|over|last|that|which|exam)(?!\w)",
    re.IGNORECASE,
)
_NORMAL = re.compile(
    r"\b(?:no|not|denie[sd]|without|w/o|neg|negative|normal|unremarkable|clear|intact|never|none|soft"
    r"|nontender|supple|moist|anicteric|unlabored|regular|alert|warm|RRR|CTAB|NAD|WNL|updated"
    r"|reconciled)\b",
    re.IGNORECASE,
)
_FLAGGED = re.compile(
    r"([A-Za-z][^,;\n]*?) [<>]?\d(?:[^,;\n(]|,\d)*? \(?([HL])\)?(?=[ ,;.]|$)", re.M
)
# Each vital sign that any layman would call abnormal, with the word for it.
_VITALS = {
    "fever": re.compile(r"\bT (?:3[89]|4\d|10[1-9])"),
    "tachycardia": re.compile(r"\bHR (?:10[1-9]|1[1-9]\d)"),
    "hypotension": re.compile(r"\bBP [5-8]\d/"),
    "high blood pressure": re.compile(r"\bBP (?:1[5-9]|2\d)\d/"),
    "hypoxemia": re.compile(r"\bSpO2 (?:[5-8]\d|9[0-2])%"),
}


def hidden_visits(view: View) -> list[Visit]:
    """The visits whose assessment is hidden. Any policy can see which they are."""
    routine = concluded_visits(view)
    visits = grouped(view.sections, lambda each: each.encounter_id)
    return [tuple(own) for key, own in visits.items() if key not in routine]


def text_of(sections: Iterable[Section]) -> str:
    return " ".join(each.text for each in sections if each.section_type in TELLING)


def cut_to(text: str, budget: int) -> str:
    kept = text.split()[:budget]
    while is_over(" ".join(kept), budget):
        kept.pop()
    return " ".join(kept)


def _clauses(section_type: str, text: str) -> Iterator[str]:
    if section_type == "vitals":
        yield from (word for word, sign in _VITALS.items() if sign.search(text))
        return
    if section_type == "labs":
        for name, flag in _FLAGGED.findall(text):
            yield f"{'high' if flag == 'H' else 'low'} {name}"
    for clause in re.split(r"[.;] |\n", text):
        is_result = section_type == "labs" and re.search(r" [<>]?\d", clause)
        if not is_result and not _NORMAL.search(clause):
            yield from _SMALL.sub("", re.sub(r"^- |^[\w -]+: ", "", clause)).split(", ")


@lru_cache(maxsize=4096)
def positive_clauses(section_type: str, text: str) -> tuple[str, ...]:
    """Those that deny nothing, less their small words, and each flagged result as "high sodium"."""
    found = _clauses(section_type, text) if section_type in TELLING else ()
    return tuple(filter(None, (" ".join(each.split()).strip(" .,") for each in found)))


def clauses_of(visit: Visit) -> list[str]:
    ordered = (s for kind in TELLING for s in visit if s.section_type == kind)
    found = (each for s in ordered for each in positive_clauses(s.section_type, s.text))
    return list({each.lower(): each for each in found}.values())


def stems(text: str) -> list[str]:
    return [each[:STEM] for each in re.findall(r"[a-z][a-z0-9]+", text.lower())]
