"""Fill in an item's attributes from its own words and the chunks that belong to it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from synthosp.extract.record.chunks import Chunk
from synthosp.extract.sections import Segment
from synthosp.extract.time_spans import TimeSpan
from synthosp.nlp.cues import Cues

_DESCRIPTIONS = ("severity", "quality", "course")
_FINDINGS = ("symptom", "exam_finding", "study_finding")
_SITED = (*_FINDINGS, "condition", "event", "study", "procedure")
# The words between "recently diagnosed" and the disease that it dates.
_DATING_GAP = 3
_REMEMBERED = 20_000


class AttributeReader:
    def __init__(self, cues: Cues) -> None:
        self._cues = cues
        self._site = cues.compile(
            r"(?<![\w-])(?:(?:@position|@partly|@part)(?:[ -]| and (?=@position))){0,4}"
            r"(?:@part|@partly)(?: @zone)?(?![\w-]| @not_a_site\b)"
        )
        self._introduction = cues.compile(r"(?:.*?\b@introduces_attribute )?(?:(?:the|his|her) )?")
        self._site_introduction = cues.compile(
            r"(?:@leads_site ){0,2}(?:@introduces_attribute )?(?:(?:the|his|her) )?"
        )
        self._description = cues.compile(
            r"(?:(?:@severity|@quality|@course|@attribute_filler)(?:,? |$))+"
        )
        self._systems = [cues.starting_with(each) for each in ("examines_", "part_", "partly_")]
        # Most phrases, such as "fever", come again and again.
        self._of_words = lru_cache(_REMEMBERED)(self._read_words)
        self._sure_system = lru_cache(_REMEMBERED)(self._read_sure_system)
        self._system = lru_cache(_REMEMBERED)(self._read_system)

    def of_chunks(self, chunks: Iterable[Chunk]) -> dict[str, Any]:
        """Without the words that only introduce an attribute, such as "radiates to"."""
        found: dict[str, list[str]] = {}
        for chunk in sorted(set(chunks), key=lambda each: each.start):
            name, words = chunk.role.removesuffix("_ahead"), chunk.text
            if words.lower() == "bilaterally":
                continue
            is_introduced = name in ("site", "radiation", "worse_with", "better_with")
            if is_introduced:
                introduces = self._site_introduction if name == "site" else self._introduction
                introduction = introduces.match(words)
                words = words[introduction.end() if introduction else 0 :].strip()
            elif name in ("when", "dose", "severity"):
                words = self._cues.compile("@around_time").sub("", words)
            found.setdefault("relation" if name == "relative" else name, []).append(words)
        return {name: "; ".join(dict.fromkeys(words)) for name, words in found.items()}

    def of_words(self, kind: str, *texts: str) -> dict[str, Any]:
        """The texts are the item's topic, if it has one, and its phrase."""
        return dict(self._of_words(kind, "; ".join(texts)))

    def _read_words(self, kind: str, words: str) -> dict[str, Any]:
        names = [*_DESCRIPTIONS, "size", "grade"] * (kind in _FINDINGS)
        names += ["amount"] * (kind in ("symptom", "social_history", "event"))
        found = {name: each.group() for name in names if (each := self._cues[name].search(words))}
        if kind in _SITED and (site := self._site.search(words)):
            found["site"] = site.group()
        return found

    def description(self, words: str) -> dict[str, Any]:
        """The attributes, if the words are nothing else: "sharp", "slowly worsening"."""
        return self.of_words("symptom", words) if self._description.fullmatch(words) else {}

    def system(self, *texts: str | None, opening: str) -> str | None:
        """That of the first text which tells one, or else of the sentence's `opening`."""
        own = [each for each in texts if each]
        told = map(self._system, [*own, opening])
        return self._sure_system("; ".join(own)) or next(filter(None, told), None)

    def _read_sure_system(self, text: str) -> str | None:
        if self._cues["widespread"].search(text):
            return None
        sure = self._cues.starting_with("belongs_").items()
        return next((name for name, cue in sure if cue.search(text)), None)

    def _read_system(self, text: str) -> str | None:
        families = (each.items() for each in self._systems)
        return next((name for own in families for name, cue in own if cue.search(text)), None)


def circumstance_days(segment: Segment, words: Chunk, chunks: list[Chunk]) -> float | None:
    """ "Two days after surgery" dates the surgery."""
    for index, chunk in enumerate(chunks):
        if chunk.role == "circumstance" and chunk.start < words.end and words.start < chunk.end:
            times = [chunk, *(e for e in chunks[index + 1 : index + 2] if e.role == "when")]
            return days_ago(chunk, times, segment.time_spans)
    return None


def days_ago(phrase: Chunk, times: Iterable[Chunk], spans: list[TimeSpan]) -> float | None:
    """From the item's own time, else from words such as "long-standing" in or just before it."""
    for time in (each for each in times if not each.text.endswith("later")):
        if own := [each.days for each in spans if each.start < time.end and time.start < each.end]:
            return max(own)
    implied = (
        each.days
        for each in spans
        if not each.is_counted and each.start < phrase.end
        if phrase.start < each.end + _DATING_GAP * each.looks_ahead
    )
    return next(implied, None)
