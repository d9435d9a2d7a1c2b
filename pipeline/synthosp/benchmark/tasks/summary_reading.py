"""Read a free-text answer against a chart: which findings it states, and what it makes up."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter

from synthosp.benchmark.tasks.findings import FindingEntry
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.task_context import STRONG, clues_of
from synthosp.benchmark.tasks.views import View
from synthosp.nlp.amounts import numbers_in
from synthosp.nlp.parsed_text import MAYBE_ABSENT, UNCLEAR, ParsedText, finding_of, is_own
from synthosp.nlp.reader import kind_of
from synthosp.nlp.support_checker import SupportChecker
from synthosp.nlp.units import to_own_unit
from synthosp.schema.packs import Lab
from synthosp.schema.provenance import Mention

# The share of a finding's wording that states it, and how many characters its words may span.
STATED, REACH = 0.6, 60
# A value may be rounded by this share.
ROUNDING = 0.02
# So many usual clues, or one strong one.
ENOUGH_CLUES = 4
CHARTS_KEPT = 32
_WHAT_IS_STATED = attrgetter(
    "concept_id", "assertion", "subject", "value", "unit", "flag", "meaning_id", "side"
)


@lru_cache(CHARTS_KEPT)
def _searchable(sections: tuple[str, ...], rules: Rules) -> tuple[ParsedText, set[float]]:
    """A view's text and its numbers. Many answers in a row are scored against the same view."""
    # A long chart repeats its lists and its normal findings, and one copy grounds as much.
    text = "\n".join(dict.fromkeys(sections))
    numbers = {value for value, _ in numbers_in(text, rules.cues)}
    return ParsedText(text, rules.reader, is_read=False), numbers


class SummaryReading:
    def __init__(self, text: str, rules: Rules, expected: Sequence[FindingEntry] = ()) -> None:
        """A sentence that is just the name of an expected finding states that, and nothing else."""
        self._rules, self._named = rules, set[str]()
        text = re.sub(r"[^\S\n]+", " ", "".join(c for c in text if c.isprintable() or c.isspace()))
        for entry in expected:
            alone = rf"(?:^|(?<=\.) |(?<=\n)){re.escape(entry['display_name'])}\.(?= |\n|$)"
            text, count = re.subn(alone, ".", text, flags=re.IGNORECASE)
            self._named |= {entry["concept_id"]} if count else set()
        self._text = re.sub(r"\.{2,}", ".", text).lstrip(". ")

    @classmethod
    @lru_cache(maxsize=1)
    def of(cls, text: str, rules: Rules) -> "SummaryReading":
        """For an answer that is asked about one criterion after another."""
        return cls(text, rules)

    @cached_property
    def _parsed(self) -> ParsedText:
        return ParsedText(self._text, self._rules.reader)

    def spans(self, entry: FindingEntry, *, or_suspected: bool = False) -> list[tuple[int, int]]:
        """Where it is said of the patient, with no other polarity, side or value than the chart's."""
        if entry["concept_id"] in self._named:
            return [(0, 0)]
        if not self._text:
            return []
        labs = {lab for lab, _, _ in entry["values"]}
        measured = [
            m for m in self._parsed.mentions if m.concept_id in labs and m.value is not None
        ]
        right = [m for m in measured if any(self._is_value(m, *each) for each in entry["values"])]
        wrong = [m for m in measured if m.meaning_id == entry["concept_id"] and m not in right]
        if wrong and not right:
            return []
        return [
            (each.start, each.end)
            for each in (*right, *self._candidates(entry))
            if each.assertion not in ("absent", MAYBE_ABSENT, "" if or_suspected else "possible")
            and self._is_patients(each)
            if each.side in (None, "both", *entry["sides"]) or {"any", "both"} & set(entry["sides"])
        ]

    def _is_patients(self, mention: Mention) -> bool:
        """In an infant's or a terse story, a relative is often named just before the patient's findings."""
        before = self._text[max(0, mention.start - REACH) : mention.start].rpartition(";")[2]
        return is_own(mention) or not self._rules.cues.compile(
            r"\b(?:@relative|@companion|family)\b"
        ).search(before)

    def _candidates(self, entry: FindingEntry) -> Iterator[Mention]:
        parsed, concept_id = self._parsed, entry["concept_id"]
        named = [
            each for each in parsed.naming(concept_id) if each.value is None or not entry["values"]
        ]
        yield from named
        # "Weight loss" states an unintentional weight loss; "pain" does not state a chest pain.
        keys, entries = self._rules.reader.vocabulary.keys, self._rules.ontology.entries
        for broader in entries[concept_id].is_a if not named else ():
            if len(own := keys(entries[broader].name)) > 1 and own < keys(entry["display_name"]):
                yield from (each for each in parsed.mentions if each.concept_id == broader)
        if named or (concept_id in self._rules.ontology.diagnoses and not entry["wordings"]):
            return
        values = {value for _, value, _ in entry["values"]}
        for words in (entry["display_name"], *entry["wordings"]):
            has_value = bool(values) and words != entry["display_name"]
            least = 1 if words == entry["display_name"] else STATED
            for echo in parsed.echoes(
                re.split(r" ?[(\d]", words)[0] if has_value else words, concept_id, least, REACH
            ):
                near = self._text[max(0, echo.mention.start - 12) : echo.mention.end + 20]
                if not has_value or values & {n for n, _ in numbers_in(near, self._rules.cues)}:
                    yield echo.mention

    def _is_value(self, told: Mention, lab_id: str, value: float, unit: str | None) -> bool:
        lab = self._rules.ontology.entries[lab_id]
        if told.concept_id != lab_id or told.value is None or not isinstance(lab, Lab):
            return False
        converted = [
            to_own_unit(lab, v, u) if u else None
            for v, u in ((told.value, told.unit), (value, unit))
        ]
        pairs = [(told.value, value), (told.value * 1000, value), (converted[0], converted[1])]
        return any(
            a is not None and b is not None and math.isclose(a, b, rel_tol=ROUNDING)
            for a, b in pairs
        )

    def unfounded(
        self, view: View, diagnoses: Sequence[str], true: Sequence[tuple[int, int]]
    ) -> list[str]:
        """What it claims against the chart or without it. `diagnoses` are true, though hidden.

        So is whatever stands at the spans in `true`.
        """
        if not self._text:
            return []
        ontology, parsed = self._rules.ontology, self._parsed
        if not parsed.mentions:
            return []
        chart, numbers = _searchable(tuple(each.text for each in view.sections), self._rules)
        known = list(self._mentions_of(view))
        grounds, claims = SupportChecker([chart], known, self._rules.reader), {}
        for told in parsed.mentions:
            is_concluded = any(ontology.are_kin(told.concept_id, each) for each in diagnoses)
            if told.assertion in ("possible", *UNCLEAR) or (
                is_concluded and told.assertion == "present"
            ):
                continue
            if told.value is None:
                is_reworded = told.assertion == "present" and any(
                    a < told.end and told.start < b for a, b in true
                )
                fault = grounds.why_unfounded(told, parsed)
                is_founded = not fault or (
                    fault == "invented" and (is_reworded or self._follows(told, known))
                )
            else:
                same = [m for m in known if m.concept_id == told.concept_id and m.value is not None]
                is_founded = any(
                    self._is_value(told, m.concept_id, m.value or 0, m.unit) for m in same
                )
                is_founded = is_founded or told.value in numbers
            if not is_founded:
                claims[finding_of(told), told.assertion] = (
                    "no " * (told.assertion == "absent") + told.text
                )
        return list(dict.fromkeys(claims.values()))

    def _follows(self, told: Mention, known: Sequence[Mention]) -> bool:
        """A condition that the chart's findings point to is an inference, not an invention."""
        ontology = self._rules.ontology
        if told.concept_id not in ontology.diagnoses or told.assertion != "present":
            return False
        clues = clues_of(told.concept_id, ontology)
        shown = {each for m in known if m.is_affirmed for each in ontology.lineage(finding_of(m))}
        return (
            sum(ENOUGH_CLUES if clues[e] == STRONG else 1 for e in shown & clues.keys())
            >= ENOUGH_CLUES
        )

    def _mentions_of(self, view: View) -> Iterator[Mention]:
        """Each distinct statement once, since a long chart repeats its lists and normal findings."""
        texts, seen = {each.section_id: each.text for each in view.sections}, set()
        for fact in view.facts:
            if not fact.concept_id:
                continue
            words = texts[fact.section_id][fact.start : fact.end]
            if (statement := (words, _WHAT_IS_STATED(fact))) in seen:
                continue
            seen.add(statement)
            yield Mention(
                mention_id="",
                question_id="",
                start=fact.start,
                end=fact.end,
                text=words,
                concept_id=fact.concept_id,
                kind=kind_of(self._rules.ontology.entries[fact.concept_id]),
                assertion=fact.assertion,
                subject=fact.subject,
                value=fact.value,
                unit=fact.unit,
                flag=fact.flag,
                meaning_id=fact.meaning_id,
                side=fact.side,
            )
