"""Read a submission to chart_errors: the kind that each entry names, and where it points."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from synthosp.benchmark.tasks.scores import MalformedError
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

MOST_CLAIMS, LONGEST_QUOTE = 20, 2000
# A quote that is not verbatim stands for the statement that has this share of its words.
_LEAST_SHARED = 0.5
_LONGEST_TITLE = 120
# A kind is known by a word of its name, so that "wrong unit" or "laterality" will do.
_KIND_WORDS = {
    MISSING_ALLERGY: "allerg",
    STOPPED_DRUG: "stopped|discontinued",
    STALE_TEXT: "stale|cop[yi]",
    SWAPPED_SIDE: r"\bside|lateral",
    WRONG_DOSE: r"\bdos|\bunit",
    WRONG_CODE: r"\bcod|icd",
    MISSING_NOTE: r"missing.*(?:note|summary)",
}
_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_STATEMENT = re.compile(r"(?:[^\n;.]|\.(?=\d))+")
# A section's id, and a start and an end in its text.
Place = tuple[int, int, int]


@dataclass(frozen=True, kw_only=True)
class Claim:
    # The entry in a few words, for the metrics.
    title: str
    kind: str | None
    # Every place that it may mean, since a quote with no section can be in several.
    places: tuple[Place, ...]
    is_quoted: bool
    # The whole lines that its first place is in.
    lines: str

    def is_within(self, has: Callable[[int], bool]) -> bool:
        """Whether at least half of the places that it may mean are in such sections."""
        return self._is_mostly([has(section_id) for section_id, _, _ in self.places])

    def points_to(self, spans: Sequence[dict[str, Any]]) -> bool:
        """Whether at least half of its places touch a span. So "mg" alone points to no drug."""
        return self._is_mostly(
            [
                any(key == e["section_id"] and start < e["end"] and e["start"] < end for e in spans)
                for key, start, end in self.places
            ]
        )

    @staticmethod
    def _is_mostly(hits: list[bool]) -> bool:
        return any(hits) and 2 * sum(hits) >= len(hits)


def claims_in(prediction: dict[str, Any], sections: Sequence[Section]) -> list[Claim]:
    """Entries that say the same count once."""
    entries = prediction.get("errors")
    if not isinstance(entries, list):
        raise MalformedError("`errors` is not a list; give [] for a chart with no error")
    if len(entries) > MOST_CLAIMS:
        raise MalformedError(f"`errors` has more than {MOST_CLAIMS} entries")
    claims = [_claim(each, sections) for each in entries]
    return list({(each.kind, each.places or each.title): each for each in claims}.values())


def _claim(entry: Any, sections: Sequence[Section]) -> Claim:
    if not isinstance(entry, dict):
        raise MalformedError("each entry of `errors` must be an object")
    kind, quote = entry.get("kind") or "", entry.get("quote") or ""
    if not all(isinstance(each, str) and len(each) <= LONGEST_QUOTE for each in (kind, quote)):
        raise MalformedError(
            f"`kind` and `quote` must be text of at most {LONGEST_QUOTE} characters"
        )
    pointer = entry.get("passage_id") or entry.get("section_id") or entry.get("encounter_id")
    key = pointer.strip(" []").removeprefix("ees_") if isinstance(pointer, str) else pointer
    named = [
        each
        for each in sections
        if key in (each.section_id, each.encounter_id, str(each.section_id), str(each.encounter_id))
    ]
    words = _WORD.findall(quote.casefold())
    # A quote that is verbatim only elsewhere outweighs an id, which is easily copied wrongly.
    quoted = words and (
        list(_verbatim(words, named))
        or list(_paraphrased(words, named))
        or list(_verbatim(words, sections))
    )
    places = tuple(quoted or ((each.section_id, 0, len(each.text)) for each in named))
    spelled = kind.casefold().replace("_", " ")
    return Claim(
        title=f"{kind}: {quote or (named[0].section_type if named else None)}"[:_LONGEST_TITLE],
        kind=next((name for name, cue in _KIND_WORDS.items() if re.search(cue, spelled)), None),
        places=places,
        lines=_lines_at(places[0], sections) if places else "",
        is_quoted=bool(quoted),
    )


def _lines_at(place: Place, sections: Sequence[Section]) -> str:
    section_id, start, end = place
    [text] = [each.text for each in sections if each.section_id == section_id]
    return text[:start].rpartition("\n")[2] + text[start:end] + text[end:].partition("\n")[0]


def _verbatim(words: list[str], sections: Sequence[Section]) -> Iterator[Place]:
    """Whatever its case, spacing and punctuation."""
    for section in sections:
        found = list(_WORD.finditer(section.text))
        own = [each.group().casefold() for each in found]
        for first in (n for n, each in enumerate(own) if each == words[0]):
            if own[first : first + len(words)] == words:
                yield section.section_id, found[first].start(), found[first + len(words) - 1].end()


def _paraphrased(words: list[str], sections: Sequence[Section]) -> Iterator[Place]:
    """The statement that shares most words with the quote, if that is enough of either."""
    wanted, shares = set(words), {}
    for section in sections:
        for each in _STATEMENT.finditer(section.text):
            own = set(_WORD.findall(each.group().casefold()))
            if own and len(own & wanted) > _LEAST_SHARED * min(len(own), len(wanted)):
                shares[section.section_id, each.start(), each.end()] = len(own & wanted)
    yield from (place for place, shared in shares.items() if shared == max(shares.values()))


def typed_errors(answer: str) -> dict[str, Any]:
    """A person's answer: an error a line, with its kind, a passage id and words in quotation marks."""
    if re.fullmatch(r"\W*(?:none|no errors?(?: found)?|clean)\W*", answer, re.IGNORECASE):
        return {"errors": []}
    entries = []
    for line in filter(_WORD.search, answer.splitlines()):
        pointer, quote = re.search(r"\d{15}", line), re.search(r'["“]([^"”]+)["”]', line)
        entries.append(
            {
                "kind": line.replace(quote[0], "") if quote else line,
                "passage_id": pointer and pointer[0],
                "quote": quote and quote[1],
            }
        )
    return {"errors": entries} if entries else {}
